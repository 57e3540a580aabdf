"""The optional hooks of a game. Its folder names these `HOOKS`."""

from __future__ import annotations

import json
import tomllib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeAlias, TypeVar, cast

from fireside.core.box import AnyBox, Box, Json, M, R, S
from fireside.core.edition import Edition
from fireside.core.errors import InputError
from fireside.core.game import Game, Observation
from fireside.core.input.rules_file import CLASSIC
from fireside.core.presentation.events import Event
from fireside.core.secrets.knowledge import Knowledge
from fireside.hooks.blueprint import Blueprint
from fireside.hooks.encoder import Encoder
from fireside.hooks.habits import Habit
from fireside.hooks.lesson import Lesson
from fireside.hooks.measures import Sheet, Topic
from fireside.hooks.menu import Menu
from fireside.hooks.network_strategy import NetworkStrategy
from fireside.hooks.orders import StandingOrders
from fireside.hooks.planes import Planes, TensorSpec
from fireside.hooks.puzzle_mining import Mining
from fireside.hooks.puzzles import Puzzles
from fireside.hooks.reasons import Reasons
from fireside.hooks.story import Storyteller
from fireside.hooks.strategy import Leaning, Strategy, Weights
from fireside.hooks.trail import Trail
from fireside.hooks.turn_model import TurnModel
from fireside.neural.network import Network
from fireside.neural.network_file import read_network

if TYPE_CHECKING:
    from rich.console import RenderableType
    from rich.text import Text

T = TypeVar("T")
# How `expert` plans, unless a game's `weights.toml` says otherwise.
PLANNING: Weights = {
    # The most work that goes into finding plans.
    "planning": 600,
    # A plan races if its value is within this of the best, among so many in all, and among so many
    # that begin alike.
    "margin": 3.0,
    "breadth": 14,
    "variants": 3,
    # A smaller budget buys no race.
    "least_budget": 0,
    # With a network: the worlds in which plans are valued before they race, and the share of a
    # playout's result that is the network's value as this turn ends.
    "planning_worlds": 1,
    "this_turn": 0.3,
}


class MissingHook(InputError):
    """Something was asked of a game that does not supply it."""


@dataclass(frozen=True)
class StrategyFactory(Generic[R, M]):
    """A game's strategy, and the `weights.toml` in `package` that gives each level its numbers."""

    make_strategy: Callable[[R, M, Weights], Strategy]
    package: str
    # More of `medium`'s weights, for those that the game defines in code.
    other_weights: Weights = field(default_factory=dict)
    # For `expert`. `package` then holds a trained network for some presets, as `PRESET.network`.
    make_network_strategy: Callable[[R, M, Weights], NetworkStrategy] | None = None
    turn_model: TurnModel = field(default_factory=TurnModel)
    # By camper, with their numbers in `habits.toml`. One who has none plays as the level does.
    habits: Mapping[str, Habit] = field(default_factory=dict)

    def strategy(self, edition: Edition, weights: Weights) -> Strategy:
        rules: Any = edition.rules
        moves: Any = edition.moves
        return self.make_strategy(rules, moves, weights)

    def network_strategy(self, edition: Edition) -> NetworkStrategy:
        """It cannot rate moves until it is given a network to `load`."""
        if self.make_network_strategy is None:
            raise MissingHook(f"{edition.box.title} has no features for a network")
        rules: Any = edition.rules
        moves: Any = edition.moves
        # Features read `medium`'s weights, so that tuning `hard` leaves a network as it was.
        weights = self.weights("medium") | {"close": self.weights("network")["close"]}
        return self.make_network_strategy(rules, moves, weights)

    def network(self, edition: Edition) -> Network | None:
        """The network for this edition, or None if none was trained for it.

        House rules are allowed, but no other change to the preset.
        """
        changes = edition.changes()
        if edition.box.custom(changes):
            return None
        return _network(self.package, changes.get("preset", CLASSIC))

    def weights(self, level: str) -> Weights:
        return dict(self._levels[level])

    def leaning(self, known: Knowledge, level: str, camper: str | None) -> Leaning | None:
        if camper is None or camper not in self.habits:
            return None
        return self.habits[camper].leaning(known, self.habit_numbers["points"][camper][level])

    def handicap(self, edition: Edition, level: str, camper: str | None) -> float:
        """What evens out a habit. A home-made deck has that of the preset that it builds on."""
        if camper is None or camper not in self.habits:
            return 0.0
        by_camper = self.habit_numbers["handicap"].get(_preset_of(edition.box, edition.settings))
        return float(by_camper[camper][level]) if by_camper else 0.0

    @cached_property
    def habit_numbers(self) -> dict[str, Any]:
        return tomllib.loads(files(self.package).joinpath("habits.toml").read_text("utf-8"))

    @cached_property
    def _levels(self) -> dict[str, Weights]:
        levels = tomllib.loads(files(self.package).joinpath("weights.toml").read_text("utf-8"))
        medium = self.other_weights | levels["medium"]
        found = {level: medium | own for level, own in levels.items()}
        # `expert` states only how it differs from `hard`, as the others do from `medium`.
        found["expert"] = found.get("hard", medium) | PLANNING | levels.get("expert", {})
        found["network"] = found["expert"] | levels.get("network", {})
        return found


@lru_cache(maxsize=16)
def _preset_of(box: AnyBox, settings: str) -> str:
    return box.preset_of(json.loads(settings)).key


