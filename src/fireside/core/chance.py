"""The random generator. Every shuffle ever saved depends on it, so it must never change."""

from __future__ import annotations

import hashlib
import struct
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

# Masking keeps the compiled build, where i64 wraps, in step with plain Python.
WORD: Final = 0xFFFFFFFF


@mypyc_attr(acyclic=True)
class Chance:
    """Chris Doty-Humphrey's sfc32: 128 bits of state, the same on every platform."""

    def __init__(self, a: i64, b: i64, c: i64, counter: i64) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.counter = counter

    def word(self) -> i64:
        result = (self.a + self.b + self.counter) & WORD
        self.counter = (self.counter + 1) & WORD
        self.a = self.b ^ (self.b >> 9)
        self.b = (self.c + (self.c << 3)) & WORD
        self.c = (((self.c << 21) | (self.c >> 11)) + result) & WORD
        return result

    def below(self, bound: i64) -> i64:
        """A number from 0 up to, but not including, `bound` (which is under 2**31)."""
        return (self.word() * bound) >> 32

    def shuffle(self, items: vec[i64], start: i64, stop: i64) -> None:
        for last in range(stop - 1, start, -1):
            other = start + self.below(last - start + 1)
            item = items[last]
            items[last] = items[other]
            items[other] = item

    def split(self) -> Chance:
        """A new, unrelated generator."""
        return Chance(self.word(), self.word(), self.word(), self.word())

    def copy(self) -> Chance:
        return Chance(self.a, self.b, self.c, self.counter)

    def state(self) -> tuple[int, int, int, int]:
        return (self.a, self.b, self.c, self.counter)


def seeded(seed: str) -> Chance:
    """A generator for any text. Hashing makes neighbouring seeds unrelated."""
    a, b, c, counter = struct.unpack_from("<4I", hashlib.sha256(seed.encode()).digest())
    return Chance(a, b, c, counter)
