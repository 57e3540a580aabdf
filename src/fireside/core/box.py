"""What a game must supply for Fireside to play it."""

from __future__ import annotations

import importlib
import json
import tomllib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from types import ModuleType
from typing import Any, Generic, TypeAlias, TypeVar

from fireside.core.chance import Chance
from fireside.core.errors import InputError, quoted
from fireside.core.events import Event, EventKind
from fireside.core.log import Log
from fireside.core.move import Move
from fireside.core.narration import Sentence, Voice
from fireside.core.rules import Rules
from fireside.core.rules_file import RulesSource, Settings, check_settings, override, parse_toml
from fireside.core.strategy import Strategy, Weights
from fireside.core.table import Table

R = TypeVar("R", bound=Rules)
T = TypeVar("T", bound=Table)
M = TypeVar("M", bound=Move)
Json: TypeAlias = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Ending:
    """Why a game ended: a short stable name, and a sentence for players."""

    reason: str
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class HouseRule:
    """An on-or-off setting that set-up screens offer."""

    key: str
    label: str
    explanation: str
    # The player counts at which a set-up screen should preselect the opposite of the default.
    advised_for: tuple[int, ...] = ()


@dataclass(frozen=True, eq=False)
class Box(Generic[R, T, M]):
    """One game. Its folder, `package`, names this `BOX`."""

    package: str
    title: str
    blurb: str
    credit: str
    player_counts: range
    # What set-up screens ask to find the first player, or None to pick at random.
    first_player_question: str | None
    house_rules: Sequence[HouseRule]
    endings: Sequence[Ending]
    events: Mapping[int, EventKind]

    settings_model: type[Settings]
    make_rules: Callable[[AnyBox, str, int], R]
    deal: Callable[[R, Chance, Log, int], T]

    parse_move: Callable[[R, list[str]], M]
    why_not: Callable[[T, M], str]

    # Raises PositionError, or returns the position in the form that `write_position` gives.
    check_position: Callable[[R, Json], Json]
    read_position: Callable[[R, Json, Chance, Log], T]
    write_position: Callable[[T], Json]

    # What everyone may look at. The core adds a seat's own hand and moves.
    view: Callable[[T], Json]
    legend: Callable[[R], Json]
    narrate: Callable[[R, Event, Voice], Sentence | None]
    strategy: Callable[[R, Weights], Strategy]

    @property
    def name(self) -> str:
        return self.package.rpartition(".")[2]

    def text(self, filename: str) -> str:
        """A file from the game's folder."""
        return files(self.package).joinpath(filename).read_text(encoding="utf-8")

    def part(self, module: str) -> ModuleType:
        """A module of the game's folder that only one interface needs, loaded on demand."""
        return importlib.import_module(f"{self.package}.{module}")

    def weights(self, level: str) -> Weights:
        """The numbers that a level of bot gives its strategy, from the game's `weights.toml`."""
        return dict(_all_weights(self)[level])

    def defaults(self) -> Json:
        settings: Json = json.loads(_default_settings(self))
        return settings

    def rules(self, players: int, source: RulesSource = None) -> R:
        """The default rules with a user's changes: a rules file's path or a dict."""
        if source is None:
            return self.exact_rules(_default_settings(self), players)
        settings = override(self.name, self.settings_model, self.defaults(), source)
        return self.exact_rules(settings, players)

    def exact_rules(self, settings: str, players: int) -> R:
        """The rules for settings that are complete and already checked."""
        if type(players) is not int or players not in self.player_counts:
            raise InputError(
                f"{self.title} is for {self.player_counts[0]} to {self.player_counts[-1]} "
                f"players, not {quoted(players)}"
            )
        rules: R = _shared_rules(self, settings, players)
        return rules

    def __reduce__(self) -> tuple[Any, ...]:
        return (box_in, (self.package,))


AnyBox: TypeAlias = Box[Any, Any, Any]


def box_in(package: str) -> AnyBox:
    box: AnyBox = importlib.import_module(package).BOX
    return box


@cache
def _default_settings(box: AnyBox) -> str:
    return check_settings(box.settings_model, parse_toml(box.text("rules.toml"), box.name))


@cache
def _all_weights(box: AnyBox) -> dict[str, Weights]:
    levels = tomllib.loads(box.text("weights.toml"))
    # Each level states only how it differs from medium.
    return {level: levels["medium"] | weights for level, weights in levels.items()}


# Small, because the largest rules allowed take 14 MB. A game keeps its own alive.
@lru_cache(maxsize=16)
def _shared_rules(box: AnyBox, settings: str, players: int) -> Any:
    return box.make_rules(box, settings, players)
