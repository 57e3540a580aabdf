"""The state of a game in play: the part that every card game shares."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from fireside.core.cards import Cards
from fireside.core.chance import Chance
from fireside.core.log import (
    DEAL,
    DECK,
    DISCARDS,
    GAME_OVER,
    NOBODY,
    RESHUFFLE,
    SHOWN,
    SLIPPED,
    Log,
    heading,
    shift,
)
from fireside.core.vectors import Numbers

NOT_OVER: Final = -1


@mypyc_attr(allow_interpreted_subclasses=True)
class Table:
    """The whole table, secrets included. A game subclasses this with its rules of play.

    Moves are indexes into the rules' list, and `apply` trusts them: `Game` does the checking.
    """

    def __init__(self, players: i64, cards: Cards, chance: Chance) -> None:
        self.players = players
        self.cards = cards
        self.chance = chance
        self.turn: i64 = 0
        self.to_act: i64 = 0
        self.idle_turns: i64 = 0
        # An index into the box's endings.
        self.ending: i64 = NOT_OVER
        # Search plays on tables with no log, so events cost it nothing.
        self.log: Log | None = None

    def add_legal(self, moves: Numbers) -> None:
        """Add the moves on offer, in a stable order: at least one, until the game is over."""
        raise NotImplementedError

    def apply(self, index: i64) -> None:
        raise NotImplementedError

    def score(self, seat: i64) -> i64:
        raise NotImplementedError

    def copy(self) -> Table:
        """An independent table with no log."""
        raise NotImplementedError

    def sort_secrets(self) -> None:
        """Put hidden things other than cards into an order that tells nothing."""

    def shuffle_secrets(self) -> None:
        """Give the deck, and any other hidden thing, a random order that a player could expect."""
        self.shuffle_deck()

    def promised(self) -> list[tuple[int, int]]:
        """For each card that the seat to act has proved it holds, the range it must be in."""
        return []

    def legal(self) -> vec[i64]:
        moves = Numbers()
        self.add_legal(moves)
        return moves.to_vec()

    def copy_turn_to(self, twin: Table) -> None:
        twin.turn = self.turn
        twin.to_act = self.to_act
        twin.idle_turns = self.idle_turns
        twin.ending = self.ending

    def tell(self, kind: i64, seat: i64, first: i64 = 0, second: i64 = 0, third: i64 = 0) -> None:
        """Begin an event. Everyone hears its details, so they must be public."""
        if self.log is not None:
            self.log.add(heading(kind, seat, first, second, third))

    def show(self, card: i64, source: i64, target: i64) -> None:
        """Move a card in sight of everyone."""
        self._shift(SHOWN, card, source, target)

    def slip(self, card: i64, source: i64, target: i64) -> None:
        """Move a card face down: only a player whose hand it leaves or enters sees it."""
        self._shift(SLIPPED, card, source, target)

    def _shift(self, kind: i64, card: i64, source: i64, target: i64) -> None:
        cards = self.cards
        cards.add(source, card, -1)
        cards.add(target, card, 1)
        if self.log is not None:
            self.log.add(shift(kind, card, source, target))

    def lay_out(self, cards: list[int], seat: i64, place: i64) -> None:
        """Set up one place: face up if it is shared, face down if it is a seat's."""
        if cards:
            self.tell(DEAL, seat)
        for card in sorted(cards):
            self._shift(SHOWN if seat == NOBODY else SLIPPED, card, DECK, place)

    def shuffle_deck(self) -> None:
        deck = self.cards.sorted_at(DECK)
        self.chance.shuffle(deck, 0, len(deck))
        self.cards.deck = deck

    def reshuffle(self) -> None:
        """Make the discards into a new deck. The old one must be empty."""
        self.tell(RESHUFFLE, NOBODY, self.cards.sizes[DISCARDS])
        self.cards.gather(DISCARDS)
        self.shuffle_deck()

    def next_seat(self, seat: i64) -> i64:
        return seat + 1 if seat + 1 < self.players else 0

    def finish(self, ending: i64) -> None:
        self.ending = ending
        self.to_act = NOBODY
        self.tell(GAME_OVER, NOBODY, ending)

    def winners(self) -> list[int]:
        if self.ending == NOT_OVER:
            return []
        scores = [self.score(seat) for seat in range(self.players)]
        best = max(scores)
        return [seat for seat, score in enumerate(scores) if score == best]