@cache
def _network(package: str, preset: str) -> Network | None:
    file = files(package).joinpath(f"{preset}.network")
    return read_network(file.read_bytes()) if file.is_file() else None


class Measures(Protocol):
    """What the lab counts in a finished game."""

    def topics(self, game: Game) -> list[Topic]: ...

    def count(self, game: Game, events: list[Event], sheet: Sheet) -> None: ...


class Screen(Protocol):
    """A game in the terminal."""

    # The kinds of event that a short recap may leave out.
    ROUTINE_EVENTS: frozenset[str]

    def scene(
        self, observation: Observation, names: Sequence[str], width: int
    ) -> RenderableType: ...

    def menu(self, observation: Observation, names: Sequence[str]) -> Menu: ...

    def hand(self, observation: Observation) -> Text: ...

    def cards(self, observation: Observation) -> RenderableType: ...


class GameHooks(Generic[R, M, S]):
    """Every hook is optional. Using one that a game left out raises `MissingHook`.

    All but `planes` are given states with the secrets taken out: see `Knowledge`.
    """

    def __init__(
        self,
        box: Box[R, M, S],
        *,
        strategies: StrategyFactory[R, M] | None = None,
        reason: Reasons[S] | None = None,
        guide: Callable[[S], Mapping[str, object]] | None = None,
        move_details: Callable[[S, list[Any]], Mapping[str, Mapping[str, object]]] | None = None,
        # By preset, each made from that preset's settings.
        lessons: Mapping[str, Callable[[Json], Lesson]] | None = None,
        puzzles: Puzzles[S] | None = None,
        # A function that imports it, since no player needs it.
        mining: Callable[[], Mining[S]] | None = None,
        # A function that imports the screen, so that only the terminal pays for loading Rich.
        screen: Callable[[], Screen] | None = None,
        measures: Measures | None = None,
        story: Storyteller | None = None,
        planes: Callable[[R, TensorSpec], Planes] | None = None,
        blueprint: Blueprint | None = None,
        trail: Trail | None = None,
        orders: StandingOrders[R, S] | None = None,
    ) -> None:
        self._box = box
        self._strategies = strategies
        self._reason = reason
        self._guide = guide
        self._move_details = move_details
        self._lessons = lessons
        self._puzzles = puzzles
        self._mining = mining
        self._screen = screen
        self._measures = measures
        self._story = story
        self._planes = planes
        self._blueprint = blueprint
        self._trail = trail
        self._orders = orders

    @property
    def strategies(self) -> StrategyFactory[R, M]:
        return self._need(self._strategies, "strategies", "every bot but 'random'")

    @property
    def habits(self) -> Mapping[str, Habit]:
        return {} if self._strategies is None else self._strategies.habits

    @property
    def reasons(self) -> Reasons[S]:
        return self._need(self._reason, "reason", "a hint or a review")

    def guide(self, observation: Observation) -> Mapping[str, object]:
        """What the page needs, beyond the view, to offer the seat to act its moves."""
        return self._need(self._guide, "guide", "the page")(self._seen(observation))

    def move_details(
        self, observation: Observation, notations: Iterable[str]
    ) -> Mapping[str, Mapping[str, object]]:
        """These moves as data, by notation, along with any move that the public view names."""
        by_text = observation.knowledge.edition.moves.by_text
        details = self._need(self._move_details, "move_details", "the page")
        return details(self._seen(observation), [by_text[text] for text in notations])

    def lesson(self, preset: str = CLASSIC) -> Lesson:
        lessons = self._need(self._lessons, "lessons", "a guided first game")
        key = self._box.preset(preset).key
        if key not in lessons:
            raise MissingHook(f"{self._box.title} has no lesson for the preset {key!r}")
        return lessons[key](self._box.defaults(key))

    @property
    def puzzles(self) -> Puzzles[S]:
        return self._need(self._puzzles, "puzzles", "a puzzle")

    @property
    def mining(self) -> Mining[S]:
        return self._need(self._mining, "mining", "making puzzles")()

    @property
    def screen(self) -> Screen:
        return self._need(self._screen, "screen", "the terminal")()

    @property
    def measures(self) -> Measures:
        return self._need(self._measures, "measures", "the lab")

    @property
    def story(self) -> Storyteller:
        return self._need(self._story, "story", "the page's results")

    def encoder(self, edition: Edition) -> Encoder:
        return Encoder(edition.rules, self._need(self._planes, "planes", "a tensor"))

    @property
    def blueprint(self) -> Blueprint:
        return self._need(self._blueprint, "blueprint", "the workshop and Rules")

    @property
    def trail(self) -> Trail:
        return self._need(self._trail, "trail", "the trail")

    def orders(self, edition: Edition) -> StandingOrders[R, S] | None:
        """Unlike other hooks, this one is never missed: without it, every seat is asked."""
        orders = self._orders
        return orders if orders is not None and orders.needed(cast("R", edition.rules)) else None

    def _seen(self, observation: Observation) -> S:
        return cast("S", observation.knowledge.state)

    def _need(self, hook: T | None, name: str, user: str) -> T:
        if hook is None:
            raise MissingHook(f"{self._box.title} has no {name!r} hook, which {user} needs")
        return hook


AnyHooks: TypeAlias = GameHooks[Any, Any, Any]
