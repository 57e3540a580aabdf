"""Events, the empty deck and the bears."""

import pytest

from tests.games.moves import at, discards, hand, offered, play
from tests.games.roast.table import loaded, stick, table

BEARS_ON_TOP = "bears" + " mallow" * 10


def test_an_event_does_not_count_as_a_card_drawn_and_is_discarded():
    game = play(table(players=3, deck="bears gram fire chocolate zippy"), "swap mallow mallow")
    assert hand(game) == ["chocolate", "gram"] + ["mallow"] * 5
    assert discards(game) == ["bears", "fire", "mallow", "mallow"]
    assert at(game, "deck") == ["zippy"]


def test_an_event_set_aside_misses_a_reshuffle_in_the_same_drawing():
    game = table("mallow " * 6, fill=0, deck="bears", discards="gram gram gram")
    assert at(game, "deck") == ["gram", "gram"]
    assert discards(game) == ["bears"]


def test_the_discards_are_shuffled_only_once_a_card_is_needed():
    game = play(table(deck="gram", discards="zippy"), "swap mallow")
    assert (at(game, "deck"), discards(game)) == ([], ["mallow", "zippy"])
    play(game, "swap gram")
    assert (len(at(game, "deck")), discards(game)) == (2, [])


def test_a_reshuffle_gives_a_random_order():
    games = [table(deck="", discards="gram zippy blaze", seed=seed) for seed in range(20)]
    assert len({tuple(at(play(game, "swap mallow"), "deck")) for game in games}) > 8


def test_cards_just_swapped_away_can_be_shuffled_and_drawn_back():
    assert "gram" in hand(play(table("gram", deck=""), "swap gram"))


def test_with_no_deck_and_no_discards_the_drawing_stops_short():
    game = table("gram", fill=0, deck="mallow zippy")
    assert hand(game) == ["gram", "mallow", "zippy"]
    assert not game.over


def test_the_discards_are_face_up():
    game = play(table("zippy"), "swap zippy")
    assert game.observe(None).to_dict()["discards"] == ["zippy"]


def test_the_bears_wait_until_the_drawing_is_finished():
    game = play(table(deck="bears gram chocolate", sticks={"0a": stick(1)}), "swap mallow mallow")
    assert offered(game) == {"feed a", "feed chocolate", "feed gram"}


def test_the_bears_come_after_an_opening_draw_too():
    game = table("gram", fill=0, deck=BEARS_ON_TOP, sticks={"1b": stick(1)})
    assert (game.turn, game.to_act, offered(game)) == (0, 1, {"feed b"})


def test_the_bears_go_round_the_table_from_the_drawer():
    sticks = {f"{seat}a": stick(1) for seat in range(4)}
    game = play(table(players=4, turn=2, deck=BEARS_ON_TOP, sticks=sticks), "swap mallow")
    assert [game.to_act] + [play(game, "feed a").to_act for _ in range(4)] == [2, 3, 0, 1, 2]
    assert "end" in offered(game)


def test_the_bears_pass_a_player_with_nothing_on_the_fire():
    game = play(table("chocolate gram", deck=BEARS_ON_TOP), "swap mallow")
    assert (game.to_act, offered(game, "feed")) == (0, set())


def test_mallows_at_level_zero_draw_the_bears():
    game = play(table(deck=BEARS_ON_TOP), "roast mallow", "swap mallow")
    assert (game.to_act, offered(game)) == (0, {"feed a"})


def test_the_bears_pass_a_guarded_player():
    game = table("ranger", deck=BEARS_ON_TOP, sticks={"0a": stick(1), "1a": stick(1)})
    assert play(game, "use ranger", "swap mallow").to_act == 1
    assert loaded(play(game, "feed a")) == {"0a": stick(2)}


def test_a_guard_has_lapsed_before_its_owners_opening_draw():
    game = table("ranger", deck=BEARS_ON_TOP, sticks={"0a": stick(1)})
    play(game, "use ranger", "end", "end")
    assert (game.to_act, offered(game)) == (0, {"feed a"})


@pytest.mark.parametrize("food", ["chocolate", "gram"])
def test_a_card_fed_to_the_bears_is_discarded_and_not_replaced(food):
    game = table("", "chocolate gram", deck=BEARS_ON_TOP, sticks={"1a": stick(3)})
    play(game, "swap mallow", f"feed {food}")
    assert food not in hand(game, 1)
    assert len(hand(game, 1)) == 6
    assert discards(game) == ["bears", food, "mallow"]
    assert loaded(game) == {"1a": stick(3)}


def test_feeding_a_stick_gives_up_everything_on_it():
    sticks = {"1a": stick(1), "1b": stick(3, "blaze zippy")}
    game = play(table(deck=BEARS_ON_TOP, sticks=sticks), "swap mallow", "feed b")
    assert loaded(game) == {"1a": stick(1)}
    assert discards(game) == ["bears", "blaze", "mallow", "zippy"]


def test_feeding_costs_no_action():
    game = play(table("gram", fill=0, deck=BEARS_ON_TOP, sticks={"0a": stick(1)}), "feed gram")
    assert [play(game, "swap mallow").turn for _ in range(2)] == [0, 1]


def test_each_bears_card_is_a_trip_round_the_table():
    sticks = {"0a": stick(1), "1a": stick(1)}
    game = table("gram gram", "gram gram", deck="bears " + BEARS_ON_TOP, sticks=sticks)
    play(game, "swap mallow")
    assert [game.to_act] + [play(game, "feed gram").to_act for _ in range(4)] == [0, 1, 0, 1, 0]
    assert "end" in offered(game)


def test_second_bears_pass_a_player_whose_last_stick_fed_the_first():
    game = table("", "gram", deck="bears " + BEARS_ON_TOP, sticks={"1a": stick(1)})
    play(game, "swap mallow", "feed a")
    assert (game.to_act, offered(game, "feed")) == (0, set())


def test_sticks_rise_only_once_the_bears_are_fed():
    game = table("gram", deck=BEARS_ON_TOP, sticks={"0a": stick(5), "1a": stick(1)})
    play(game, "roast mallow", "swap mallow", "feed gram")
    assert loaded(game) == {"0a": stick(5), "0b": stick(0), "1a": stick(1)}
    assert loaded(play(game, "feed a")) == {"0b": stick(1)}
    assert game.turn == 1
