"""The parts of a position that every game shares."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from fireside.core.cards import Cards, all_in_deck
from fireside.core.errors import PositionError, did_you_mean, quoted
from fireside.core.log import DECK, DISCARDS, NOBODY, hand
from fireside.core.rules_file import changes_from
from fireside.core.table import NOT_OVER, Table
from fireside.core.validation import Strict, Word
from fireside.core.vectors import vector

if TYPE_CHECKING:
    from fireside.core.rules import Rules

MAX_CARDS = 2_000

Count = Annotated[int, Field(ge=0, le=1_000_000)]
CardList = Annotated[list[Word], Field(max_length=MAX_CARDS)]


class Position(Strict):
    """The base of each game's model of a position. `game` and `rules` are read before it."""

    players: int
    turn: int
    idle_turns: Count = 0
    deck: CardList
    discards: CardList
    hands: list[CardList]

    def check_seats(self, **by_seat: Sequence[object]) -> None:
        self.check_seat("turn", self.turn)
        for key, entries in {"hands": self.hands, **by_seat}.items():
            if len(entries) != self.players:
                raise PositionError(
                    f"{key!r} must have one entry for each of {self.players} players, "
                    f"not {len(entries)}"
                )

    def check_seat(self, key: str, seat: int) -> None:
        if not 0 <= seat < self.players:
            raise PositionError(
                f"{key!r} must be a seat from 0 to {self.players - 1}, not {quoted(seat)}"
            )


def check_components(noun: str, found: Iterable[str], in_box: Mapping[str, int]) -> None:
    for name, copies in Counter(found).items():
        if name not in in_box:
            raise PositionError(f"unknown {noun} {quoted(name)}{did_you_mean(name, in_box)}")
        if copies > in_box[name]:
            raise PositionError(
                f"too many of the {noun} {name!r}: {copies}, but the box has {in_box[name]}"
            )


def check_ending(rules: Rules, reason: str | None) -> None:
    if reason is not None and ending_number(rules, reason) == NOT_OVER:
        raise PositionError(f"unknown ending {quoted(reason)} in 'pending'")


def ending_number(rules: Rules, reason: str | None) -> int:
    reasons = [ending.reason for ending in rules.box.endings]
    return reasons.index(reason) if reason in reasons else NOT_OVER


def ending_reason(rules: Rules, table: Table) -> str | None:
    return None if table.ending == NOT_OVER else rules.box.endings[table.ending].reason


def numbers(rules: Rules, names: Iterable[str]) -> list[int]:
    return [rules.card_numbers[name] for name in names]


def names_at(rules: Rules, table: Table, place: int) -> list[str]:
    return [rules.cards[card] for card in table.cards.sorted_at(place)]


def cards_in_play(rules: Rules, names: Iterable[str]) -> Cards:
    copies = Counter(names)
    return all_in_deck(rules, vector([copies[name] for name in rules.cards]))


def read_shared(rules: Rules, table: Table, position: Mapping[str, Any]) -> None:
    table.turn = table.to_act = position["turn"]
    table.idle_turns = position["idle_turns"]
    table.cards.deck = vector(numbers(rules, reversed(position["deck"])))
    table.lay_out(numbers(rules, position["discards"]), NOBODY, DISCARDS)
    for seat, names in enumerate(position["hands"]):
        table.lay_out(numbers(rules, names), seat, hand(seat))


def write_shared(rules: Rules, table: Table) -> dict[str, Any]:
    deck = list(table.cards.deck[: table.cards.sizes[DECK]])
    position: dict[str, Any] = {
        "game": rules.box.name,
        "players": table.players,
        "turn": table.turn,
        "idle_turns": table.idle_turns,
        "deck": [rules.cards[card] for card in reversed(deck)],
        "discards": names_at(rules, table, DISCARDS),
        "hands": [names_at(rules, table, hand(seat)) for seat in range(table.players)],
    }
    if changes := changes_from(rules.box.defaults(), json.loads(rules.settings)):
        position["rules"] = changes
    return position
