"""The parts of a position that every game shares."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field

from fireside.core.ending import Ending
from fireside.core.errors import PositionError, did_you_mean, quoted
from fireside.core.input.validation import Strict, Word
from fireside.core.play.cards import Cards, all_in_deck
from fireside.core.play.places import DECK, DISCARDS, NOBODY, Place, Seat, card_vector, hand
from fireside.core.play.rules import MAX_CARDS, Rules
from fireside.core.play.state import State
from fireside.core.play.vectors import vector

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


def check_cards(rules: Rules, found: Iterable[str]) -> None:
    check_components("card", found, dict(zip(rules.keys, rules.copies, strict=True)))


def ending_called(reason: str | None, endings: Sequence[Ending]) -> Ending | None:
    ending = next((ending for ending in endings if ending.reason == reason), None)
    if reason is not None and ending is None:
        raise PositionError(f"unknown ending {quoted(reason)} in 'pending'")
    return ending


def ending_reason(state: State) -> str | None:
    return None if state.ending is None else state.ending.reason


def cards_in_play(rules: Rules, keys: Iterable[str]) -> Cards:
    copies = Counter(keys)
    return all_in_deck(rules, vector([copies[key] for key in rules.keys]))


def lay_out(rules: Rules, state: State, keys: Iterable[str], seat: Seat, place: Place) -> None:
    state.lay_out(card_vector(sorted(int(rules.card_called[key]) for key in keys)), seat, place)


def read_shared(rules: Rules, state: State, position: Mapping[str, Any]) -> None:
    state.turn = state.to_act = position["turn"]
    state.idle_turns = position["idle_turns"]
    state.cards.deck = card_vector([int(rules.card_called[k]) for k in reversed(position["deck"])])
    lay_out(rules, state, position["discards"], NOBODY, DISCARDS)
    for seat in rules.seats:
        lay_out(rules, state, position["hands"][seat], seat, hand(seat))


def write_shared(rules: Rules, state: State) -> dict[str, Any]:
    cards = state.cards
    return {
        "players": state.players,
        "turn": state.turn,
        "idle_turns": state.idle_turns,
        "deck": [rules.keys[card] for card in cards.deck[: cards.sizes[DECK]]][::-1],
        "discards": cards.keys_at(DISCARDS, rules),
        "hands": [cards.keys_at(hand(seat), rules) for seat in rules.seats],
    }
