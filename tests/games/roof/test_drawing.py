from tests.games.moves import at, hand, offered, play
from tests.games.roof.table import drawn, table

SEPARATE = {"mixed_draws": False}


def test_a_turn_opens_with_a_draw_from_the_deck_or_the_market_and_nothing_else():
    assert offered(table("drop1 wheel2")) == {
        "draw deck",
        "draw arrow6",
        "draw wheel1",
        "draw logs2",
        "draw bricks5",
    }


def test_exactly_two_cards_are_drawn():
    game = play(table("drop1 wheel2", deck="logs3 logs4 logs5 logs6"), "draw deck")
    assert offered(game) == offered(game, "draw")
    play(game, "draw deck")
    assert offered(game, "draw") == set()
    assert hand(game) == ["drop1", "logs3", "logs4", "wheel2"]


def test_the_market_refills_from_the_deck_after_each_draw():
    game = play(table(deck="drop3 drop4 drop5"), "draw logs2")
    assert sorted(at(game, "market")) == ["arrow6", "bricks5", "drop3", "wheel1"]
    assert hand(play(game, "draw drop3")) == ["drop3", "logs2"]
    assert "drop4" in at(game, "market")


def test_market_cards_may_total_seven_but_not_eight():
    game = play(table(deck="drop3 drop4"), "draw bricks5")
    assert offered(game) == {"draw deck", "draw wheel1", "draw logs2"}


def test_a_deck_card_does_not_count_toward_the_seven():
    game = play(table(deck="drop6 drop5 drop4"), "draw deck", "draw arrow6")
    assert hand(game) == ["arrow6", "drop6"]


def test_a_market_card_may_be_followed_by_a_deck_card_of_any_value():
    game = play(table(deck="drop5 drop6 drop4"), "draw arrow6", "draw deck")
    assert hand(game) == ["arrow6", "drop6"]


def test_the_seven_starts_afresh_each_turn():
    assert "draw bricks5" in offered(play(table(), "draw arrow6", "draw wheel1", "end"))


def test_two_alike_in_the_market_are_one_choice():
    assert len(table(market="wheel1 wheel1 wheel1 logs2").legal_moves()) == 3


def test_without_mixed_draws_a_deck_card_is_followed_by_a_deck_card():
    assert offered(play(table(rules=SEPARATE), "draw deck")) == {"draw deck"}


def test_without_mixed_draws_a_market_card_is_followed_by_a_market_card():
    game = play(table(rules=SEPARATE), "draw arrow6")
    assert offered(game) == {"draw wheel1", "draw hammers1"}


def test_without_mixed_draws_a_second_market_card_that_cannot_fit_is_skipped():
    game = table(market="arrow6 wheel5 logs4 bricks5", deck="drop6 drop1", rules=SEPARATE)
    assert offered(play(game, "draw arrow6")) == {"end"}


def test_a_draw_that_nothing_can_satisfy_is_skipped():
    assert offered(table(deck="", market="")) == {"end"}
    assert offered(play(table(deck="", market="arrow6 logs2"), "draw arrow6")) == {"end"}


def test_every_turn_is_closed_by_ending_it_and_play_goes_clockwise():
    game = drawn(players=3, turn=2)
    assert (game.to_act, offered(game)) == (2, {"end"})
    assert play(game, "end").to_act == 0


def test_a_hand_of_eight_is_kept_whole():
    game = play(drawn("logs1 logs1 logs1 logs3 logs4 logs5"), "end")
    assert (game.to_act, len(hand(game))) == (1, 8)


def test_a_hand_over_eight_is_discarded_down_after_the_turn_is_ended():
    game = drawn("logs1 logs1 logs1 logs3 logs4 logs5 logs6 drop1")
    assert offered(game) == {"end"}
    assert offered(play(game, "end")) == {f"discard {card}" for card in hand(game)}
    assert [play(game, "discard logs1").to_act for _ in range(2)] == [0, 1]
    assert at(game, "discards") == ["logs1", "logs1"]
