import gc
import sys
from collections import Counter

import pytest

import fireside
from fireside import games, lab
from fireside.hooks.measures import Sheet
from fireside.lab.reports.simulation import simulation_report
from tests.lab.running import BRIEF, ONE_TURN, TWO_TURNS, brief_match, played_games


def replayed(game, outcome, rules=None):
    """The game before each of an outcome's moves, with that move, and then at its end."""
    table = fireside.new_game(game, len(outcome.scores), outcome.seed, rules)
    moves = table.all_moves()
    for index in outcome.moves:
        yield table, moves[index].text
        table.play(moves[index])
    yield table, ""


def test_a_deal_is_played_once_for_each_rotation_and_the_last_may_be_cut_short():
    played = played_games(brief_match("roast", "random,easy,medium", 7, seed=5))
    assert [outcome.seating for outcome in played] == ([(0, 1, 2), (2, 0, 1), (1, 2, 0)] * 3)[:7]
    assert list(Counter(outcome.seed for outcome in played).values()) == [3, 3, 1]
    assert played[0].seed == 5


def test_fresh_deals_still_rotate_the_seats():
    played = played_games(brief_match("roast", "random,easy", 4, paired=False))
    assert [outcome.seating for outcome in played] == [(0, 1), (1, 0)] * 2
    assert len({outcome.seed for outcome in played}) == 4


def test_neighbouring_seeds_share_no_deals():
    matches = [brief_match("roof", "easy,easy", 10_000, seed=seed) for seed in range(-2, 8)]
    assert len({match.deal_seed(deal) for match in matches for deal in range(5000)}) == 50_000


@pytest.mark.parametrize("game", games.names())
def test_results_are_identical_whatever_the_workers(game):
    match = brief_match(game, "easy,tests.lab.bots:Remembers,random", 13, seed=3)
    results = [
        lab.simulate(match, lab.rungs(match, games=3), workers=workers).to_dict()
        for workers in (1, 3)
    ]
    assert results[0] == results[1]
    assert results[0]["games"] == 13


@pytest.mark.parametrize("game", games.names())
def test_the_standings_are_those_of_the_games_played_with_shared_wins_split(game):
    match = brief_match(game, "random,medium,easy", 20)
    played = []
    result = lab.simulate(match, workers=1, on_game=played.append).to_dict()
    wins, points, seat_wins, ties = [0] * 3, [0] * 3, [0] * 3, 0
    for outcome in played:
        *_, (table, _) = replayed(game, outcome, BRIEF[game])
        ties += len(table.winners()) > 1
        for seat, place in enumerate(outcome.seating):
            share = (seat in table.winners()) / len(table.winners())
            wins[place] += share / 20
            seat_wins[seat] += share / 20
            points[place] += table.scores()[seat] / 20
    assert ties > 0
    assert [bot["name"] for bot in result["bots"]] == ["random", "medium", "easy"]
    assert [bot["win_rate"] for bot in result["bots"]] == pytest.approx(wins)
    assert [bot["mean_score"] for bot in result["bots"]] == pytest.approx(points)
    assert [seat["win_rate"] for seat in result["seats"]] == pytest.approx(seat_wins)
    assert result["measures"]["ties"]["value"] == ties / 20


def test_roasts_measures_agree_with_watching_the_table():
    rules = {"long_night": True}
    match = lab.Match(lab.Variant.of("roast", rules), ("easy", "random", "medium"), 6)
    for outcome in played_games(match):
        sizes, levels, verbs, eaten, turns = [], [], Counter(), 0, [0]
        users = set()
        for table, move in replayed("roast", outcome, rules):
            turns += [table.turn] * (table.turn != turns[-1])
            verb, _, rest = move.partition(" ")
            if rest in ("a", "b"):
                stick = table.position()["sticks"][table.to_act]["ab".index(rest)]
                if verb == "smore":
                    sizes.append(len(stick["cards"]))
                    levels.append(stick["level"])
                else:
                    eaten += len(stick["cards"]) * stick["level"]
                    verb = "feed_stick"
            verbs[verb] += 1
            if move.startswith("use blaze"):
                verbs["blaze"] += 1
                users.add(table.to_act)
        ratios, values = outcome.sheet.ratios, outcome.sheet.values
        assert (values["smore_size"], values["smore_level"]) == (sizes, levels)
        assert values["turns"] == [len(turns)]
        assert ratios["bear_points"] == (eaten, 1)
        assert ratios["bear_food"] == (verbs["feed"], 1)
        assert ratios["bear_sticks"] == (verbs["feed_stick"], 1)
        assert ratios["special.blaze.uses"] == (verbs["blaze"], 1)
        assert ratios["burnt_share"] == (ratios["burns"][0], verbs["roast"])
        # With three players, a whole win is six sixths.
        won = 6 * len(users & {*table.winners()}) // len(table.winners())
        assert ratios.get("special.blaze.win_rate_if_used", (0, 0)) == (won, 6 * len(users))


