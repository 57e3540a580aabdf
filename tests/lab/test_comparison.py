import json
import random
from pathlib import Path

import pytest

from fireside import lab
from fireside.hooks.measures import Measure, Topic
from fireside.lab.experiments.comparison import Finding, PairedMatches, judge, measured_in
from fireside.lab.statistics.estimates import Difference, bonferroni
from tests.lab.running import ONE_TURN, TWO_TURNS, brief_match, refusal, run


def alarms(findings):
    return {f.key: f.verdict for f in findings if f.verdict is not lab.Verdict.UNKNOWN}


def judged(pairs, confidence=0.95):
    sums = Difference()
    for before, after in pairs:
        sums.add((before, 1), (after, 1))
    blank = Finding("x", Topic("", []), Measure("x", ""), None, None)
    return judge(blank, sums, sums.deals, confidence)


def test_rules_against_themselves_raise_false_alarms_no_more_often_than_stated():
    # Drawing both sides from one pool of real games gives 200 comparisons for the price of four.
    match = brief_match("roast", "easy,easy", 400, paired=False)
    pool = [match.play_deal(deal) for deal in range(match.deals)]
    topics, chooser = measured_in(match), random.Random(1)
    corrected = uncorrected = 0
    for _ in range(200):
        paired = PairedMatches([match, match], [topics, topics])
        drawn = chooser.sample(pool, 100)
        for pair in zip(drawn[:50], drawn[50:], strict=True):
            paired.add(list(pair))
        corrected += bool(alarms(paired.findings(0, bonferroni(paired.claims()))))
        uncorrected += bool(alarms(paired.findings(0, 0.95)))
    assert corrected <= 0.05 * 200
    assert uncorrected > 0.4 * 200


def test_independent_seeds_play_different_games_and_the_same_seeds_the_same():
    match = brief_match("roast", "easy,random", 80)
    [same], [apart] = (
        lab.compare(match, [match.variant], independent=independent, workers=1).findings
        for independent in (False, True)
    )
    assert not any(finding.difference or finding.more_games for finding in same[:12])
    assert sum(bool(finding.difference) for finding in apart) > 25
    assert alarms(same) == alarms(apart) == {}


def test_a_planted_imbalance_is_found():
    rules = lab.Variant.of("roof", TWO_TURNS)
    match = lab.Match(rules, ("easy", "easy"), 200, paired=False)
    found = alarms(lab.compare(match, [rules.having(ONE_TURN)], workers=1).findings[0])
    assert found["seat.0.win_rate"] == "higher"
    assert found["seat.1.win_rate"] == found["turns"] == "lower"


def test_the_games_asked_for_are_enough_to_settle_a_difference_of_the_size_seen():
    chooser = random.Random(2)
    first = judged([(50, 50 + step) for step in (-9, 11) * 20])
    assert (first.verdict, first.more_games) == ("can't tell yet", 810)
    games = 40 + first.more_games
    verdicts = [
        judged((50, 50 + chooser.choice((-9, 11))) for _ in range(games)).verdict
        for _ in range(100)
    ]
    assert 70 <= verdicts.count("higher") <= 95


def test_a_handful_of_deals_settles_nothing_however_alike_they_are():
    finding = judged([(0, 9)] * 10)
    assert (finding.verdict, finding.more_games) == ("can't tell yet", 20)
    assert judged([(0, 9)] * 30).verdict == "higher"


def test_results_are_identical_whatever_the_workers():
    match = brief_match("roof", "easy,random", 4)
    variants = match.variant.sweep("draws = 3..4")
    one, three = (
        lab.compare(match, variants, lab.rungs(match, games=2), workers=workers).to_dict()
        for workers in (1, 3)
    )
    assert one == three
    assert "ladder.medium.bot.0.win_rate" in one["variants"][1]["measures"]


def test_two_files_are_compared_in_words(tmp_path, capsys, monkeypatch):
    # A long path would be wrapped across lines.
    monkeypatch.chdir(tmp_path)
    before, after = Path("old.toml"), Path("[bold]new.toml")
    before.write_text("packs = 1")
    after.write_text("packs = 1\nlong_night = true\n[cards.blaze]\nper_pack = 0")
    options = ["--games", 60, "--ladder", "off", "--workers", 1]
    text = " ".join(run(capsys, "compare", "roast", before, after, *options).split())
    assert "[bold]new.toml" in text
    assert "higher (+" in text
    assert "can't tell yet: about" in text
    assert "correlation" in text
    assert "Blaze" not in text


