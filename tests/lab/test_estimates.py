from collections import Counter

import numpy as np
import pytest
from scipy import stats

from fireside.lab.experiments.totals import percentile
from fireside.lab.measures import LeadChanges
from fireside.lab.statistics.estimates import Difference, Ratio, critical_t


def ratio_of(deals):
    ratio = Ratio()
    for amount, out_of in deals:
        ratio.add(int(amount), int(out_of))
    return ratio


@pytest.mark.parametrize(
    ("confidence", "freedom"), [(0.95, 4), (0.95, 30), (0.999, 29), (1 - 0.05 / 3000, 29)]
)
def test_critical_values_agree_with_scipys(confidence, freedom):
    expected = stats.t.ppf((1 + confidence) / 2, freedom)
    assert critical_t(confidence, freedom) == pytest.approx(expected, rel=1e-3)


def test_a_mean_has_students_interval_over_the_deals_and_not_the_games():
    games = np.random.default_rng(1).integers(0, 50, (40, 3))
    interval = ratio_of((deal.sum(), 3) for deal in games).estimate(chance=False).interval
    assert interval == pytest.approx(stats.ttest_1samp(games.mean(1), 0).confidence_interval())


def test_playing_each_deal_four_times_over_makes_an_interval_no_narrower():
    wins = [1] * 30 + [0] * 20
    once = ratio_of((win, 1) for win in wins).estimate(chance=True)
    repeated = ratio_of((4 * win, 4) for win in wins).estimate(chance=True)
    assert repeated.interval == pytest.approx(once.interval)
    wilson = stats.binomtest(30, 50).proportion_ci(method="wilson")
    assert once.interval == pytest.approx(wilson, abs=0.003)


def test_luck_that_cancels_within_a_deal_makes_an_interval_narrower():
    low, high = ratio_of([(1, 2)] * 90 + [(2, 2)] * 10).estimate(chance=True).interval
    alone = stats.binomtest(110, 200).proportion_ci()
    assert 0.5 < low < 0.55 < high
    assert high - low < 0.6 * (alone.high - alone.low)


@pytest.mark.parametrize("chance", [0.01, 0.2, 0.5, 0.97])
def test_intervals_for_a_win_rate_cover_the_truth_when_deals_are_lucky(chance):
    random = np.random.default_rng(2)
    covered = 0
    for _ in range(600):
        wins = random.binomial(4, random.beta(2 * chance, 2 * (1 - chance), 60))
        low, high = ratio_of((win, 4) for win in wins).estimate(chance=True).interval
        covered += low <= chance <= high
    assert covered >= 0.935 * 600


@pytest.mark.parametrize(("players", "deals"), [(2, 40), (8, 60)])
def test_intervals_for_a_win_rate_miss_as_seldom_on_either_side(players, deals):
    random = np.random.default_rng(5)
    too_high = too_low = 0
    for _ in range(800):
        wins = random.binomial(players, 1 / players, deals)
        low, high = ratio_of((win, players) for win in wins).estimate(chance=True).interval
        too_high += low > 1 / players
        too_low += high < 1 / players
    assert max(too_high, too_low) <= 0.035 * 800


def test_rotations_that_mirror_each_other_still_leave_some_doubt():
    low, high = ratio_of([(1, 2)] * 20).estimate(chance=True).interval
    assert 0.4 < low < 0.45 < 0.55 < high < 0.6


def test_winning_every_game_still_leaves_some_doubt():
    estimate = ratio_of([(2, 2)] * 20).estimate(chance=True)
    assert estimate.value == estimate.interval[1] == 1
    assert 0.75 < estimate.interval[0] < 0.9


def test_too_little_data_gives_no_figure_or_no_interval():
    assert ratio_of([(0, 0)] * 9).estimate(chance=True).value is None
    assert ratio_of([(3, 1), (9, 1)]).estimate(chance=False).interval is None


def test_a_difference_has_the_error_of_a_paired_test():
    random = np.random.default_rng(3)
    before = random.integers(0, 100, 50)
    after = before + random.integers(-3, 6, 50)
    difference = Difference()
    for old, new in zip(before.tolist(), after.tolist(), strict=True):
        difference.add((old, 1), (new, 1))
    expected = stats.ttest_rel(after, before).statistic
    assert difference.value() / difference.error() == pytest.approx(expected)


def test_a_difference_of_ratios_has_the_error_that_resampling_deals_gives():
    random = np.random.default_rng(4)
    sizes = random.integers(0, 9, 400)
    deals = np.stack([random.binomial(sizes, 0.3), sizes, random.binomial(sizes, 0.4), sizes + 1])
    difference = Difference()
    for a, b, c, d in deals.T.tolist():
        difference.add((a, b), (c, d))
    a, b, c, d = deals[:, random.integers(0, 400, (2000, 400))].sum(axis=2)
    assert difference.error() == pytest.approx(np.std(c / d - a / b), rel=0.1)


def test_the_lead_changes_only_when_another_seat_is_strictly_ahead():
    lead = LeadChanges()
    for scores in ([0, 0], [3, 0], [3, 3], [5, 3], [5, 5], [5, 9], [12, 9]):
        lead.watch(scores)
    assert lead.count == 2


def test_a_percentile_is_a_value_that_occurred():
    counts = Counter({1: 5, 4: 90, 9: 5})
    assert [percentile(counts, fraction) for fraction in (0.05, 0.06, 0.95, 1)] == [1, 4, 4, 9]
