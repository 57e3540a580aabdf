import pytest

from tests.games.moves import at, discards, hand, offered, play
from tests.games.roof.table import carrying, drawn, ring, rings

ROW = {"e6": "bricks", "h6": "logs"}
GAPS = {"cross_gaps": True}


def spaces_on_offer(game):
    return {move.split()[2] for move in offered(game, "carry")}


def test_a_line_is_optional():
    assert offered(drawn("drop1 wheel2")) == {"line f6 g6", "end"}


def test_lines_run_along_rows_and_columns_but_not_diagonals():
    assert offered(drawn("drop1 wheel2 arrow1 bricks1"), "line") == {
        "line f6 g6",
        "line f7 g7",
        "line f6 f7",
        "line g6 g7",
    }


def test_one_tile_is_not_a_line():
    assert offered(drawn("drop1 drop2")) == {"end"}


def test_each_tile_needs_a_card_of_its_own():
    house = {"g6": "drop"}
    assert offered(drawn("drop1", house=house), "line") == set()
    assert offered(drawn("drop1 drop1", house=house), "line") == {"line f6 g6"}


def test_only_the_top_of_a_stack_counts():
    assert offered(drawn("logs1 wheel2"), "line") == set()


def test_a_line_may_be_any_stretch_through_the_house_and_out_both_sides():
    game = drawn("bricks4 drop1 wheel2 logs6", yard=ROW, house={"g7": "arrow"})
    ends = ["e6 f6", "e6 g6", "e6 h6", "f6 g6", "f6 h6", "g6 h6"]
    assert offered(game, "line") == {f"line {pair}" for pair in ends}


def test_a_line_cannot_skip_a_tile():
    assert "line e6 g6" not in offered(drawn("bricks4 wheel2", yard=ROW))


def test_a_first_line_needs_a_house_tile():
    game = drawn("logs1 logs1", yard=rings(1, e6="logs", e7="logs", d6="logs"))
    assert offered(game, "line") == set()


def test_an_emptied_stack_is_a_gap_that_no_line_crosses():
    game = drawn("bricks4 wheel2 logs6", yard=ROW, house={"f6": "", "g7": "arrow"})
    assert offered(game, "line") == {"line g6 h6"}


def test_with_cross_gaps_a_line_skips_a_gap_which_is_never_an_end():
    game = drawn("bricks4 wheel2 logs6", yard=ROW, house={"f6": "", "g7": "arrow"}, rules=GAPS)
    assert offered(game, "line") == {"line g6 h6", "line e6 g6", "line e6 h6"}


def test_with_cross_gaps_a_gap_costs_no_card_and_cannot_be_carried():
    game = drawn("bricks4 wheel2 logs6", yard=ROW, house={"f6": ""}, rules=GAPS)
    play(game, "line e6 h6", "discard wheel2", "discard bricks4", "keep logs6")
    assert {move.split()[1] for move in offered(game)} == {"g6"}


def test_with_cross_gaps_a_gap_is_not_a_house_tile():
    game = drawn("bricks4 logs6", yard=ROW, house={"f6": "", "g6": ""}, rules=GAPS)
    assert offered(game, "line") == set()


def test_a_line_of_two_is_all_discarded():
    game = carrying()
    assert discards(game) == ["drop1", "wheel2"]
    assert at(game, "saved") == [[], []]


def test_any_two_cards_of_a_line_are_discarded_and_the_rest_are_kept():
    game = play(drawn("bricks4 drop1 wheel2 logs6 arrow1", yard=ROW), "line e6 h6")
    assert offered(game) == {f"discard {c}" for c in ["bricks4", "drop1", "wheel2", "logs6"]}
    assert offered(play(game, "discard logs6", "discard drop1")) == {"keep bricks4", "keep wheel2"}
    assert offered(play(game, "keep wheel2")) == {"keep bricks4"}
    play(game, "keep bricks4")
    assert sorted(at(game, "saved")[0]) == ["bricks4", "wheel2"]
    assert discards(game) == ["drop1", "logs6"]
    assert hand(game) == ["arrow1", "hammers1", "hammers1"]


def test_the_player_picks_which_card_of_a_symbol_matches_its_tile():
    game = play(drawn("drop1 drop6 wheel2"), "line f6 g6")
    assert offered(game) == {"discard drop1", "discard drop6", "discard wheel2"}
    assert offered(play(game, "discard drop6")) == {"discard wheel2"}


def test_a_tile_must_be_carried_from_a_house_stack_in_the_line():
    assert offered(carrying()) == {f"carry {s} {space}" for s in ("f6", "g6") for space in ring(1)}


def test_a_house_stack_beside_the_line_cannot_be_carried():
    game = play(drawn("bricks4 drop1", yard=ROW), "line e6 f6", "discard drop1", "discard bricks4")
    assert {move.split()[1] for move in offered(game)} == {"f6"}


def test_carrying_moves_the_top_tile_and_uncovers_the_next():
    game = play(carrying(), "carry f6 g8")
    assert at(game, "yard") == {"g8": "drop"}
    assert at(game, "house")["f6"] == ["logs"]


@pytest.mark.parametrize("full", [0, 1, 2, 3, 4])
def test_a_tile_goes_to_the_innermost_ring_that_is_not_full(full):
    house = {"f6": "drop", "g6": "wheel", "f7": "", "g7": ""}
    assert spaces_on_offer(carrying(yard=rings(full), house=house)) == ring(full + 1)


@pytest.mark.parametrize(("count", "space"), [(1, "g5"), (2, "i7")])
def test_a_ring_is_all_eight_spaces(count, space):
    yard = {place: tile for place, tile in rings(count).items() if place != space}
    assert spaces_on_offer(carrying(yard=yard)) == {space}


def test_a_second_line_that_is_not_a_chain_is_not_allowed():
    assert offered(play(carrying("arrow1 bricks1"), "carry f6 e6")) == {"end"}
