"""`tools/train.py`, at a size that takes moments."""

import importlib
from importlib.resources import files
from pathlib import Path

import numpy as np
import pytest

import fireside
from fireside import games
from fireside.hooks.network_strategy import expected
from fireside.neural.network import Evaluator, Network
from fireside.neural.network_file import read_matrices, write_network

pytestmark = pytest.mark.training


@pytest.fixture
def train(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "tools")
    train = importlib.import_module("train")
    train.torch.set_num_threads(1)
    for name, value in {"MOVES_A_ROUND": 50, "BATCH": 32, "STEPS_A_ROUND": 5}.items():
        monkeypatch.setattr(train, name, value)
    return train


def test_fitting_lessens_the_error_and_the_whole_numbers_play_as_it_was_fitted(train):
    editions = [edition for edition, _ in train.editions(games.find("roast"), "classic")]
    rng = train.random.Random(0)
    train.torch.manual_seed(0)
    small, large = (train.SelfPlay(edition, rng) for edition in (editions[2], editions[4]))
    features = large.network_strategy.features
    model = train.Model(features, 96, 21)
    network = Network(*model.quantized())
    choices = [
        each for table in (small, large) for each in train.self_play({table: 1}, network, 30, 0.1)
    ]
    assert len({len(each.rows) for each in choices}) == 2
    examples = train.examples_of(choices, len(choices[-1].rows) // train.ROW_BYTES, features.size)
    model.centre_on(examples)
    trainer = train.Trainer(model, 0.0)
    errors = [trainer.step(examples, 1e-3) for _ in range(200)]
    assert errors[-1] < errors[0] / 10

    network = Network(*model.quantized())
    for choice, fitted in zip(choices, model(examples).tolist(), strict=True):
        features.rows.size = 0
        for row in np.frombuffer(choice.rows, np.int64).tolist():
            features.rows.add(row)
        rating = choice.base + Evaluator(network).rate(features.rows)
        assert expected(rating) == pytest.approx(fitted, abs=0.02)


def test_a_seed_gives_the_same_network_again(train):
    def trained(seed):
        recipe = train.Recipe(2, 0, wide=12, narrow=6)
        *_, (model, _) = train.train(games.find("roast"), "little", recipe, seed)
        return write_network(*model.quantized())

    assert trained(1) == trained(1) != trained(2)


def test_refining_starts_from_the_very_network_and_learns_the_gaps_between_moves(train):
    refining = importlib.import_module("refining")
    edition = fireside.new_game("roast", 3, 0, rules={"preset": "little"}).edition
    _, matrices = read_matrices(
        files("fireside.games.roast.bot").joinpath("little.network").read_bytes()
    )
    table = refining.SearchPlay(edition, Network(*matrices), train.random.Random(0))
    found, features = table.play(), table.guide.features
    examples = train.examples_of(found, len(found[0].rows) // train.ROW_BYTES, features.size)
    model = train.Model.resumed(features, matrices)
    model.centre_on(examples)
    assert model.quantized() == matrices

    def means(values):
        return values.view(-1, refining.SIBLINGS).mean(1).tolist()

    assert means(examples.outcomes) == pytest.approx(means(model(examples)), abs=0.02)
    trainer = train.Trainer(model, 0.0, refining.sibling_loss)
    errors = [trainer.step(examples, 1e-3) for _ in range(100)]
    assert errors[-1] < errors[0] / 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("roof campout", "roof has no preset called campout"),
        ("roof classic --refining-rounds 1", "cannot be refined"),
        ("roast little --rounds 0", "--rounds must be at least 1"),
        ("roast little --refine missing", "missing"),
        ("roast little --refine junk", "must begin with"),
        ("roast campout --refine little", "other features"),
        ("roast little --refine little --refining-rounds 0", "at least 1"),
        ("roast little --refine little --rounds 1", "not allowed with"),
    ],
)
def test_a_bad_command_is_refused_before_anything_is_written(
    train, arguments, cause, tmp_path, monkeypatch, capsys
):
    network = files("fireside.games.roast.bot").joinpath("little.network").read_bytes()
    (tmp_path / "little").write_bytes(network)
    (tmp_path / "junk").write_text("junk")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.argv", ["train.py", *arguments.split(), "--out", "new"])
    with pytest.raises(SystemExit):
        train.main()
    assert cause in capsys.readouterr().err
    assert sorted(each.name for each in tmp_path.iterdir()) == ["junk", "little"]
