"""The built-in bots. None has state: a seed and an observation decide its move."""

import math
import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import Protocol

from fireside import games
from fireside.bots.campers import CAMPER_LEVELS, CAMPERS
from fireside.bots.expert import GuidedSearch, PlanSearch
from fireside.bots.planner import Planner
from fireside.bots.search import Search
from fireside.core.chance import Chance
from fireside.core.errors import InputError, did_you_mean, quoted
from fireside.core.game import Observation
from fireside.core.move import Move
from fireside.core.play.log import MOVE, TURN, kind_of, seat_of
from fireside.core.play.state import State
from fireside.core.start import checked_seed
from fireside.hooks.network_strategy import NetworkStrategy
from fireside.hooks.strategy import Leaning, Strategy

LEVELS = ("random", "easy", "medium", "hard", "expert")
SEARCHING = ("hard", "expert")
MAX_EFFORT = 1_000

# Each move of a turn may use this share of the time that the turn is sure to have left.
_TIME_SHARE = 0.25


class Bot(Protocol):
    def choose(self, observation: Observation) -> Move | str:
        """One of `observation.legal_moves()`, or its notation."""


@dataclass(frozen=True)
class RandomBot:
    seed: int

    def choose(self, observation: Observation) -> Move:
        moves = moves_for(observation)
        return moves[observation.knowledge.chance(self.seed).below(len(moves))]


@dataclass(frozen=True)
class RuleOfThumbBot:
    seed: int
    level: str
    camper: str | None = None

    def choose(self, observation: Observation) -> Move:
        moves = moves_for(observation)
        if len(moves) == 1:
            return moves[0]
        known, strategies = observation.knowledge, games.hooks(observation.box).strategies
        weights, every = strategies.weights(self.level), known.edition.moves.all
        strategy = strategies.strategy(known.edition, weights)
        strategy.leaning = strategies.leaning(known, self.level, self.camper)
        if strategy.leaning is None and not weights["epsilon"]:
            return every[strategy.best(known.state)]
        chance = known.chance(self.seed)
        if _happens(weights["epsilon"], chance):
            best = _slip(strategy, known.state, chance)
        elif strategy.leaning is None:
            best = strategy.best(known.state)
        else:
            best = strategy.shortlist(known.state)[0]
        handicap = strategies.handicap(known.edition, self.level, self.camper)
        if _happens(abs(handicap), chance):
            if handicap > 0:
                other = _slip(strategy, known.state, chance)
            else:
                other = rules_of_thumb(observation, strategy.leaning).shortlist(known.state)[0]
            # The handicap evens out what the habit wins or loses, and must not hide it.
            if strategy.bonus(known.state, other) >= strategy.bonus(known.state, best):
                best = other
        return every[best]


def _happens(share: float, chance: Chance) -> bool:
    return float(chance.below(1000)) < 1000 * share


def _slip(strategy: Strategy, state: State, chance: Chance) -> int:
    """Any of the three best moves."""
    plausible = strategy.shortlist(state)[:3]
    return plausible[chance.below(len(plausible))]


@dataclass(frozen=True)
class SearchBot:
    seed: int
    effort: float = 1.0
    turn_seconds: float | None = None
    level: str = "hard"
    camper: str | None = None

    def choose(self, observation: Observation) -> Move:
        moves = moves_for(observation)
        if len(moves) == 1:
            return moves[0]
        known, deadline = observation.knowledge, time.monotonic() + self._seconds(observation)
        leaning = games.hooks(observation.box).strategies.leaning(known, self.level, self.camper)
        if self.level == "expert":
            plans = plan_search_for(observation, self.seed, leaning)
            best = plans.plan(self.effort, deadline).moves[0]
        elif self.effort == 0 and leaning is None:
            # A shortcut to the move that a search with no budget would choose.
            best = rules_of_thumb(observation).shortlist(known.state)[0]
        else:
            search = search_for(observation, self.seed, leaning)
            best = search.best(budget(observation, self.effort), deadline)
        return known.edition.moves.all[best]

    def _seconds(self, observation: Observation) -> float:
        """The time for this move. Shares shrink geometrically, so any number fit in the turn."""
        if self.turn_seconds is None:
            return math.inf
        log, seat = observation.knowledge.log, observation.seat
        turn = log.entries[log.start_of(TURN, 1) :]
        made = sum(kind_of(entry) == MOVE and seat_of(entry) == seat for entry in turn)
        return self.turn_seconds * _TIME_SHARE * (1 - _TIME_SHARE) ** made


