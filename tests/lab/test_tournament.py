import itertools
import json
import shlex

import pytest

import fireside
from fireside import lab
from fireside.lab.playing.entrants import make_entrant
from tests.lab.running import BRIEF, brief_match, refusal, run

QUICK = ["tournament", "roast", "--set", "packs=1", "--set", "cards.fire.extra=4", "--workers", 1]


def contest(bots, games, **options):
    rules = lab.Variant.of("roast", BRIEF["roast"])
    return lab.Contest(rules, tuple(bots.split(",")), games, **options)


def untimed(result):
    return result | {"bots": [bot | {"seconds_a_decision": None} for bot in result["bots"]]}


def test_results_do_not_depend_on_the_workers():
    entries = contest("easy,tests.lab.bots:Remembers,medium", 12, seed=3)
    one, two = (untimed(lab.tournament(entries, workers=n).to_dict()) for n in (1, 2))
    assert one == two


@pytest.mark.parametrize(("players", "games"), [(2, 36), (3, 72)])
def test_a_pairing_is_the_match_that_simulate_plays(players, games):
    told = []
    entries = contest("medium,easy,random", 11, players=players)
    result = lab.tournament(entries, workers=1, progress=told.append)
    assert result.games == entries.total_games == sum(told) == games
    match = brief_match("roast", "medium" + ",random" * (players - 1), 12)
    medium, random, *_ = lab.simulate(match, workers=1).to_dict()["bots"]
    assert result.records[0, 2].win_rate().fields("win_rate").items() <= medium.items()
    if players == 2:
        assert result.records[2, 0].win_rate().value == random["win_rate"]
        lead = random["mean_score"] - medium["mean_score"]
        assert result.records[2, 0].lead().value == pytest.approx(lead)


def test_each_bot_is_charged_for_its_own_decisions(monkeypatch):
    ticks = itertools.count()
    monkeypatch.setattr("time.process_time", lambda: next(ticks))
    monkeypatch.setattr(
        "tests.lab.bots.First.choose", lambda _, seen: (next(ticks), seen.legal_moves()[0])[1]
    )
    result = lab.tournament(contest("easy,tests.lab.bots:First", 3, players=3), workers=1)
    assert [result.seconds_a_decision(bot) for bot in (0, 1)] == [1, 2]


def test_ctrl_c_keeps_only_the_deals_that_every_pairing_finished():
    def stop_after(count):
        calls = itertools.count(1)

        def progress(games):
            if next(calls) == count:
                raise KeyboardInterrupt

        entries = contest("easy,random,medium", 100)
        return untimed(lab.tournament(entries, workers=1, progress=progress).to_dict())

    shorter = lab.tournament(contest("easy,random,medium", 4), workers=1).to_dict()
    assert stop_after(8) == untimed(shorter) | {"interrupted": True}
    assert [bot["rating"] for bot in stop_after(1)["bots"]] == [None] * 3


def test_each_bot_has_its_own_options():
    assert [make_entrant(name, 0, 3).effort for name in ("hard", " Hard @ Effort = .5")] == [3, 0.5]
    bot = make_entrant("tests.lab.bots:Tuned@depth=2@rate=1e-3@bold=True@file=C:\\a=b.pt", 7, 1)
    assert bot.seed == 7
    assert bot.options == {"depth": 2, "rate": 0.001, "bold": True, "file": "C:\\a=b.pt"}


def test_a_bot_is_entered_by_name_since_workers_make_their_own():
    with pytest.raises(fireside.InputError, match="a level or 'module:Class', not RandomBot"):
        lab.Contest(lab.Variant.of("roof"), ("easy", fireside.make_bot("random"))).check()


def test_the_summary_ranks_the_bots_within_80_columns(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    words = ["roof", "--set", "tiles_per_symbol=2", "--games", 20, "--workers", 1]
    out = run(capsys, "tournament", *words, "--bots", "tests.lab.bots:First,medium")
    for part in ("medium is clearly the strongest.", " 1 medium ", " or less", "100.0%", " ms"):
        assert part in out
    assert max(map(len, out.splitlines())) <= 80


def test_a_bot_named_twice_is_numbered_and_the_first_is_the_anchor_without_medium(capsys):
    result = json.loads(run(capsys, *QUICK, "--bots", "random,easy,easy", "--games", 2, "--json"))
    assert [bot["name"] for bot in result["bots"]] == ["random", "easy #1", "easy #2"]
    assert (result["anchor"], result["bots"][0]["rating"]) == ("random", 0)


def test_a_bot_that_fails_comes_with_a_command_that_repeats_it():
    message = refusal(*QUICK, "--bots", "easy,hard@effort=0,tests.lab.bots:SometimesRaises")
    assert "SometimesRaises' in seat" in message
    assert refusal(*shlex.split(message.splitlines()[-1])[1:], "--workers", 1) == message


@pytest.mark.parametrize(
    ("option", "value", "message"),
    [
        ("--bots", "easy", "2 to 24 bots, not 1"),
        ("--bots", "easy," * 25, "2 to 24 bots, not 25"),
        ("--bots", "easy,medium,hrad@effort=1", "did you mean 'hard'"),
        ("--bots", "easy,medium@effort=1", "takes no options"),
        ("--bots", "easy,hard@depth=1", "takes only effort"),
        ("--bots", "easy,hard@0.5", "as in hard@effort=0.5"),
        ("--bots", "easy,hard:effort=0.5", "as in hard@effort=0.5"),
        ("--bots", "easy,tests.lab.bots:Tuned@depth=1,rate=2", "as in hard@effort=0.5"),
        ("--bots", "easy,hard@effort=lots", "must be a number"),
        ("--bots", "easy,hard@effort=nan", "effort must be from 0"),
        ("--bots", "easy,hard@effort=1@EFFORT=2", "twice"),
        ("--bots", "easy,tests.lab.bots:Remembers@depth=1", "argument 'depth'"),
        ("--bots", "easy,tests.lab.bots:Tuned@seed=1", "cannot set a seed"),
        ("--players", 0, "players"),
        ("--players", 10**12, "players"),
        ("--games", 0, "play 1 to"),
    ],
)
def test_bad_input_is_refused(option, value, message):
    assert message in refusal(*QUICK, option, value)