def test_a_sweep_sets_each_other_value_against_the_starting_rules(tmp_path, capsys):
    (tmp_path / "small.toml").write_text("tiles_per_symbol = 1")
    words = ["compare", "roof", tmp_path / "small.toml", "--sweep", "draws=1,2,3,3", "--json"]
    result = json.loads(run(capsys, *words, "--games", 2, "--workers", 1))
    assert result["baseline"]["rules"] == {"tiles_per_symbol": 1}
    assert [variant["rules"]["draws"] for variant in result["variants"]] == [1, 3]


CAMPOUT = {"preset": "campout"}


@pytest.mark.parametrize(
    ("words", "sides"),
    [
        ("--set sticks=3", [{}, {"sticks": 3}]),
        ("--preset Campout", [{}, CAMPOUT]),
        ("--sweep preset=classic,campout", [{}, CAMPOUT]),
        ("--preset campout --set sticks=3", [CAMPOUT, CAMPOUT | {"sticks": 3}]),
        ("mine.toml", [CAMPOUT, CAMPOUT | {"actions": 1}]),
        (
            "mine.toml --set sticks=3",
            [CAMPOUT | {"sticks": 3}, CAMPOUT | {"sticks": 3, "actions": 1}],
        ),
        ("--set sticks=3 --sweep actions=1", [{"sticks": 3}, {"sticks": 3, "actions": 1}]),
        ("--sweep sticks=3 --sweep Sticks=4", [{}, {"sticks": 3}, {"sticks": 4}]),
        (
            "--sweep sticks=3,4 --sweep hand_size=6,7",
            [
                {},
                {"sticks": 3, "hand_size": 6},
                {"sticks": 3},
                {"sticks": 4, "hand_size": 6},
                {"sticks": 4},
            ],
        ),
    ],
)
def test_files_presets_settings_and_sweeps_combine(words, sides, tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.toml").write_text('preset = "campout"\nactions = 1')
    quick = ["--games", 1, "--bots", "random,random", "--ladder", "off", "--json"]
    result = json.loads(run(capsys, "compare", "roast", *words.split(), *quick))
    assert [side["rules"] for side in (result["baseline"], *result["variants"])] == sides


def test_a_preset_never_silently_replaces_a_file_or_gives_way_to_one(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text("sticks = 3")
    assert lab.Variant.of("roast", path, "campout").changes() == CAMPOUT | {"sticks": 3}
    assert "--preset" in refusal("simulate", "roast", "--rules", path, "--set", "preset=campout")
    path.write_text('preset = "little"')
    assert "build on the preset 'little'" in refusal(
        "compare", "roast", path, "--preset", "campout"
    )
    assert "already uses that file" in refusal("compare", "roast", path, "--html", path)


@pytest.mark.parametrize(
    ("setting", "key", "values"),
    [
        ("Hand Limit = 5 .. 7", "hand_limit", [5, 6, 7]),
        ("cross_gaps=True, false", "cross_gaps", [True, False]),
        ("card_values=[1,2],[3]", "card_values", [[1, 2], [3]]),
    ],
)
def test_a_sweeps_values_are_written_as_in_a_rules_file(setting, key, values):
    variants = lab.Variant.of("roof").sweep(setting)
    assert [json.loads(variant.settings)[key] for variant in variants] == values


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "give two rules files"),
        (["a", "b", "--sweep", "packs=1"], "give two rules files"),
        (["missing.toml"], "cannot read 'missing.toml'"),
        (["--sweep", "hand_sise=5,6"], "did you mean 'hand_size'"),
        (["--sweep", "hand_size"], "key=value"),
        (["--sweep", "hand_size=five"], "cannot read 'five'"),
        (["--sweep", "hand_size=1..999999999"], "1 to 20 values"),
        (["--sweep", "hand_size=7"], "already have that value"),
        (["--sweep", "packs=1,2", "--bots", "easy," * 8], "with 'packs=1': too few cards"),
        (["--sweep", "packs=1..20", "--sweep", "hand_size=1..6"], "120 combinations"),
        (["--sweep", "preset=little", "--set", "packs=9"], "would replace packs=9"),
        (["--sweep", "packs=1", "--html", "."], "it is a folder"),
    ],
)
def test_bad_input_is_refused_with_its_cause(words, message):
    assert message in refusal("compare", "roast", *words)
