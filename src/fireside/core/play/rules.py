"""A game's settings, worked out for one number of players."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fireside.core.play.places import Card, all_places, all_seats, card_vector
from fireside.core.play.vectors import vector

MAX_CARDS: Final = 2_000


@mypyc_attr(allow_interpreted_subclasses=True)
class Rules:
    """The cards and numbers that never change during a game. Every copy of a state shares them."""

    def __init__(self, players: int, keys: list[str], copies: list[int], never_held: int) -> None:
        self.players: i64 = players
        self.seats: Final = all_seats(players)
        self.places: Final = all_places(players)
        # By card: what it is called in moves and positions, and how many the box has.
        self.keys = keys
        self.copies: Final = vector(copies)
        self.card_called = {key: Card(number) for number, key in enumerate(keys)}
        self.kinds: i64 = len(keys)
        self.cards: Final = card_vector(list(range(len(keys))))
        # The cards that can be in a hand. Any others sort after them.
        self.holdable: Final = self.cards[: len(keys) - never_held]
        # The cards that answer an attack by themselves. See `State.defend`.
        self.defences = self.cards[:0]

    def name_of(self, card: Card) -> str:
        """In the reader's language. Readers share these rules, so never store the result here."""
        return self.keys[card]

    def is_holdable(self, card: Card) -> bool:
        return card < len(self.holdable)

    def is_defence(self, card: i64) -> bool:
        for defence in self.defences:  # noqa: SIM110
            if defence == card:
                return True
        return False
