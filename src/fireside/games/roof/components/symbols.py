"""The six symbols on tiles and cards, and tallies of them."""

from __future__ import annotations

from typing import Final, NewType, TypeAlias, cast

from librt.vecs import vec
from mypy_extensions import i64

from fireside.core.i18n import trc
from fireside.core.play.vectors import vector

Symbol = NewType("Symbol", i64)
# How many there are of each symbol, a byte each in one integer. Tallies add and subtract.
Tally: TypeAlias = i64


def symbol_vector(numbers: list[int]) -> vec[Symbol]:
    return cast("vec[Symbol]", vector(numbers))


SYMBOL_NAMES: Final = ("drop", "hammers", "logs", "bricks", "wheel", "arrow")
SYMBOL_COUNT: Final = 6
SYMBOLS: Final = symbol_vector(list(range(SYMBOL_COUNT)))
NO_TILE: Final[Symbol] = -1  # type: ignore[assignment]


def symbol_name(symbol: Symbol) -> str:
    """In the reader's language. `SYMBOL_NAMES` are the keys in views, moves and files."""
    names = [
        # Translators: A drop of water. Messages use the six symbols' names with no article.
        trc("symbol", "drop"),
        trc("symbol", "hammers"),
        trc("symbol", "logs"),
        trc("symbol", "bricks"),
        trc("symbol", "wheel"),
        trc("symbol", "arrow"),
    ]
    return names[symbol]


def one(symbol: Symbol) -> Tally:
    unit: i64 = 1
    return unit << 8 * symbol


def how_many(tally: Tally, symbol: Symbol) -> i64:
    return tally >> 8 * symbol & 0xFF


def size_of(tally: Tally) -> i64:
    """How many in all, for a tally of fewer than 255."""
    return tally % 0xFF


def shortfall(wanted: Tally, held: Tally) -> Tally:
    lacking: Tally = 0
    for symbol in SYMBOLS:
        lacking += one(symbol) * max(0, how_many(wanted, symbol) - how_many(held, symbol))
    return lacking


def spelled_out(tally: Tally) -> list[Symbol]:
    return [symbol for symbol in SYMBOLS for _ in range(how_many(tally, symbol))]
