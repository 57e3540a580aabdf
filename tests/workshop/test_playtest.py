"""A deck's test is bounded, and claims no more than its games show."""

import random
import subprocess
import sys
from collections import Counter, defaultdict

import pytest

from fireside import lab
from fireside.core.errors import InputError
from fireside.lab.experiments.totals import MatchTotals
from fireside.workshop import playtest
from fireside.workshop.findings import STYLES, report
from fireside.workshop.shapes import BatchToPlay, Progress
from tests.workshop.drafts import ROAST, ROOF, card, draft, rules_of


@pytest.fixture
def run(monkeypatch):
    """Plays a test of so many games to its end, however slow the machine."""

    def play(box, rules, games, seconds=1000):
        monkeypatch.setattr(playtest, "MAX_GAMES", games)
        monkeypatch.setattr(playtest, "TEST_SECONDS", 10**6)
        batches = [playtest.play_batch(box, BatchToPlay(rules=rules, players=2), seconds)]
        while batches[-1]["report"] is None:
            asked = BatchToPlay(rules=rules, players=2, progress=batches[-1]["progress"])
            batches.append(playtest.play_batch(box, asked, seconds))
        return batches

    return play


def titles(found, verdict):
    return [finding["title"] for finding in found["findings"] if finding["verdict"] == verdict]


def seen_with(games, first_wins, **shares):
    """Two players' games, with so many for each style. Shares are by style."""
    seen = defaultdict(Counter)
    for place, style in enumerate(STYLES):
        wins = round(games * first_wins[place])
        seen[f"{style}.seat.0.win_rate"].update({2: wins, 0: games - wins})
        seen[f"{style}.seat.1.win_rate"].update({0: wins, 2: games - wins})
        seen[f"{style}.turns"].update({20: games - 1, 22: 1})
        for key, share in ({"endless": (0, 0), "scoreless": (0, 0)} | shares).items():
            key = key.replace("_", ".")
            times = round(games * share[place])
            seen[f"{style}.{key}"].update({1: times, 0: games - times})
    return seen


@pytest.mark.parametrize("box", [ROAST, ROOF], ids=["roast", "roof"])
def test_where_the_batches_fall_changes_nothing(box, run):
    rules = {"packs": 1} if box is ROAST else {"tiles_per_symbol": 1, "card_values": [1, 2, 3]}
    [whole], by_moves = run(box, rules, 2), run(box, rules, 2, seconds=0)
    assert [len(batch["progress"].moves) for batch in by_moves[:3]] == [1, 2, 3]
    assert by_moves[-1]["progress"].seen == whole["progress"].seen
    assert by_moves[-1]["report"] == whole["report"]


@pytest.mark.parametrize(
    ("counts", "hand_size", "cause"),
    [
        ("90901", "6", "The deck has no Chocolate, so nobody can make a s’more."),
        ("90001", "3", "The deck has no Chocolate or Gram, so"),
        ("09901", "6", "The deck has no Mallow, so"),
        ("99901", "1", "A hand of one card cannot hold both foods"),
    ],
)
def test_a_deck_that_can_make_no_smore_is_told_so_and_nothing_else(run, counts, hand_size, cause):
    made = draft(hand_size=hand_size)
    for basic, count in zip(made.cards, counts, strict=True):
        basic.count = count
    [batch] = run(ROAST, rules_of(made), 200)
    [finding] = batch["report"]["findings"]
    assert finding["text"].startswith(cause)


@pytest.mark.parametrize("finish_round", [False, True], ids=["over at once", "endless"])
def test_a_looping_card_is_blamed_and_no_other(run, monkeypatch, finish_round):
    monkeypatch.setattr(playtest, "MAX_MOVES", 100)
    made = draft(card("Whirl", "30", draw="3", actions="2"), card("Wall", guard=""))
    made.house_rules["finish_round"] = finish_round
    found = run(ROAST, rules_of(made), 20)[-1]["report"]
    assert [finding["title"] for finding in found["findings"]] == [
        "A card that loops: Whirl",
        "Other checks are held back",
    ]


