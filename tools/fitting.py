"""`fireside.neural.network` in floating point, and its training with PyTorch."""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from fireside.neural import network
from fireside.neural.features import Features
from fireside.neural.network_file import Matrices

MAX_LEVEL = network.MAX_LEVEL / network.ACTIVATION_SCALE
# The integer network passes on half of each square, so its second layer's weights are doubled.
SECOND_SCALE = 2 * network.WEIGHT_SCALE
# The integer network rounds levels down, so this is added to round them to the nearest.
HALF_STEP = 0.5 / network.ACTIVATION_SCALE
# The most that a second-layer unit's weights may add up to, or its sum could overflow its lane.
MOST_WEIGHT = 7.8
# The first layer has a hundred inputs active at once, so it takes smaller steps.
FIRST_RATE = 0.4
# The weights that are played with and saved are an exponential moving average of the trained ones.
EMA_DECAY = 0.99


@dataclass(frozen=True)
class Examples:
    """For each move: its active rows, the rating to add to, and the target outcome.

    Every move has as many rows as the longest. `Features.size` pads the others.
    """

    rows: Tensor
    bases: Tensor
    outcomes: Tensor

    def __getitem__(self, some: Tensor) -> "Examples":
        return Examples(self.rows[some], self.bases[some], self.outcomes[some])


def joined(parts: list[Examples]) -> Examples:
    return Examples(
        torch.cat([each.rows for each in parts]),
        torch.cat([each.bases for each in parts]),
        torch.cat([each.outcomes for each in parts]),
    )


def thermometer(features: Features) -> Tensor:
    """A matrix from one-hot rows to the inputs that are really trained.

    A numeric feature gets a thermometer code, so a rare value learns from its neighbours. The
    matrix is multiplied into the first layer when the network is saved.
    """
    blocks = []
    for feature in features.declared:
        span = int(feature.most - feature.least)
        if feature.is_ordered:
            count = min(span, max(10, span // 6))
            along = torch.linspace(0, count, span + 1)[:, None]
            blocks.append((along - torch.arange(count)).clamp(0, 1))
        else:
            blocks.append(torch.eye(span + 1))
    padding = torch.zeros(1, 0)
    matrix: Tensor = torch.block_diag(*blocks, padding)
    return matrix.to_sparse()


class Model(nn.Module):
    def __init__(self, features: Features, wide: int, narrow: int) -> None:
        super().__init__()
        self.thermometer = thermometer(features)
        self.padding = int(features.size)
        inputs = self.thermometer.shape[1]
        self.centre = torch.zeros(inputs)
        # Weights for each one-hot row that are not trained, and to which `first` adds.
        self.inherited = torch.zeros(self.padding + 1, wide)
        self.first = nn.Parameter(0.04 * torch.randn(inputs, wide))
        self.first_bias = nn.Parameter(torch.full((wide,), 0.3))
        self.second, self.third = nn.Linear(wide, narrow), nn.Linear(narrow, 1)
        nn.init.constant_(self.second.bias, 0.1)
        nn.init.normal_(self.third.weight, std=0.03)
        nn.init.zeros_(self.third.bias)

    @classmethod
    @torch.no_grad()
    def resumed(cls, features: Features, matrices: Matrices) -> "Model":
        """The inverse of `quantized`."""
        first, second, third = (torch.tensor(each).float() for each in matrices)
        second = second.view(-1, len(third) - 1)
        first = first.view(-1, len(second) - 1) / network.SCALE
        model = cls(features, first.shape[1], second.shape[1])
        model.inherited[:-1] = first[:-1]
        model.first.zero_()
        model.first_bias.copy_(first[-1] - HALF_STEP)
        model.second.weight.copy_(second[:-1].t() / SECOND_SCALE)
        model.second.bias.copy_(second[-1] / network.WEIGHT_SCALE)
        model.third.weight.copy_(third[:-1] / network.SCALE)
        model.third.bias.copy_(third[-1] / network.SCALE)
        return model

    def centre_on(self, examples: Examples) -> None:
        """Inputs that average zero are learnt from much faster."""
        counts = torch.bincount(examples.rows.ravel(), minlength=self.padding + 1)
        self.centre = self.thermometer.t() @ (counts / len(examples.rows))

    def first_layer(self) -> tuple[Tensor, Tensor]:
        """The weights of each one-hot row, and the bias."""
        weights = self.inherited + self.thermometer @ self.first
        return weights, self.first_bias - self.centre @ self.first

    def forward(self, examples: Examples) -> Tensor:
        """The outcomes that it expects."""
        weights, bias = self.first_layer()
        wide = functional.embedding_bag(examples.rows, weights, mode="sum") + bias
        narrow = self.second(wide.clamp(0, MAX_LEVEL).square()).relu()
        rating: Tensor = self.third(narrow)[:, 0] + examples.bases
        return rating * torch.rsqrt(1 + rating * rating)

    @torch.no_grad()
    def quantized(self) -> Matrices:
        """The three matrices that `Network` takes."""
        weights, bias = self.first_layer()
        bias += HALF_STEP
        second = self.second.weight.t() * SECOND_SCALE, self.second.bias * network.WEIGHT_SCALE
        return (
            _rounded(torch.vstack([weights[: self.padding], bias]) * network.SCALE),
            _rounded(torch.vstack(second)),
            _rounded(torch.cat([self.third.weight[0], self.third.bias]) * network.SCALE),
        )


def _rounded(weights: Tensor) -> list[int]:
    numbers: list[int] = weights.round().int().ravel().tolist()
    return numbers


class Trainer:
    def __init__(
        self,
        model: Model,
        weight_decay: float,
        loss: Callable[[Tensor, Tensor], Tensor] = functional.mse_loss,
    ) -> None:
        self.model = model
        self._loss = loss
        self._average = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(EMA_DECAY))
        others = [each for each in model.parameters() if each is not model.first]
        groups = [{"params": [model.first], "share": FIRST_RATE}, {"params": others, "share": 1}]
        self._optimizer = torch.optim.AdamW(groups, weight_decay=weight_decay, fused=True)

    def step(self, batch: Examples, rate: float) -> float:
        """Returns the loss before the step."""
        for group in self._optimizer.param_groups:
            group["lr"] = rate * group["share"]
        error = self._loss(self.model(batch), batch.outcomes)
        self._optimizer.zero_grad()
        error.backward()
        self._optimizer.step()
        with torch.no_grad():
            self.model.second.weight.renorm_(1, 0, MOST_WEIGHT)
        self._average.update_parameters(self.model)
        return error.item()

    @property
    def average(self) -> Model:
        average = self._average.module
        assert isinstance(average, Model)
        return average
