from tests.games.moves import at, hand, offered, play
from tests.games.roof.table import carrying, drawn, rings

# Carrying f6 to e6 makes row 6: drop at e6, then logs and wheel in the House.
TO_E6 = "carry f6 e6"
SHORT_CHAIN = ("line e6 f6", "discard drop2", "discard logs3")


def in_the_yard(hand, **fields):
    """The drop from f6 lies on d6, and bricks on e6 is between it and the House."""
    return play(carrying(hand, yard=rings(1, e6="bricks"), **fields), "carry f6 d6")


def test_a_chain_is_optional():
    game = play(carrying("drop2 logs3"), TO_E6)
    assert offered(game) == {"line e6 f6", "end"}
    assert play(game, "end").to_act == 1


def test_a_chain_has_the_carried_tile_at_one_end_and_may_enter_or_cross_the_house():
    game = play(carrying("drop2 logs3 wheel3 arrow1", yard={"h6": "arrow"}), TO_E6)
    assert offered(game, "line") == {"line e6 f6", "line e6 g6", "line e6 h6"}


def test_a_chain_runs_toward_the_house_from_any_side():
    game = play(carrying("drop2 bricks1"), "carry f6 g8")
    assert offered(game, "line") == {"line g7 g8"}
    game = play(carrying("drop2 wheel3"), "carry f6 h6")
    assert offered(game, "line") == {"line g6 h6"}


def test_a_chain_cannot_run_sideways():
    game = play(carrying("drop2 arrow1", yard={"e7": "arrow"}), TO_E6)
    assert offered(game) == {"end"}


def test_a_chain_is_at_least_two_tiles():
    assert offered(play(carrying("drop2"), TO_E6)) == {"end"}


def test_a_chain_discards_two_and_keeps_the_rest():
    game = play(carrying("drop2 logs3 wheel6"), TO_E6, "line e6 g6", *SHORT_CHAIN[1:])
    assert offered(game) == {"keep wheel6"}
    assert at(play(game, "keep wheel6"), "saved") == [["wheel6"], []]


def test_a_chain_earns_one_card_of_any_value_before_its_carry():
    game = play(carrying("drop2 logs3"), TO_E6, *SHORT_CHAIN)
    assert offered(game) == {"draw deck"} | {f"draw {card}" for card in at(game, "market")}
    play(game, "draw arrow6")
    assert "arrow6" in hand(game)
    assert len(at(game, "market")) == 4
    assert offered(game) == offered(game, "carry f6")


def test_a_chains_card_is_free_of_the_turns_seven_and_of_mixed_draws():
    game = carrying("drop2 logs3", rules={"mixed_draws": False})
    assert {"draw deck", "draw arrow6"} <= offered(play(game, TO_E6, *SHORT_CHAIN))


def test_the_card_that_a_chain_earns_may_be_played_in_the_next_chain():
    game = play(carrying("drop2 logs3 arrow1"), TO_E6, *SHORT_CHAIN, "draw logs2", "carry f6 e7")
    assert offered(game) == {"line e7 f7", "end"}


def test_a_chain_may_stop_short_of_the_house_and_then_nothing_follows_its_card():
    game = play(in_the_yard("drop2 bricks1 logs3 wheel3"), "line d6 e6")
    play(game, "discard drop2", "discard bricks1", "draw deck")
    assert offered(game) == {"end"}


def test_a_chain_stops_at_an_emptied_stack():
    game = in_the_yard("drop2 bricks1 wheel3", house={"f6": "drop"})
    assert offered(game, "line") == {"line d6 e6"}


def test_with_cross_gaps_a_chain_skips_an_emptied_stack():
    game = in_the_yard("drop2 bricks1 wheel3", house={"f6": "drop"}, rules={"cross_gaps": True})
    assert offered(game, "line") == {"line d6 e6", "line d6 g6"}


def test_with_cross_gaps_a_chain_over_nothing_but_gaps_carries_no_tile():
    house, yard = {"f6": "", "g6": ""}, {"h6": "logs"}
    game = drawn("arrow1 bricks1 arrow2 logs3", house=house, yard=yard, rules={"cross_gaps": True})
    play(game, "line f7 g7", "discard arrow1", "discard bricks1", "carry f7 e6")
    play(game, "line e6 h6", "discard arrow2", "discard logs3", "draw deck")
    assert offered(game) == {"end"}


def test_a_first_line_earns_no_card():
    assert offered(play(carrying(), TO_E6), "draw") == set()
