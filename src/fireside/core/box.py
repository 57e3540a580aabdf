"""What a game must supply for Fireside to play it. `fireside.parts` has what it may add."""

from __future__ import annotations

import importlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from typing import Any, Generic, TypeAlias, TypeVar

from fireside.core.chance import Chance
from fireside.core.ending import Ending
from fireside.core.errors import InputError, quoted
from fireside.core.input.rules_file import (
    RulesSource,
    Settings,
    check_settings,
    override,
    parse_toml,
)
from fireside.core.move import Move
from fireside.core.play.event_kinds import EventKind
from fireside.core.play.log import Log
from fireside.core.play.moves import Moves
from fireside.core.play.places import Seat
from fireside.core.play.rules import Rules
from fireside.core.play.state import State
from fireside.core.presentation.events import Event
from fireside.core.presentation.narration import Sentence, Voice

R = TypeVar("R", bound=Rules)
M = TypeVar("M", bound=Moves[Any])
S = TypeVar("S", bound=State)
Json: TypeAlias = dict[str, Any]


@dataclass(frozen=True, slots=True)
class HouseRule:
    """An on-or-off setting that set-up screens offer."""

    key: str
    label: str
    explanation: str
    # The player counts at which a set-up screen should preselect the opposite of the default.
    advised_for: tuple[int, ...] = ()


@dataclass(frozen=True, eq=False)
class Box(Generic[R, M, S]):
    """One game, in terms of its own rules, moves and state. Its folder names this `BOX`."""

    package: str
    title: str
    blurb: str
    credit: str
    player_counts: range
    # What set-up screens ask to find the first player, or None to pick at random.
    first_player_question: str | None
    house_rules: Sequence[HouseRule]

    # --- Play ---
    make_rules: Callable[[Json, int], R]
    list_moves: Callable[[R], M]
    deal: Callable[[R, M, Chance, Log, Seat], S]
    endings: Sequence[Ending]
    events: Sequence[EventKind]

    # --- Formats ---
    settings_model: type[Settings]
    parse_move: Callable[[R, M, list[str]], Move]
    # Raises PositionError, or returns the position in the form that `read_position` takes.
    check_position: Callable[[R, M, Json], Json]
    read_position: Callable[[R, M, Json, Chance, Log], S]
    # This and `view` give only what is the game's own. The core adds the rest.
    write_position: Callable[[S], Json]

    # --- Presentation ---
    view: Callable[[S], Mapping[str, object]]
    legend: Callable[[R, Json], Mapping[str, object]]
    # The sentence of the obstacle to a move, given by its index.
    refusal: Callable[[S, int], str]
    narrate: Callable[[R, Event, Voice], Sentence | None]

    @cached_property
    def name(self) -> str:
        return self.package.rpartition(".")[2]

    def check_players(self, players: object) -> int:
        counts = self.player_counts
        if type(players) is not int or players not in counts:
            raise InputError(
                f"{self.title} is for {counts[0]} to {counts[-1]} players, not {quoted(players)}"
            )
        return players

    def how_to_play(self) -> str:
        """The game explained to players, in Markdown."""
        return self._file("how-to-play.md")

    def default_rules_file(self) -> str:
        return self._file("defaults.toml")

    def _file(self, name: str) -> str:
        return files(self.package).joinpath(name).read_text(encoding="utf-8")

    def defaults(self) -> Json:
        settings: Json = json.loads(self._defaults)
        return settings

    @cached_property
    def _defaults(self) -> str:
        return check_settings(self.settings_model, parse_toml(self.default_rules_file(), self.name))

    def settings(self, changes: RulesSource = None) -> str:
        """The defaults with a user's changes, checked. JSON text, so that nobody can alter it."""
        if changes is None:
            return self._defaults
        return override(self.name, self.settings_model, self.defaults(), changes)

    def __reduce__(self) -> tuple[Any, ...]:
        return (box_in, (self.package,))


AnyBox: TypeAlias = Box[Any, Any, Any]


def box_in(package: str) -> AnyBox:
    box: AnyBox = importlib.import_module(package).BOX
    return box
