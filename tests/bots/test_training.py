"""`tools/train.py`, at a size that takes moments."""

import random
from pathlib import Path

import pytest

from fireside.bots.expert import expected
from fireside.neural.network import Evaluator, Network

pytest.importorskip("scipy")
pytest.importorskip("gymnasium")


def test_fitting_lessens_the_error_and_the_whole_numbers_play_as_it_was_fitted(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "tools")
    import fitting
    import numpy as np
    import self_play

    monkeypatch.setattr(self_play, "GAMES_AT_ONCE", 1)
    play = self_play.SelfPlay("roast", 2, {}, random.Random(0))
    features = play.network_strategy.features
    trainer = fitting.Trainer(features, 96, 18, np.random.default_rng(0))
    choices = play.play(Network(*trainer.quantized()), 60, 0.1, True)
    examples = self_play.examples_of(choices, features.size)
    trainer.centre_on(examples)
    errors = [trainer.step(examples, 1e-3) for _ in range(200)]
    assert errors[-1] < errors[0] / 10

    trainer.average = trainer.layers
    evaluator, misses = Evaluator(Network(*trainer.quantized())), []
    for choice in choices:
        features.rows.size = 0
        for row in np.frombuffer(choice.features, np.int64).tolist():
            features.rows.add(row)
        misses.append(expected(choice.base + evaluator.rate(features.rows)) - choice.outcome)
    assert np.mean(np.square(misses)) < errors[0] / 10
