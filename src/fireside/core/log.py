"""Everything that has happened in a game, one integer an entry.

An entry is a *heading* (an event's kind, its seat and three small details) or a *shift* (one
card going from one place to another). An event is a heading and the shifts that follow it.
"""

from __future__ import annotations

from typing import Final

from librt.vecs import append, extend, vec
from mypy_extensions import i64, mypyc_attr

from fireside.core.vectors import copied

# Places where cards lie. Each seat's hand and face-down pile come after these.
DECK: Final = 0
FACE_UP: Final = 1
DISCARDS: Final = 2
SHARED_PLACES: Final = 3

NOBODY: Final = -1
UNSEEN: Final = 255

# Kinds of entry. A game numbers its own events from 0.
SHOWN: Final = 249
SLIPPED: Final = 250
MOVE: Final = 251
DEAL: Final = 252
TURN: Final = 253
RESHUFFLE: Final = 254
GAME_OVER: Final = 255


def hand(seat: i64) -> i64:
    return SHARED_PLACES + 2 * seat


def pile(seat: i64) -> i64:
    return SHARED_PLACES + 2 * seat + 1


def is_pile(place: i64) -> bool:
    return place >= SHARED_PLACES and (place - SHARED_PLACES) & 1 == 1


def heading(kind: i64, seat: i64, first: i64, second: i64, third: i64) -> i64:
    return kind | (seat + 1) << 8 | first << 16 | second << 40 | third << 50


def shift(kind: i64, card: i64, source: i64, target: i64) -> i64:
    return kind | card << 8 | source << 16 | target << 24


def kind_of(entry: i64) -> i64:
    return entry & 0xFF


def seat_of(entry: i64) -> i64:
    return (entry >> 8 & 0xFF) - 1


def details_of(entry: i64) -> tuple[i64, i64, i64]:
    return (entry >> 16 & 0xFFFFFF, entry >> 40 & 0x3FF, entry >> 50)


def card_of(entry: i64) -> i64:
    return entry >> 8 & 0xFF


def source_of(entry: i64) -> i64:
    return entry >> 16 & 0xFF


def target_of(entry: i64) -> i64:
    return entry >> 24


def with_card(entry: i64, card: i64) -> i64:
    return entry & ~0xFF00 | card << 8


@mypyc_attr(acyclic=True)
class Log:
    def __init__(self, entries: vec[i64], moves: i64) -> None:
        # Never edited, so that copies share it however long the game.
        self._past = entries
        self._latest = vec[i64]()
        self.moves = moves

    def add(self, entry: i64) -> None:
        self._latest = append(self._latest, entry)

    @property
    def entries(self) -> vec[i64]:
        if len(self._latest):
            whole = vec[i64](capacity=len(self._past) + len(self._latest))
            self._past = extend(extend(whole, self._past), self._latest)
            self._latest = vec[i64]()
        return self._past

    def copy(self) -> Log:
        return Log(self.entries, self.moves)

    def seen_by(self, seat: i64, over: bool) -> Log:
        """This log without the faces that `seat` never saw. Piles turn over at the end."""
        entries = copied(self.entries)
        own = hand(seat) if seat != NOBODY else NOBODY
        for index in range(len(entries)):
            entry = entries[index]
            if entry & 0xFF == SLIPPED:
                target = target_of(entry)
                if own != target and own != source_of(entry) and not (over and is_pile(target)):
                    entries[index] = with_card(entry, UNSEEN)
        return Log(entries, self.moves)

    def start_of(self, kind: i64, back: i64) -> i64:
        """Where the `back`-th latest entry of this kind lies, or 0 if there are too few."""
        entries = self.entries
        for index in range(len(entries) - 1, -1, -1):
            if kind_of(entries[index]) == kind:
                back -= 1
                if back <= 0:
                    return index
        return 0


def new_log() -> Log:
    return Log(vec[i64](), 0)
