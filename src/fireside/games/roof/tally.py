"""How many there are of each symbol, packed a byte each into one integer."""

from mypy_extensions import i64


def one(symbol: i64) -> i64:
    unit: i64 = 1
    return unit << 8 * symbol


def how_many(tally: i64, symbol: i64) -> i64:
    return tally >> 8 * symbol & 0xFF
