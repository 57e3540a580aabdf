"""Everything that has happened in a game, one integer an entry.

An entry is a *heading* (an event's kind, its seat and three small details) or a *shift* (one
card going from one place to another). An event is a heading and the shifts that follow it.
"""

from __future__ import annotations

from typing import Final, TypeAlias

from librt.vecs import append, extend, vec
from mypy_extensions import i64, mypyc_attr

from fireside.core.play.places import (
    DISCARDS,
    NO_CARD,
    NO_PLACE,
    NOBODY,
    Card,
    Place,
    Seat,
    hand,
    is_kept,
)
from fireside.core.play.vectors import NO_NUMBERS, copied

# In place of a card whose face the log's reader never saw.
UNSEEN: Final[Card] = 255  # type: ignore[assignment]

# Kinds of entry. A game numbers its own events from 0.
UNDEFENDED: Final = 248
SHOWN: Final = 249
SLIPPED: Final = 250
MOVE: Final = 251
DEAL: Final = 252
TURN: Final = 253
RESHUFFLE: Final = 254
GAME_OVER: Final = 255

# Room for a short game, which spares its log from growing step by step.
USUAL_ENTRIES: Final = 512

# A heading's details, of up to 24, 10 and 13 bits.
Packed: TypeAlias = tuple[i64, i64, i64]


def kind_of(entry: i64) -> i64:
    return entry & 0xFF


def seat_of(heading: i64) -> Seat:
    return (heading >> 8 & 0xFF) - 1  # type: ignore[return-value]


def details_of(heading: i64) -> Packed:
    return (heading >> 16 & 0xFFFFFF, heading >> 40 & 0x3FF, heading >> 50)


def card_of(shift: i64) -> Card:
    return shift >> 8 & 0xFF  # type: ignore[return-value]


def source_of(shift: i64) -> Place:
    return shift >> 16 & 0xFF  # type: ignore[return-value]


def target_of(shift: i64) -> Place:
    return shift >> 24  # type: ignore[return-value]


def with_card(shift: i64, card: Card) -> i64:
    return shift & ~0xFF00 | card << 8


def is_hidden(entry: i64, seat: Seat, over: bool) -> bool:
    """Whether this is a card whose face the seat never saw. Kept cards turn over at the end."""
    if kind_of(entry) != SLIPPED:
        return False
    own, target = hand(seat) if seat != NOBODY else NO_PLACE, target_of(entry)
    return own != target and own != source_of(entry) and not (over and is_kept(target))


@mypyc_attr(acyclic=True)
class Log:
    def __init__(self, entries: vec[i64], moves: i64) -> None:
        # Never edited, so that copies share it however long the game.
        self._past = entries
        self._latest = NO_NUMBERS
        self.moves = moves

    def add_heading(self, kind: i64, seat: Seat, first: i64, second: i64, third: i64) -> None:
        heading = kind | (seat + 1) << 8 | first << 16 | second << 40 | third << 50
        self._latest = append(self._latest, heading)

    def add_shift(self, kind: i64, card: Card, source: Place, target: Place) -> None:
        self._latest = append(self._latest, kind | card << 8 | source << 16 | target << 24)

    @property
    def entries(self) -> vec[i64]:
        if len(self._latest):
            whole = vec[i64](capacity=len(self._past) + len(self._latest))
            self._past = extend(extend(whole, self._past), self._latest)
            self._latest = NO_NUMBERS
        return self._past

    def size(self) -> i64:
        return len(self._past) + len(self._latest)

    def entry(self, index: i64) -> i64:
        """As `entries[index]`, without the cost of joining them."""
        past: i64 = len(self._past)
        return self._past[index] if index < past else self._latest[index - past]

    def copy(self) -> Log:
        return Log(self.entries, self.moves)

    def seen_by(self, seat: Seat, over: bool, start: i64) -> Log:
        """This log from entry `start` on, without the faces that `seat` never saw."""
        entries = self.entries[start:] if start else copied(self.entries)
        for index in range(len(entries)):
            if is_hidden(entries[index], seat, over):
                entries[index] = with_card(entries[index], UNSEEN)
        return Log(entries, self.moves)

    def top_discard(self) -> Card:
        """The latest card to be discarded that still lies there, or NO_CARD."""
        entries = self.entries
        taken: list[Card] = []
        for index in range(len(entries) - 1, -1, -1):
            entry = entries[index]
            if kind_of(entry) == RESHUFFLE:
                break
            if kind_of(entry) == SHOWN and source_of(entry) == DISCARDS:
                taken.append(card_of(entry))
            elif kind_of(entry) == SHOWN and target_of(entry) == DISCARDS:
                if card_of(entry) not in taken:
                    return card_of(entry)
                taken.remove(card_of(entry))
        return NO_CARD

    def start_of(self, kind: i64, back: i64) -> i64:
        """Where the `back`-th latest entry of this kind lies, or 0 if there are too few."""
        entries = self.entries
        for index in range(len(entries) - 1, -1, -1):
            if kind_of(entries[index]) == kind:
                back -= 1
                if back <= 0:
                    return index
        return 0

    def end_of(self, moves: int) -> i64:
        """Where the entries of the first so many moves end."""
        later = self.moves - min(max(moves, 0), int(self.moves))
        return self.start_of(MOVE, later) if later else len(self.entries)


def new_log(room: i64 = 0) -> Log:
    log = Log(NO_NUMBERS, 0)
    log._latest = vec[i64](capacity=room)
    return log
