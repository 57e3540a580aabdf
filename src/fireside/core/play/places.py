"""Seats, cards and the places where cards lie. Each is a small number with a type of its own.

Compiled, the types cost nothing. But `Place(n)` is a call in plain Python, and keeps a constant
from being compiled in. So constants and the busiest functions skip it, and tell the checker so.
"""

from __future__ import annotations

from typing import Final, NewType, cast

from librt.vecs import vec
from mypy_extensions import i64

from fireside.core.play.vectors import vector

Seat = NewType("Seat", i64)
# A kind of card, of which there may be many copies.
Card = NewType("Card", i64)
Place = NewType("Place", i64)

NOBODY: Final[Seat] = -1  # type: ignore[assignment]
NO_CARD: Final[Card] = -1  # type: ignore[assignment]

NO_PLACE: Final[Place] = -1  # type: ignore[assignment]
DECK: Final[Place] = 0  # type: ignore[assignment]
FACE_UP: Final[Place] = 1  # type: ignore[assignment]
DISCARDS: Final[Place] = 2  # type: ignore[assignment]
# Each seat's two places come after these.
SHARED_PLACES: Final = 3


def hand(seat: Seat) -> Place:
    return SHARED_PLACES + 2 * seat  # type: ignore[return-value]


def kept(seat: Seat) -> Place:
    """A seat's face-down cards, which are turned over when the game ends."""
    return SHARED_PLACES + 2 * seat + 1  # type: ignore[return-value]


def is_hand(place: Place) -> bool:
    return place >= SHARED_PLACES and (place - SHARED_PLACES) & 1 == 0


def is_kept(place: Place) -> bool:
    return place >= SHARED_PLACES and (place - SHARED_PLACES) & 1 == 1


def owner_of(place: Place) -> Seat:
    return Seat((place - SHARED_PLACES) // 2)


def all_places(players: int) -> vec[Place]:
    return cast("vec[Place]", vector(list(range(SHARED_PLACES + 2 * players))))


def all_seats(players: int) -> vec[Seat]:
    return cast("vec[Seat]", vector(list(range(players))))


def card_vector(numbers: list[int]) -> vec[Card]:
    return cast("vec[Card]", vector(numbers))
