"""`tools/train.py`, at a size that takes moments."""

import random
from pathlib import Path

import pytest

from fireside.bots.expert import expected
from fireside.neural.network import Network, Rater

pytest.importorskip("scipy")
pytest.importorskip("gymnasium")


def test_fitting_lessens_the_error_and_the_whole_numbers_play_as_it_was_fitted(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "tools")
    import fitting
    import numpy as np
    import self_play

    monkeypatch.setattr(self_play, "GAMES_AT_ONCE", 1)
    play = self_play.SelfPlay("roast", 2, {}, random.Random(0))
    facts = play.intuition.facts
    fit = fitting.Fit(facts, 96, 18, np.random.default_rng(0))
    choices = play.play(Network(*fit.whole_numbers()), 60, 0.1, True)
    examples = self_play.examples_of(choices, facts.size)
    fit.centre_on(examples)
    errors = [fit.step(examples, 1e-3) for _ in range(200)]
    assert errors[-1] < errors[0] / 10

    fit.average = fit.layers
    rater, misses = Rater(Network(*fit.whole_numbers())), []
    for choice in choices:
        facts.rows.size = 0
        for row in np.frombuffer(choice.facts, np.int64).tolist():
            facts.rows.add(row)
        misses.append(expected(choice.base + rater.rate(facts.rows)) - choice.outcome)
    assert np.mean(np.square(misses)) < errors[0] / 10
