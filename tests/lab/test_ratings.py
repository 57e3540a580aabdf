from itertools import combinations, pairwise, permutations
from math import inf, isfinite, log10, sqrt

import pytest

from benchmarks.lab.rating_coverage import WORLDS, coverage
from fireside.lab.statistics.ratings import POINTS, Ratings
from fireside.lab.statistics.win_sums import WinSums


def rated(bots, deals, players=2):
    """Each deal lists the games that each pairing's lone bot won, a shared win as a half."""
    pairs = list((combinations if players == 2 else permutations)(range(bots), 2))
    wins = WinSums(bots, players, pairs)
    for deal in deals:
        wins.add([round(2 * won) for won in deal], 2 * players)
    return Ratings(wins)


def margin(gap):
    return (gap.interval[1] - gap.interval[0]) / 2


def test_independent_games_give_the_textbook_gap_and_interval():
    gap = rated(2, [[2]] * 900 + [[1]] * 600 + [[0]] * 100).gap(0, 1)
    assert gap.value == pytest.approx(400 * log10(2400.5 / 800.5))
    assert margin(gap) == pytest.approx(1.96 * POINTS * sqrt(1 / 2400 + 1 / 800), rel=0.01)


def test_a_deal_whose_games_go_alike_counts_once():
    apart = rated(2, [[2], [1], [1], [0]] * 200).gap(0, 1)
    alike = rated(2, [[2], [0]] * 400).gap(0, 1)
    assert margin(alike) == pytest.approx(sqrt(2) * margin(apart), rel=0.01)


def test_luck_that_pairings_share_is_not_counted_twice():
    shared = rated(3, [[2, 2, 1], [0, 0, 1]] * 200).gap(0, 1)
    apart = rated(3, [[2, 2, 1], [0, 0, 1], [2, 0, 1], [0, 2, 1]] * 100).gap(0, 1)
    assert margin(shared) == pytest.approx(3 / sqrt(5) * margin(apart), rel=0.02)


def test_nothing_but_ties_is_a_gap_of_zero_with_some_doubt():
    gap = rated(2, [[1]] * 50).gap(0, 1)
    assert gap.value == 0
    assert gap.interval[0] < 0 < gap.interval[1]


def test_a_larger_table_is_on_the_same_scale():
    # Three times as strong: half the games against three, and a tenth the other way.
    gap = rated(2, [[2, 0]] * 600 + [[2, 1]] * 400, players=4).gap(0, 1)
    assert gap.value == pytest.approx(400 * log10(3), abs=0.5)


def test_a_bot_that_never_wins_has_an_open_interval_and_spoils_no_other():
    deals = [[2], [2], [1], [0], [1]] * 20
    ratings = rated(3, [[won, 2, 2] for [won] in deals])
    low, high = ratings.gap(2, 0).interval
    assert low == -inf
    assert high < -400
    assert ratings.gap(0, 2).interval == (-high, inf)
    assert ratings.gap(0, 1).interval == pytest.approx(rated(2, deals).gap(0, 1).interval, abs=2)


def test_a_short_sweep_is_clear_about_as_soon_as_a_sign_test_is():
    assert [rated(2, [[2]] * deals).gap(0, 1).interval[0] > 0 for deals in (5, 8)] == [False, True]


def test_a_sweep_is_bounded_by_way_of_a_third_bot():
    assert all(map(isfinite, rated(3, [[2, 1, 1]] * 20).gap(0, 1).interval))


@pytest.mark.parametrize(("bots", "deals"), [(2, 5), (4, 5000), (12, 8)])
def test_nothing_but_clean_sweeps_still_ranks_every_bot(bots, deals):
    ratings = rated(bots, [[2] * (bots * (bots - 1) // 2)] * deals)
    for better, worse in pairwise(range(bots)):
        gap = ratings.gap(better, worse)
        assert -inf < gap.interval[0] < gap.value < gap.interval[1] == inf
        assert gap.value > 0


def test_too_few_deals_give_no_interval():
    assert rated(2, [[2]]).gap(0, 1).interval is None


@pytest.mark.parametrize("world", ["luck stays with the bot", "luck stays with the seat"])
def test_intervals_hold_the_truth_about_95_times_in_100(world):
    assert 0.93 < coverage(WORLDS[world], 200, seed=1) < 0.98
