"""A network's file, which `tools/train.py` writes.

A line of text, "fireside network 2 ROWS WIDE NARROW", is followed by the weights under zlib: the
low byte of each, then the high byte of each. The first matrix is delta-encoded, each row as its
difference from the row before, since neighbouring values of a feature have much the same weights.

Version 1 is laid out alike, and its first layer's output is not squared.
"""

import zlib
from array import array
from itertools import accumulate
from typing import TypeAlias

from fireside.neural.network import Network

MARK = b"fireside network "
VERSION = 2
Matrices: TypeAlias = tuple[list[int], list[int], list[int]]


def write_network(first: list[int], second: list[int], third: list[int]) -> bytes:
    narrow = len(third) - 1
    wide = len(second) // narrow - 1
    steps = [weight - before for weight, before in zip(first, [0] * wide + first, strict=False)]
    pairs = [divmod(weight + 128, 256) for weight in steps + second + third]
    planes = array("b", [low - 128 for _, low in pairs] + [high for high, _ in pairs])
    sizes = b"%d %d %d %d\n" % (VERSION, len(first) // wide - 1, wide, narrow)
    return MARK + sizes + zlib.compress(planes.tobytes(), 9)


def read_network(file: bytes) -> Network:
    version, matrices = read_matrices(file)
    return Network(*matrices, is_squared=version > 1)


def read_matrices(file: bytes) -> tuple[int, Matrices]:
    """The file's version, and what `write_network` was given."""
    heading, _, packed = file.partition(b"\n")
    if not heading.startswith(MARK):
        raise ValueError(f"a network's file must begin with {MARK.decode()!r}")
    version, rows, wide, narrow = map(int, heading.removeprefix(MARK).split())
    if not 1 <= version <= VERSION:
        raise ValueError(f"this network's file is version {version}, and the newest is {VERSION}")
    planes = array("b", zlib.decompress(packed))
    half = len(planes) // 2
    weights = [low + 256 * high for low, high in zip(planes[:half], planes[half:], strict=True)]
    first = weights[: (rows + 1) * wide]
    for unit in range(wide):
        first[unit::wide] = accumulate(first[unit::wide])
    second, third = weights[len(first) : -narrow - 1], weights[-narrow - 1 :]
    return version, (first, second, third)
