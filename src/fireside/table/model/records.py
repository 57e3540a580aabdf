"""A table as it is stored: a set-up, and then one change after another."""

import json
import secrets
from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field

from fireside import games
from fireside.core.box import AnyBox
from fireside.core.errors import InputError, quoted
from fireside.core.game import Game
from fireside.core.input.rules_file import check_settings


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    def but(self, **fields: Any) -> Self:
        return self.model_copy(update=fields)

    def to_json(self) -> str:
        return self.model_dump_json(exclude_defaults=True)


class Setup(Record):
    """What never changes. It has all the settings, so later defaults cannot alter a game."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    game: str
    settings: str = Field(validation_alias="rules", serialization_alias="rules")
    seed: int = Field(repr=False)
    # Apart from the deal's seed, or a bot's choices would say something about the deck.
    bot_seed: int = Field(repr=False)
    position: str | None = Field(default=None, repr=False)

    def with_house_rules(self, house_rules: Mapping[str, bool]) -> Self:
        if not house_rules:
            return self
        box = games.find(self.game)
        check_house_rules(box, house_rules)
        settings = {**json.loads(self.settings), **house_rules}
        return self.but(settings=check_settings(box.settings_model, settings))


def check_house_rules(box: AnyBox, house_rules: Mapping[str, bool]) -> None:
    for key in house_rules.keys() - {rule.key for rule in box.house_rules}:
        raise InputError(f"{box.title} has no house rule {quoted(key)}")


def fresh_setup(game: str, settings: str) -> Setup:
    seed, bot_seed = secrets.randbits(128), secrets.randbits(63)
    return Setup(game=game, settings=settings, seed=seed, bot_seed=bot_seed)


def setup_of(game: Game) -> tuple[Setup, int]:
    """The set-up that deals this very game again, and the seat that starts it."""
    if game.start is None:
        raise ValueError("a sampled game cannot be dealt again")
    seed, first, position = game.start
    setup = fresh_setup(game.name, json.dumps(game.rules, sort_keys=True))
    return setup.but(seed=seed, position=position), first


class Seat(Record):
    """An open seat has no name. One with both a holder and a bot has a stand-in."""

    name: str | None = None
    holder: str | None = None
    bot: str | None = None
    # The hash of the key that moves this seat to another device, and when that key expires.
    transfer: tuple[str, float] | None = None


class Seating(Record):
    """Everything about a table that can change, apart from the game."""

    host: str
    seats: tuple[Seat, ...]
    first: int | None = None
    hints: bool = True
    clock: int | None = None
    started: bool = False
    # Chosen at the start, when the number of players is known, and laid over the settings.
    house_rules: dict[str, bool] = {}
    rematch: str | None = None

    def held_by(self, holder: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.holder == holder]

    def holders(self) -> set[str]:
        return {self.host, *(seat.holder for seat in self.seats if seat.holder)}

    def sharers(self) -> set[str]:
        return {holder for holder in self.holders() if len(self.held_by(holder)) > 1}

    def names(self) -> list[str]:
        return [seat.name or "" for seat in self.seats]

    def with_seat(self, number: int, seat: Seat) -> Self:
        return self.but(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))


class Play(Record):
    """One gesture."""

    moves: tuple[str, ...]
    undoable: bool = False
    # Played by a bot because the turn clock ran out.
    late: bool = False


class Undo(Record):
    """Takes back the latest gesture that still stands."""


class Change(NamedTuple):
    version: int
    at: float
    # Names the request that made it, so that a repeat is recognised.
    request: str | None
    what: Seating | Play | Undo