def moves_for(observation: Observation) -> list[Move]:
    moves = observation.legal_moves()
    if not moves:
        raise InputError(f"there is nothing to choose: {observation.why_not('')}")
    return moves


def rules_of_thumb(observation: Observation, leaning: Leaning | None = None) -> Strategy:
    """The strategy that `hard` shortlists moves with, and follows in playouts."""
    strategies = games.hooks(observation.box).strategies
    strategy = strategies.strategy(observation.knowledge.edition, strategies.weights("hard"))
    strategy.leaning = leaning
    return strategy


def search_for(observation: Observation, seed: int, leaning: Leaning | None = None) -> Search:
    """`hard`'s search."""
    known, weights = observation.knowledge, games.hooks(observation.box).strategies.weights("hard")
    strategy = rules_of_thumb(observation, leaning)
    return Search(known.sampler(), strategy, weights, known.chance(seed))


def guide_for(observation: Observation) -> NetworkStrategy | None:
    """The network that guides `expert`, if the deck has one and the end is not near."""
    known, strategies = observation.knowledge, games.hooks(observation.box).strategies
    network = strategies.network(known.edition)
    if network is None:
        return None
    guide = strategies.network_strategy(known.edition)
    guide.load(network)
    return None if guide.is_end_near(known.state) else guide


def plan_search_for(
    observation: Observation, seed: int, leaning: Leaning | None = None
) -> PlanSearch:
    """`expert`'s search."""
    known, strategies = observation.knowledge, games.hooks(observation.box).strategies
    sampler, chance = known.sampler(), known.chance(seed)
    playing, guide = rules_of_thumb(observation), guide_for(observation)
    planner = Planner(strategies.turn_model, guide or playing)
    planner.strategy.leaning = leaning
    if guide is None:
        return PlanSearch(sampler, planner, playing, strategies.weights("expert"), chance)
    return GuidedSearch(sampler, planner, playing, strategies.weights("network"), chance)


def budget(observation: Observation, effort: float) -> int:
    """`hard`'s, in moves played out."""
    return round(games.hooks(observation.box).strategies.weights("hard")["budget"] * effort)


def make_bot(
    level: str,
    seed: int | None = None,
    *,
    effort: float = 1.0,
    turn_seconds: float | None = None,
    camper: str | None = None,
) -> Bot:
    """A bot: "random", "easy", "medium", "hard" or "expert".

    `effort` scales how much the last two search. `turn_seconds` caps their thinking in a whole
    turn, at the price of moves that depend on the machine's speed. A `camper` adds their habit,
    and may instead be named with the level, as in "hard-flint".
    """
    if isinstance(level, str) and "-" in level and _word(level.partition("-")[0]) in LEVELS:
        if camper is not None:
            raise InputError(f"{quoted(level)} names a camper already")
        level, _, camper = level.partition("-")
    name = _word(level)
    if name in CAMPERS:
        raise InputError(f"a camper needs a level, as in 'medium-{name}'")
    _check_known("bot", level, LEVELS)
    if camper is not None:
        _check_known("camper", camper, CAMPERS)
        camper = _word(camper)
        if name not in CAMPER_LEVELS:
            raise InputError(f"a camper's level is one of {', '.join(CAMPER_LEVELS)}")
    if not 0 <= effort <= MAX_EFFORT:
        raise InputError(f"effort must be from 0 to {MAX_EFFORT}, not {quoted(effort)}")
    seed = checked_seed(seed)
    if name == "random":
        return RandomBot(seed)
    if name in SEARCHING:
        return SearchBot(seed, effort, turn_seconds, name, camper)
    return RuleOfThumbBot(seed, name, camper)


def _word(typed: object) -> str:
    return typed.strip().lower() if isinstance(typed, str) else ""


def _check_known(what: str, typed: object, choices: Collection[str]) -> None:
    if _word(typed) not in choices:
        hint = did_you_mean(_word(typed), choices) or f": choose from {', '.join(choices)}"
        raise InputError(f"unknown {what} {quoted(typed)}{hint}")
