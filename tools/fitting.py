"""`fireside.neural.network` in floating point, trained by backpropagation with AdamW."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from fireside.neural import network
from fireside.neural.features import Features

Array = NDArray[Any]

MAX_ACTIVATION = network.MAX_ACTIVATION / network.ACTIVATION_SCALE
# Adam's decay rates for the gradient and its square. The weights that are played with and saved are
# an exponential moving average of the trained ones.
BETA1, BETA2, EMA_DECAY = 0.9, 0.999, 0.99
# Factors on the learning rate, in the order of `Trainer.layers`. The first layer has a hundred
# inputs active at once, so it takes smaller steps.
LAYER_RATES = (0.4, 1.0, 1.0, 1.0, 1.0, 1.0)
WEIGHT_DECAY = 0.02


@dataclass(frozen=True)
class Examples:
    """A row for each move: its one-hot features, the rating to add to, and the target outcome."""

    features: sparse.csr_array
    bases: Array
    outcomes: Array

    def __getitem__(self, rows: Array) -> "Examples":
        return Examples(self.features[rows], self.bases[rows], self.outcomes[rows])


def joined(parts: list[Examples]) -> Examples:
    return Examples(
        sparse.vstack([each.features for each in parts], format="csr"),
        np.concatenate([each.bases for each in parts]),
        np.concatenate([each.outcomes for each in parts]),
    )


def thermometer(features: Features) -> sparse.csr_array:
    """A matrix from one-hot rows to the inputs that are really trained.

    A numeric feature gets a thermometer code, so a rare value learns from its neighbours. The
    matrix is multiplied into the first layer when the network is saved.
    """
    blocks = []
    for feature in features.declared:
        span = int(feature.most - feature.least)
        if feature.is_ordered:
            count = min(span, max(10, span // 6))
            along = np.linspace(0, count, span + 1)[:, None]
            blocks.append(np.clip(along - np.arange(count), 0, 1))
        else:
            blocks.append(np.eye(span + 1))
    matrix = sparse.csr_array(sparse.block_diag(blocks), dtype=np.float32)
    matrix.eliminate_zeros()
    return matrix


class Trainer:
    def __init__(
        self, features: Features, wide: int, narrow: int, rng: np.random.Generator
    ) -> None:
        self.thermometer = thermometer(features)
        inputs = self.thermometer.shape[1]
        self.centre = np.zeros(inputs, np.float32)
        # Each layer's weights, then its bias.
        layers = [
            *(rng.normal(0, 0.04, (inputs, wide)), np.full(wide, 0.1)),
            *(rng.normal(0, wide**-0.5, (wide, narrow)), np.full(narrow, 0.1)),
            *(rng.normal(0, 0.03, narrow), np.zeros(1)),
        ]
        self.layers = [each.astype(np.float32) for each in layers]
        self.average = [each.copy() for each in self.layers]
        self._moments = [np.zeros_like(each) for each in self.layers]
        self._squares = [np.zeros_like(each) for each in self.layers]
        self._steps = 0

    def centre_on(self, examples: Examples) -> None:
        """Inputs that average zero are learnt from much faster."""
        self.centre = (examples.features.mean(axis=0) @ self.thermometer).astype(np.float32)

    def step(self, batch: Examples, rate: float) -> float:
        """Returns the mean squared error before the step."""
        error, gradients = self._loss_and_gradients(batch)
        self._steps += 1
        warm_up = min(1.0, self._steps / 200) * (1 - BETA2**self._steps) ** 0.5
        for index, layer in enumerate(self.layers):
            moment, square = self._moments[index], self._squares[index]
            moment += (1 - BETA1) * (gradients[index] - moment)
            # Keeps a dead unit's moments from becoming denormal floats, which are slow.
            moment += 1e-20
            square += (1 - BETA2) * (gradients[index] ** 2 + 1e-14 - square)
            layer -= (
                rate
                * warm_up
                * (LAYER_RATES[index] * moment / np.sqrt(square) + WEIGHT_DECAY * layer)
            )
            self.average[index] += (1 - EMA_DECAY) * (layer - self.average[index])
        return error

    def _loss_and_gradients(self, batch: Examples) -> tuple[float, list[Array]]:
        first, first_bias, second, second_bias, third, third_bias = self.layers
        wide = batch.features @ (self.thermometer @ first) + (first_bias - self.centre @ first)
        wide = np.clip(wide, 0, MAX_ACTIVATION)
        narrow = np.maximum(wide @ second + second_bias, 0)
        rating = narrow @ third + third_bias + batch.bases
        flatness = (1 + rating * rating) ** -0.5
        miss = rating * flatness - batch.outcomes
        at_rating = miss * flatness**3 / len(miss)
        at_narrow = np.outer(at_rating, third) * (narrow > 0)
        at_wide = (at_narrow @ second.T) * ((wide > 0) & (wide < MAX_ACTIVATION))
        at_bias = at_wide.sum(axis=0)
        at_first = self.thermometer.T @ (batch.features.T @ at_wide) - np.outer(
            self.centre, at_bias
        )
        return float(np.mean(miss * miss)), [
            *(at_first, at_bias),
            *(wide.T @ at_narrow, at_narrow.sum(axis=0)),
            *(at_rating @ narrow, at_rating.sum(keepdims=True)),
        ]

    def quantized(self) -> tuple[list[int], list[int], list[int]]:
        """The three matrices that `Network` takes."""
        first, first_bias, second, second_bias, third, third_bias = self.average
        # The integer network rounds activations down, so add half a step to round to the nearest.
        first_bias = first_bias - self.centre @ first + 0.5 / network.ACTIVATION_SCALE
        return (
            _quantize(np.vstack([self.thermometer @ first, first_bias]), network.SCALE),
            _quantize(np.vstack([second, second_bias]), network.WEIGHT_SCALE),
            _quantize(np.append(third, third_bias), network.SCALE),
        )


def _quantize(weights: Array, scale: int) -> list[int]:
    numbers: list[int] = np.rint(weights * scale).astype(int).ravel().tolist()
    return numbers