def test_roofs_measures_agree_with_watching_the_table():
    for outcome in played_games(lab.Match(lab.Variant.of("roof"), ("medium", "easy"), 2)):
        lengths, chains = [], 0
        for table, move in replayed("roof", outcome):
            if move.startswith("line"):
                _, one, other = move.split()
                lengths.append(ord(other[0]) - ord(one[0]) + int(other[1:]) - int(one[1:]) + 1)
                chains += table.observe(None).to_dict()["phase"] == "chain"
        face_values = sum(int(card[-1]) for pile in table.position()["saved"] for card in pile)
        total = sum(table.scores())
        assert outcome.sheet.values["line_length"] == lengths
        assert sum(outcome.sheet.values["chain_run"]) == chains > 0
        assert outcome.sheet.ratios["set_share"] == (total - face_values, total)


@pytest.mark.parametrize("name", games.names())
def test_whatever_a_game_counts_is_named_in_its_topics(name):
    # The reports go by the topics, so they would drop a misspelt key without a word.
    match = lab.Match(lab.Variant.of(name, {}), ("easy", "easy"), 2)
    for outcome in played_games(match):
        *_, (game, _) = replayed(name, outcome)
        measures, sheet = games.hooks(game.box).measures, Sheet()
        measures.count(game, game.events(), sheet)
        named = {measure.key for topic in measures.topics(game) for measure in topic.measures}
        assert set(sheet.ratios) <= named


def test_only_the_specials_in_the_deck_are_measured_a_designers_own_included():
    spark = {"per_pack": 9, "effects": {"actions": 1}}
    rules = {"cards.blaze.per_pack": 0, "cards.spark": spark, "swap_limit": 0}
    match = lab.Match(lab.Variant.of("roast", rules), ("random", "random"), 4)
    measures = lab.simulate(match, workers=1).to_dict()["measures"]
    assert measures["special.spark.uses"]["value"] > 0
    assert "special.blaze.uses" not in measures


def test_the_ladder_sets_each_level_against_a_table_of_the_one_below():
    match = brief_match("roof", "hard,hard,hard", 1000)
    assert [(rung.bots, rung.games) for rung in lab.rungs(match)] == [
        (("easy", "random", "random"), 200),
        (("medium", "easy", "easy"), 200),
    ]
    assert lab.rungs(match, "off") == []
    match = brief_match("roast", "easy,easy", 2, effort=0.02)
    ladder = lab.simulate(match, lab.rungs(match, "full"), workers=1).to_dict()["ladder"]
    assert [(rung["bot"], rung["games"]) for rung in ladder] == [
        ("easy", 2),
        ("medium", 2),
        ("hard", 2),
    ]


def test_the_odd_games_are_the_extremes_and_replay_to_the_same_end():
    played = []
    simulation = lab.simulate(
        brief_match("roast", "medium,random", 30), workers=1, on_game=played.append
    )
    turns = [outcome.sheet.values["turns"][0] for outcome in played]
    margins = [abs(outcome.scores[0] - outcome.scores[1]) for outcome in played]
    extremes = {
        "roast-shortest.json": turns.index(min(turns)),
        "roast-longest.json": turns.index(max(turns)),
        "roast-most-lopsided.json": margins.index(max(margins)),
    }
    for name, saved in simulation.odd_games().items():
        outcome = played[extremes.pop(name)]
        assert (saved.game.start.seed, saved.game.scores()) == (outcome.seed, outcome.scores)
        assert saved.game.over
        assert saved.players[outcome.seating.index(0)].bot == "medium"
    assert not extremes


def test_the_summary_names_a_seat_that_wins_too_often():
    match = lab.Match(lab.Variant.of("roof", TWO_TURNS | ONE_TURN), ("easy", "easy"), 100)
    fairness = simulation_report(lab.simulate(match, workers=1)).sections[0]
    assert fairness.lead.startswith("Seat 0 wins more than a fair 50.0%.")


def test_memory_does_not_grow_with_the_games_played():
    rules = {"cards.fire.extra": 200, "packs": 1}
    match = lab.Match(lab.Variant.of("roast", rules), ("random", "random"), 400)
    kept = {}

    def weigh(outcome):
        if outcome.number in (1, 399):
            gc.collect()
            kept[outcome.number] = sys.getallocatedblocks()

    lab.simulate(brief_match("roast", "random,random", 2), workers=1)
    lab.simulate(match, workers=1, on_game=weigh)
    # Keeping every game would take about 29,000 blocks.
    assert kept[399] - kept[1] < 2_500
