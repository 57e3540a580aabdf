import pytest

from tests.games.moves import at, discards, hand, offered, play, refusal
from tests.games.roast.table import loaded, stick, table

FIRES_NEEDED = {2: 1, 3: 2, 4: 2, 5: 2, 6: 2, 7: 3, 8: 3}


def passes_until_over(game):
    passes = 0
    while not game.over:
        game.play("end")
        passes += 1
    return passes


@pytest.mark.parametrize(("players", "needed"), FIRES_NEEDED.items())
def test_the_game_ends_on_the_fire_that_its_player_count_calls_for(players, needed):
    for earlier in range(needed):
        game = play(table(players=players, deck="fire mallow", fires=earlier), "swap mallow")
        assert at(game, "fires") == earlier + 1
        assert game.over == (earlier + 1 == needed)


def test_a_third_fire_is_one_that_came_back_in_a_reshuffle():
    game = table("mallow " * 5, players=7, fill=0, deck="fire fire")
    assert (game.over, discards(game)) == (False, ["fire", "fire"])
    assert play(game, "end").over
    assert at(game, "fires") == 3


def test_the_last_fire_stops_the_drawing_and_the_events_are_discarded():
    game = play(table(deck="gram bears fire chocolate"), "swap mallow mallow mallow")
    assert hand(game) == ["gram"] + ["mallow"] * 4
    assert at(game, "deck") == ["chocolate"]
    assert discards(game) == ["bears", "fire", "mallow", "mallow", "mallow"]


def test_after_the_last_fire_no_bears_are_fed_and_no_stick_rises():
    game = table(deck="bears fire mallow", sticks={"0a": stick(5), "1a": stick(2)})
    play(game, "roast mallow", "swap mallow")
    assert (game.over, game.to_act, offered(game)) == (True, None, set())
    assert loaded(game) == {"0a": stick(5), "0b": stick(0), "1a": stick(2)}


def test_the_game_can_end_on_an_opening_draw():
    game = play(table("mallow " * 7, "gram", fill=0, deck="fire mallow"), "end")
    assert game.over
    assert hand(game, 1) == ["gram"]


def test_most_points_wins_and_mallows_on_sticks_score_nothing():
    game = table(deck="fire", sticks={"0a": stick(5, "mallow " * 3)}, scores=[3, 4])
    assert game.winners() == []
    play(game, "swap mallow")
    assert (game.scores(), game.winners()) == ([3, 4], [1])


def test_a_tie_is_a_shared_win():
    game = table(players=3, deck="fire", fires=1, scores=[6, 2, 6])
    assert play(game, "swap mallow").winners() == [0, 2]


def test_no_move_follows_the_end():
    assert refusal(play(table(deck="fire"), "swap mallow"), "end") == "the game is over"


@pytest.mark.parametrize("players", [2, 5, 8])
def test_ten_rounds_with_nothing_drawn_end_the_game(players):
    assert passes_until_over(table(players=players)) == 10 * players


def test_drawing_a_card_starts_the_idle_count_again():
    game = play(table(idle_turns=19), "swap mallow", "end")
    assert passes_until_over(game) == 20


def test_an_opening_draw_keeps_a_turn_from_being_idle():
    game = table("gram", "mallow " * 7, fill=0, idle_turns=19)
    assert at(play(game, "end"), "idle_turns") == 0


def test_drawing_only_events_is_idle():
    assert passes_until_over(table("gram", "gram", fill=0, deck="bears")) == 20


def test_a_turn_of_roasting_and_stealing_with_no_draw_is_idle():
    assert play(table("bandit", idle_turns=19), "roast mallow", "use bandit 1").over


def test_a_finished_game_says_why_it_ended():
    by_fire = play(table(deck="fire"), "swap mallow").ending
    by_idling = play(table(idle_turns=19), "end").ending
    assert table().ending is None
    assert "fire" in by_fire.text.lower()
    assert by_fire.reason != by_idling.reason
