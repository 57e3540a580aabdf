"""Hints, reviews, and when a move may be taken back."""

import pytest

import fireside
from fireside.bots import coach
from tests.bots.positions import FIXINGS, last_line, roast, roof, stick
from tests.conformance.tables import every_game

DRAWN = ("draw deck", "draw deck")
LINE = ["bricks4", "drop1", "wheel2", "logs6"]


@every_game
def test_a_hint_is_experts_move_and_never_changes_the_deal(name):
    game = fireside.new_game(name, 3, seed=1)
    twin, observation = game.copy(), game.observe(0)
    hint = coach.hint(observation, effort=0.002)
    assert hint.move == fireside.make_bot("expert", coach.SEED, effort=0.002).choose(observation)
    game.play(hint.move)
    twin.play(hint.move)
    assert game.position() == twin.position()


@pytest.mark.parametrize("effort", [0, 0.01])
def test_a_hint_to_play_a_line_has_the_cards_that_pay_for_it(effort):
    game = last_line(LINE)
    hint = coach.hint(game.observe(0), effort=effort)
    assert (len(hint.moves), hint.moves[0]) == (5, hint.move)
    for move in hint.moves:
        game.play(move)
    assert (game.scores()[0], game.position()["pending"]["phase"]) == (10, "carry")


def test_a_hint_at_the_hand_limit_has_every_discard():
    hand = [*LINE, "arrow3", "bricks2", "wheel5", "logs3"]
    game = roof(hand, *DRAWN, "end")
    hint = coach.hint(game.observe(0), effort=0)
    assert len(hint.moves) == len(hint.other_moves) == 2
    assert set(hint.moves) != set(hint.other_moves)


def test_a_hint_does_not_call_a_tie_a_win():
    """If both go on waiting, the game ends with no points for anyone."""
    game = fireside.new_game("roof", 2, seed=0, rules={"idle_rounds": 2, "hand_limit": 7})
    for card in ("hammers5", "wheel5"):
        for move in (f"draw {card}", "draw deck", "end"):
            game.play(move)
    game.play("draw logs4")
    game.play("draw deck")
    hint = coach.hint(game.observe(0), effort=0.04)
    assert str(hint.move) == "end"
    assert "win" not in hint.reason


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
        found = coach.review(twin, 0, effort=0.05)
        assert (found.mistakes, found.judged, found.decisions) == ([], 1, 1)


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
