"""A network's input: named features, each one-hot encoded.

Every value of every feature has a row in the first layer's weights. A position is given to the
network as the list of its active rows, one for each feature that was `put`.
"""

from __future__ import annotations

from mypy_extensions import i64

from fireside.core.play.vectors import Numbers


class Feature:
    """The network's rows for the values of a fact. Facts of one kind may share a scale."""

    def __init__(self, start: i64, least: i64, most: i64, is_ordered: bool) -> None:
        self.start = start
        self.least = least
        self.most = most
        # Whether neighbouring values are alike, which training makes use of.
        self.is_ordered = is_ordered


class Features:
    """What a network is told. Any change to a game's facts calls for training it again."""

    def __init__(self) -> None:
        self.declared: list[Feature] = []
        self.size: i64 = 0
        self.rows = Numbers()

    def numeric(self, most: i64, least: i64 = 0) -> Feature:
        return self._add(Feature(self.size, least, most, True))

    def categorical(self, options: i64) -> Feature:
        return self._add(Feature(self.size, 0, options - 1, False))

    def _add(self, feature: Feature) -> Feature:
        self.declared.append(feature)
        self.size += feature.most - feature.least + 1
        return feature

    def put(self, feature: Feature, value: i64) -> None:
        """A value that is off the scale counts as its end."""
        self.rows.add(feature.start + max(feature.least, min(feature.most, value)) - feature.least)
