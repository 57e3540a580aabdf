"""A network's input: named features, each one-hot encoded.

Every value of every feature has a row in the first layer's weights. A position is given to the
network as the list of its active rows, one for each feature that was `put`.
"""

from __future__ import annotations

from mypy_extensions import i64

from fireside.core.play.vectors import Numbers


class Feature:
    """One input, with a row of weights for each value from `least` to `most`.

    It may be `put` more than once, so that things of one kind share their weights.
    """

    def __init__(self, start: i64, least: i64, most: i64, is_ordered: bool) -> None:
        self.start = start
        self.least = least
        self.most = most
        # True for a quantity, whose neighbouring values training treats as alike.
        self.is_ordered = is_ordered


class Features:
    """All of a network's inputs. After any change to a game's, train its networks again."""

    def __init__(self) -> None:
        self.declared: list[Feature] = []
        self.size: i64 = 0
        # The active rows of the position that is being encoded.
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
        """Activate the row for a value, which is clipped to the feature's range."""
        self.rows.add(feature.start + max(feature.least, min(feature.most, value)) - feature.least)
