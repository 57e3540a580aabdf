"""Flat vectors of small integers: the engine's state, cheap to copy and fast when compiled."""

from librt.vecs import vec
from mypy_extensions import i64


def filled(size: i64, value: i64) -> vec[i64]:
    return vec[i64]([value] * size)


def vector(values: list[int]) -> vec[i64]:
    result = filled(len(values), 0)
    for index, value in enumerate(values):
        result[index] = value
    return result
