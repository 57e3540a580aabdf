"""A deck's test is bounded, and claims no more than its games show."""

import random
from collections import Counter, defaultdict

import pytest

from fireside.core.errors import InputError
from fireside.workshop import trials
from fireside.workshop.findings import STYLES, report
from fireside.workshop.shapes import BatchToPlay, Progress
from tests.workshop.drafts import ROAST, ROOF, card, draft, rules_of


@pytest.fixture
def run(monkeypatch):
    """Plays a test of so many games to its end, however slow the machine."""

    def play(box, rules, games, seconds=1000):
        monkeypatch.setattr(trials, "MAX_GAMES", games)
        monkeypatch.setattr(trials, "TEST_SECONDS", 10**6)
        batches = [trials.play_batch(box, BatchToPlay(rules=rules, players=2), seconds)]
        while batches[-1]["report"] is None:
            asked = BatchToPlay(rules=rules, players=2, progress=batches[-1]["progress"])
            batches.append(trials.play_batch(box, asked, seconds))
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


def test_a_deck_with_no_chocolate_is_scoreless_and_its_topping_is_dead(run):
    made = draft(card("Topping", bonus="3"), hand_size="3", swap_limit="1", idle_rounds="1")
    for basic, count in zip(made.cards, "90901", strict=False):
        basic.count = count
    made.house_rules["long_night"] = True
    broken = titles(run(ROAST, rules_of(made), 200)[-1]["report"], "broken")
    assert {"Too many scoreless games", "A dead card: Topping"} <= set(broken)


def test_a_game_that_goes_on_and_on_is_cut_off(run, monkeypatch):
    monkeypatch.setattr(trials, "MAX_MOVES", 10)
    assert titles(run(ROOF, {}, 4)[-1]["report"], "broken") == ["Too many endless games"]


def test_stopping_at_once_claims_nothing():
    batch = trials.play_batch(ROAST, BatchToPlay(rules={}, players=2, stop=True))
    assert (batch["done"], batch["report"]["findings"]) == (1, [])


@pytest.mark.parametrize("made_up", [{"moves": [999_999]}, {"seen": {"hard.ties": [[1, 10**6]]}}])
def test_progress_from_elsewhere_is_refused(made_up):
    progress = Progress(**{"games": 1, "seconds": 0, "moves": [], "seen": {}} | made_up)
    with pytest.raises(InputError, match="start the test again"):
        trials.play_batch(ROAST, BatchToPlay(rules={}, players=2, progress=progress))


def test_a_few_games_settle_nothing():
    found = report(seen_with(5, (0.8, 0.8), used=(0, 0)), 2, {"used": "Rare"})
    assert titles(found, "broken") == []
    assert {"Scoreless games", "Seats", "Dead cards"} <= set(titles(found, "unsure"))


def test_a_fault_is_the_decks_only_if_both_bots_show_it():
    both = report(seen_with(500, (0.7, 0.7), used=(0, 0.01)), 2, {"used": "Dud"})
    assert titles(both, "broken") == ["An unfair seat", "A dead card: Dud"]
    assert both["findings"][0]["text"].startswith("Whoever plays first wins too often: 70%")
    one = report(seen_with(500, (0.7, 0.5), used=(0, 0.6)), 2, {"used": "Dud"})
    assert (titles(one, "broken"), titles(one, "unsure")) == ([], ["Seats"])


def test_a_deck_that_is_only_just_good_enough_is_seldom_called_broken():
    chance = random.Random(1)

    def luck(share):
        return [sum(chance.random() < share for _ in range(100)) / 100 for _ in STYLES]

    decks = [seen_with(100, luck(0.53), scoreless=luck(0.03), used=luck(0.1)) for _ in range(100)]
    assert sum(bool(titles(report(seen, 2, {"used": "A"}), "broken")) for seen in decks) <= 5
