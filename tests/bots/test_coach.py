"""Hints, reviews, and when a move may be taken back."""

import re

import pytest

import fireside
from fireside import games
from fireside.bots import coach
from tests.bots.positions import FIXINGS, roast, roof, stick
from tests.conformance.tables import every_game, every_variant, some_moments
from tests.games.roof.table import carrying

DRAWN = ("draw deck", "draw deck")
LINE = ["bricks4", "drop1", "wheel2", "logs6"]


def reason(game, move):
    (known,) = (each for each in game.legal_moves() if str(each) == move)
    return games.parts(game.box).reason(game.observe(game.to_act), known.index)


@every_game
def test_a_hint_is_hards_move_and_never_changes_the_deal(name):
    game = fireside.new_game(name, 3, seed=1)
    twin, observation = game.copy(), game.observe(0)
    hint = coach.hint(observation, effort=0.002)
    assert hint.move == fireside.make_bot("hard", coach.SEED, effort=0.002).choose(observation)
    game.play(hint.move)
    twin.play(hint.move)
    assert game.position() == twin.position()


@every_variant
def test_every_legal_move_has_a_reason_in_plain_words(name, rules):
    for game in some_moments(fireside.new_game(name, 3, seed=2, rules=rules), every=5):
        moves = game.legal_moves()
        for move in moves if len(moves) > 1 else []:
            assert re.fullmatch(r"[A-Z][^_{}]{15,}\.", reason(game, str(move)))


@every_game
def test_the_figures_in_a_reason_come_true(name):
    checked, bot = 0, fireside.make_bot("easy", seed=1)
    game = fireside.new_game(name, 3, seed=3)
    while not game.over:
        seat, move = game.to_act, bot.choose(game.observe(game.to_act))
        said = reason(game, str(move)) if len(game.legal_moves()) > 1 else ""
        before = game.scores()[seat]
        game.play(move)
        if claim := re.match(r"It scores (\d+) now", said):
            assert game.scores()[seat] - before == int(claim[1])
        elif claim := re.search(r"can chain a line of (\d+)", said):
            lengths = []
            for chain in game.legal_moves()[:-1]:
                twin = game.copy()
                twin.play(chain)
                lengths.append(len(twin.events(game.move_count)[1].details["cells"]))
            assert int(claim[1]) in lengths
        checked += bool(claim)
    assert checked >= 3


@pytest.mark.parametrize(
    ("game", "move", "words"),
    [
        (roof(LINE, *DRAWN), "line e6 h6", "line of 4 lets you keep 2 cards worth 10"),
        (roof(LINE, *DRAWN), "line f6 g6", "keeps nothing"),
        (roof(LINE[:3], market=["logs2"]), "draw logs2", "matches a line of 4"),
        (roast(FIXINGS, [stick(3, 5), None]), "smore a", "scores 15 now, and the stick would burn"),
        (roast(["blaze"], rival=[stick(2, 4), None]), "use blaze 1a", "burns a rival's stick"),
        (roast(["mallow", "gram"], [stick(1, 2), None]), "swap mallow", "still need Chocolate for"),
    ],
)
def test_a_reason_states_the_facts_of_its_position(game, move, words):
    assert words in reason(game, move)


def test_a_carry_is_not_praised_for_matching_nothing():
    assert "matches no known tile" in reason(carrying(), "carry f6 e7")


def test_a_review_marks_a_blunder_and_names_the_better_move():
    game = roast(["mallow", *FIXINGS], [stick(3, 5), stick(1, 1)], actions=1)
    game.play("end")
    (mistake,) = coach.review(game, 0, effort=0.05).mistakes
    assert (mistake.move_number, str(mistake.played), str(mistake.better)) == (1, "end", "smore a")
    assert 8 < mistake.cost < 20
    assert mistake.margin < mistake.cost / 2


def test_a_review_is_silent_where_two_moves_are_as_good():
    game = roast(["mallow", *FIXINGS], [stick(3, 5), stick(3, 5)], actions=1)
    for move in ("smore a", "smore b"):
        twin = game.copy()
        twin.play(move)
        assert coach.review(twin, 0, effort=0.05) == coach.Review([], judged=1, decisions=1)


def test_a_review_judges_by_what_could_be_known_and_not_by_how_the_cards_fell():
    cards = ["mallow", "chocolate", "gram"] * 20
    reviews = []
    for deck in (["fire", *cards], [*cards, "fire"]):
        game = roast(["mallow", "mallow", *FIXINGS], [stick(3, 2), stick(3, 1)], deck=deck)
        game.play("swap mallow mallow")
        reviews.append((game.over, coach.review(game, 0, effort=0.02)))
    assert [over for over, _ in reviews] == [True, False]
    assert reviews[0][1] == reviews[1][1]


def test_a_review_that_runs_out_of_time_says_how_far_it_got():
    game = roof(LINE, *DRAWN, "end")
    assert coach.review(game, 0, seconds=0) == coach.Review([], judged=0, decisions=3)


@pytest.mark.parametrize(
    ("moves", "allowed"),
    [
        ([], False),
        (["draw deck"], False),
        (["draw arrow1"], False),
        ([*DRAWN, "line e6 h6"], True),
        ([*DRAWN, "line e6 h6", "discard drop1"], True),
        ([*DRAWN, "line f6 g6", "discard drop1", "discard wheel2", "carry f6 e7"], False),
        ([*DRAWN, "end"], False),
    ],
)
def test_in_roof_a_move_can_be_undone_until_a_card_or_tile_is_revealed(moves, allowed):
    game = roof(LINE, *moves)
    assert game.observe(0).can_undo() == allowed
    assert not game.observe(1).can_undo()
    assert not game.observe(None).can_undo()


@pytest.mark.parametrize(
    ("moves", "allowed"),
    [
        (["roast mallow"], True),
        (["use zippy"], True),
        (["swap mallow"], False),
        (["use bandit 1"], False),
        (["roast mallow", "use ranger"], False),
    ],
)
def test_in_roast_a_move_can_be_undone_until_a_card_is_seen_or_the_turn_ends(moves, allowed):
    game = roast(["mallow", "zippy", "bandit", "ranger"])
    for move in moves:
        game.play(move)
    assert game.observe(0).can_undo() == allowed
