"""A game at one moment: the part that every card game shares."""

from __future__ import annotations

from abc import abstractmethod
from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from fireside.core.chance import Chance
from fireside.core.ending import Ending
from fireside.core.play.cards import Cards
from fireside.core.play.log import DEAL, GAME_OVER, RESHUFFLE, SHOWN, SLIPPED, TURN, UNDEFENDED, Log
from fireside.core.play.moves import Obstacle
from fireside.core.play.places import DECK, DISCARDS, NO_CARD, NOBODY, Card, Place, Seat, hand
from fireside.core.play.vectors import Numbers


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """All there is, secrets included. A game subclasses this with its rules of play.

    Moves are given by their index, and `apply` trusts them: `Game` does the checking.
    """

    def __init__(self, players: i64, cards: Cards, chance: Chance) -> None:
        self.players = players
        self.cards: Final = cards
        self.chance = chance
        self.turn = NOBODY
        self.to_act = NOBODY
        self.idle_turns: i64 = 0
        self.ending: Ending | None = None
        # Search plays on states with no log, so events cost it nothing.
        self.log: Log | None = None

    # --- What a game supplies ---

    @abstractmethod
    def obstacle(self, index: i64) -> Obstacle | None:
        """The rule that forbids a move to the seat that is to act, if any does."""

    @abstractmethod
    def add_legal(self, legal: Numbers) -> None:
        """Add the moves that have no obstacle, in a stable order: at least one, until the end."""

    @abstractmethod
    def apply(self, index: i64) -> None: ...

    @abstractmethod
    def score(self, seat: Seat) -> i64: ...

    @abstractmethod
    def copy(self) -> State:
        """An independent state with no log."""

    def sort_secrets(self) -> None:
        """Put hidden things other than cards into an order that tells nothing."""

    def shuffle_secrets(self) -> None:
        """Give the deck, and any other hidden thing, a random order that a player could expect."""
        self.shuffle_deck()

    def promised(self) -> list[tuple[Card, Card]]:
        """The cards that the seat to act has proved it holds, each as a range of card numbers."""
        return []

    # --- Turns ---

    def legal(self) -> vec[i64]:
        legal = Numbers()
        self.add_legal(legal)
        return legal.to_vec()

    def copy_turn_to(self, twin: State) -> None:
        twin.turn = self.turn
        twin.to_act = self.to_act
        twin.idle_turns = self.idle_turns
        twin.ending = self.ending

    def next_seat(self, seat: Seat) -> Seat:
        return Seat(seat + 1 if seat + 1 < self.players else 0)

    def give_turn(self, seat: Seat) -> None:
        self.turn = self.to_act = seat
        self.announce(TURN, seat)

    def finish(self, ending: Ending) -> None:
        self.ending = ending
        self.to_act = NOBODY
        self.announce(GAME_OVER, NOBODY, ending.number)

    def scores(self) -> list[int]:
        return [self.score(Seat(seat)) for seat in range(self.players)]

    def winners(self) -> list[int]:
        """Most points wins, and a tie is a shared win."""
        if self.ending is None:
            return []
        scores = self.scores()
        best = max(scores)
        return [seat for seat, score in enumerate(scores) if score == best]

    def announce(self, kind: i64, seat: Seat, detail: i64 = 0) -> None:
        """Begin one of the events that every game has."""
        if self.log is not None:
            self.log.add_heading(kind, seat, detail, 0, 0)

    # --- Cards ---

    def show(self, card: Card, source: Place, target: Place) -> None:
        """Move a card in sight of everyone."""
        self.cards.move(card, source, target)
        if self.log is not None:
            self.log.add_shift(SHOWN, card, source, target)

    def slip(self, card: Card, source: Place, target: Place) -> None:
        """Move a card face down: only a player whose hand it leaves or enters sees it."""
        self.cards.move(card, source, target)
        if self.log is not None:
            self.log.add_shift(SLIPPED, card, source, target)

    def defend(self, seat: Seat, defences: vec[Card]) -> Card:
        """The card with which a seat blocks an attack, or NO_CARD. Everyone learns which.

        The player is not asked, since being asked would show that they have one. If they have
        several, one is picked at random.
        """
        place = hand(seat)
        held: i64 = 0
        for card in defences:
            held += self.cards.count(place, card)
        if held == 0:
            self.announce(UNDEFENDED, seat)
            return NO_CARD
        pick = self.chance.below(held)
        for card in defences:
            pick -= self.cards.count(place, card)
            if pick < 0:
                break
        return card

    def lay_out(self, cards: vec[Card], seat: Seat, place: Place) -> None:
        """Set up one place: face down if it is a seat's, and face up if it is nobody's."""
        if len(cards):
            self.announce(DEAL, seat)
        for card in cards:
            if seat == NOBODY:
                self.show(card, DECK, place)
            else:
                self.slip(card, DECK, place)

    def shuffle(self, cards: vec[Card], start: i64, stop: i64) -> None:
        self.chance.shuffle(cast("vec[i64]", cards), start, stop)

    def shuffle_deck(self) -> None:
        deck = self.cards.sorted_at(DECK)
        self.shuffle(deck, 0, len(deck))
        self.cards.deck = deck

    def reshuffle(self) -> None:
        """Make the discards into a new deck. The old one must be empty."""
        self.announce(RESHUFFLE, NOBODY, self.cards.sizes[DISCARDS])
        self.cards.gather(DISCARDS)
        self.shuffle_deck()