@pytest.mark.parametrize(("bonus", "decides"), [("20", True), ("2", False)])
def test_a_bonus_decides_games_only_if_it_makes_winners_of_losers(run, bonus, decides):
    made = draft(card("Gold", bonus=bonus), **{"fires_to_end.2": "2"})
    found = run(ROAST, rules_of(made), 250)[-1]["report"]
    assert ("A card that decides the game: Gold" in titles(found, "broken")) == decides
    assert any("decide" in finding["title"] for finding in found["findings"]) == decides


def test_scoreless_games_are_not_also_counted_as_ties_and_dead_cards():
    seen = seen_with(500, (0.5, 0.5), scoreless=(0.9, 0.9), ties=(0.9, 0.9), used_dud=(0, 0))
    assert titles(report(seen, 2, {"dud": "Dud"}), "broken") == ["Too many scoreless games"]


def test_a_game_that_goes_on_and_on_is_cut_off(run, monkeypatch):
    monkeypatch.setattr(playtest, "MAX_MOVES", 10)
    assert titles(run(ROOF, {}, 4)[-1]["report"], "broken") == ["Too many endless games"]


def test_stopping_at_once_claims_nothing():
    batch = playtest.play_batch(ROAST, BatchToPlay(rules={}, players=2, stop=True))
    assert (batch["done"], batch["report"]["findings"]) == (1, [])


@pytest.mark.parametrize("made_up", [{"moves": [999_999]}, {"seen": {"hard.ties": [[1, 10**6]]}}])
def test_progress_from_elsewhere_is_refused(made_up):
    progress = Progress(**{"games": 1, "seconds": 0, "moves": [], "seen": {}} | made_up)
    with pytest.raises(InputError, match="start the test again"):
        playtest.play_batch(ROAST, BatchToPlay(rules={}, players=2, progress=progress))


def test_a_few_games_settle_nothing():
    found = report(seen_with(5, (0.8, 0.8), used_dud=(0, 0)), 2, {"dud": "Rare"})
    assert titles(found, "broken") == []
    assert {"Scoreless games", "Seats", "Dead cards"} <= set(titles(found, "unsure"))


def test_a_fault_is_the_decks_only_if_both_bots_show_it():
    both = report(seen_with(500, (0.7, 0.7), used_dud=(0, 0.01)), 2, {"dud": "Dud"})
    assert titles(both, "broken") == ["An unfair seat", "A dead card: Dud"]
    assert both["findings"][0]["text"].startswith("Seat 1 in playing order wins too often: 70%")
    one = report(seen_with(500, (0.7, 0.5), used_dud=(0, 0.6)), 2, {"dud": "Dud"})
    assert (titles(one, "broken"), titles(one, "unsure")) == ([], ["Seats"])


def test_a_deck_that_is_only_just_good_enough_is_seldom_called_broken():
    chance = random.Random(1)

    def luck(share):
        return [sum(chance.random() < share for _ in range(100)) / 100 for _ in STYLES]

    decks = [
        seen_with(100, luck(0.53), scoreless=luck(0.03), used_dud=luck(0.1)) for _ in range(100)
    ]
    assert sum(bool(titles(report(seen, 2, {"dud": "A"}), "broken")) for seen in decks) <= 5


@pytest.mark.parametrize(("first_wins", "unfair"), [(0.525, False), (0.55, True), (0.45, True)])
def test_the_lab_and_the_workshop_call_the_same_seats_unfair(first_wins, unfair):
    # So many games that even the smallest of these edges is certain.
    games, key = 10_000, "seat.{}.win_rate".format
    seen = seen_with(games // 2, (first_wins, first_wins))
    totals = MatchTotals(lab.Match(lab.Variant.of("roof"), STYLES, games))
    for game in range(games):
        won = game < games * first_wins
        totals.ratios[key(0)].add(won, 1)
        totals.ratios[key(1)].add(not won, 1)
    assert all(totals.seat_biases(tolerance=0))
    assert any(totals.seat_biases()) == unfair
    assert ("An unfair seat" in titles(report(seen, 2, {}), "broken")) == unfair


def test_the_playtest_loads_without_numpy_as_it_must_in_a_browser():
    code = "import sys, fireside.workshop.playtest; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
