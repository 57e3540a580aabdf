"""A program that reads what a released version printed can read what is printed today."""

import json
from pathlib import Path

import pytest

from tests.lab.running import run

FIXTURES = Path(__file__).with_name("fixtures")
# Wording may change, and times differ from run to run.
FREE_TO_CHANGE = {"label", "seconds_a_decision"}


def fixture_for(command):
    return json.loads((FIXTURES / f"{command}_version_1.json").read_text(encoding="utf-8"))


def values_by_path(data, path=()):
    if isinstance(data, dict | list) and data:
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from values_by_path(value, (*path, key))
    else:
        yield path, type(data) if path[-1] in FREE_TO_CHANGE else data


@pytest.mark.parametrize("command", ["compare", "worth", "tournament"])
def test_the_json_has_every_field_and_figure_of_version_1(command, capsys):
    # The bots are the tests' own, so the games are the same in every release.
    kept = fixture_for(command)
    today = dict(values_by_path(json.loads(run(capsys, *kept["command"].split(), "--workers", 1))))
    for path, value in values_by_path(kept["output"]):
        expected = pytest.approx(value, abs=1e-6) if isinstance(value, float) else value
        assert today[path] == expected, path


@pytest.mark.parametrize("game", ["roast", "roof"])
def test_the_json_and_the_csv_keep_the_shape_of_version_1(game, capsys):
    fixture = fixture_for("simulate")[game]
    words = ["simulate", game, "--bots", "random,random", "--games", 1, "--workers", 1]
    result = json.loads(run(capsys, *words, "--json"))
    assert result["version"] == 1
    assert set(fixture["json"]) <= set(paths_in(result))
    released = fixture["csv"].split(",")
    columns = run(capsys, *words, "--csv", "-").splitlines()[0].split(",")
    assert columns[: len(released)] == released, "a new measure's column must come last"


def paths_in(data, prefix=""):
    for key, value in (data[0] if isinstance(data, list) else data).items():
        yield prefix + key
        if key in ("bots", "seats", "ladder", "odd_games", "shortest", "measures", "turns"):
            yield from paths_in(value, f"{prefix}{key}/") if not isinstance(value, int) else ()
