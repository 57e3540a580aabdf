"""Drawing, stalling, defences, bonuses and what the bears demand."""

import pytest

import fireside
from fireside import games
from tests.conformance.tables import refusal
from tests.games.moves import at, discards, hand, offered, play
from tests.games.roast.table import loaded, stick, table

EFFECTS = {
    "snacker": {"draw": 2},
    "spooky": {"stall": 1},
    "yawner": {"stall": 5},
    "brolly": {"block": True},
    "tent": {"block": True, "actions": 2},
    "goldie": {"bonus": 4},
    "prank": {"knock": 1, "steal": 1, "actions": 1, "draw": 1},
}
CARDS = {f"cards.{key}": {"per_pack": 3, "effects": has} for key, has in EFFECTS.items()}


def camp(*hands, rules=None, **fields):
    return table(*hands, rules=CARDS | (rules or {}), **fields)


def said(game, seat=None):
    observation = game.observe(seat)
    told = (observation.narrate(event, ["Ann", "Bo", "Cy"]) for event in observation.events(0))
    return [sentence for sentence in told if sentence]


def test_a_card_can_draw_past_a_full_hand_and_is_not_undone():
    game = play(camp("snacker", deck="gram chocolate mallow"), "use snacker")
    assert hand(game) == ["chocolate", "gram"] + ["mallow"] * 6
    assert not game.observe(0).can_undo()


def test_events_that_it_draws_have_their_way():
    game = camp("snacker gram", deck="bears gram gram", sticks={"0a": stick(1)})
    assert offered(play(game, "use snacker"), "feed") == {"feed gram", "feed a"}
    assert play(camp("snacker", deck="gram fire gram"), "use snacker").over


def test_a_stalled_rival_has_fewer_actions_for_one_turn():
    game = play(camp("spooky"), "use spooky 1")
    assert at(game, "stalled") == [0, 1]
    assert said(game)[-1] == "That will cost Bo 1 action."
    assert game.observe(1).to_dict()["stalled"] == [0, 1]
    assert play(game, "end").observe(1).to_dict()["actions_left"] == 1
    assert play(game, "end", "end").observe(1).to_dict()["actions_left"] == 2


def test_nobody_loses_their_last_action():
    game = play(camp("yawner spooky", rules={"actions": 4}), "use yawner 1")
    assert at(game, "stalled") == [0, 3]
    assert refusal(game, "use spooky 1") == "that player has only one action next turn"
    with pytest.raises(fireside.PositionError, match="leave every player an action"):
        camp(stalled=[0, 2])


@pytest.mark.parametrize(
    "use", ["bandit 1", "blaze 1a", "frosty 1a", "clumsy 1a", "trickster a 1a", "spooky 1"]
)
def test_a_defence_cancels_an_attack_and_both_cards_are_spent(use):
    sticks = {"0a": stick(1), "1a": stick(3, "mallow mallow")}
    game = play(camp(use.split()[0], "brolly", sticks=sticks), f"use {use}")
    assert loaded(game) == sticks
    assert hand(game) == hand(game, 1) == ["mallow"] * 6
    assert sorted(discards(game)) == sorted([use.split()[0], "brolly"])
    assert "stalled" not in game.position()
    assert game.to_act == 0
    assert said(game, 1)[-1] == "But you stopped it with Brolly!"


def test_a_defence_cancels_only_what_is_aimed_at_its_holder():
    game = play(camp("prank", "brolly", sticks={"1a": stick(2)}, deck="gram"), "use prank 1a")
    assert loaded(game) == {"1a": stick(2)}
    assert "gram" in hand(game)
    assert game.observe(0).to_dict()["actions_left"] == 2


def test_a_defence_ignores_its_holders_own_cards_and_the_bears():
    game = play(camp("blaze brolly", sticks={"0a": stick(1)}, deck="bears gram"), "use blaze 0a")
    assert loaded(game) == {"0a": stick(3)}
    assert offered(play(game, "swap mallow"), "feed") == {"feed gram", "feed a"}
    assert "brolly" in hand(game)


def test_one_of_several_defences_is_spent_by_chance():
    hands = {
        tuple(hand(play(camp("bandit", "brolly tent", seed=seed), "use bandit 1"), 1))
        for seed in range(12)
    }
    assert hands == {("brolly", *["mallow"] * 5), (*["mallow"] * 5, "tent")}


def test_nothing_shows_a_defence_before_it_is_used():
    sticks = {"0a": stick(1), "1a": stick(4)}
    armed = camp("blaze bandit", "brolly", sticks=sticks, deck="gram mallow")
    unarmed = camp("blaze bandit", "gram", sticks=sticks, deck="brolly mallow")
    hooks = games.hooks(armed.box)
    for game in (armed, unarmed):
        game.play("roast mallow")
    seen = [game.observe(0) for game in (armed, unarmed)]
    assert seen[0] == seen[1]
    assert hooks.guide(seen[0]) == hooks.guide(seen[1])
    assert "use blaze 1a" not in hooks.guide(seen[0])["last_actions"]


@pytest.mark.parametrize("held", ["brolly", "gram"])
def test_an_attack_cannot_be_used_to_look_for_a_defence_and_then_undone(held):
    game = play(camp("clumsy", held, sticks={"1a": stick(2)}), "use clumsy 1a")
    assert game.to_act == 0
    assert not game.observe(0).can_undo()


def test_an_attack_can_be_undone_once_the_defences_are_left_out_of_the_deck():
    rules = {"cards.brolly.per_pack": 0, "cards.tent.per_pack": 0}
    game = play(camp("clumsy", sticks={"1a": stick(2)}, rules=rules), "use clumsy 1a")
    assert game.observe(0).can_undo()


def test_a_card_that_only_waits_cannot_be_used():
    assert refusal(camp("brolly"), "use brolly") == "Brolly works without being used"
    assert offered(camp("brolly goldie tent"), "use") == {"use tent"}


def test_each_bonus_mallow_adds_to_its_smore():
    game = camp("chocolate gram", sticks={"0a": stick(2, "goldie goldie mallow")})
    assert game.observe(1).to_dict()["sticks"][0][0]["points"] == 14
    assert play(game, "smore a").scores() == [14, 0]
    assert said(game) == [
        "Ann made a s'more of 3 mallows at level 2 and a bonus of 8, for 14 points."
    ]


def test_a_bonus_is_worth_nothing_until_its_stick_can_be_scored():
    game = play(camp("goldie"), "roast goldie")
    assert game.observe(0).to_dict()["sticks"][0][0]["points"] == 0


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_bot_roasts_its_bonus(level):
    game = camp("goldie chocolate gram", sticks={"0b": stick(1)}, deck="mallow gram " * 25)
    bot = fireside.make_bot(level, 1, effort=0)
    while game.turn == 0:
        game.play(bot.choose(game.observe(0)))
    assert "goldie" in loaded(game)["0a"]["cards"]


def hungry(held, **demand):
    game = camp(held, sticks={"0a": stick(1)}, deck="bears zippy", rules={"bears_demand": demand})
    return play(game, "swap mallow")


def test_the_bears_take_so_many_of_any_one_kind():
    game = hungry("gram gram chocolate", chocolate=2, gram=2, mallow=3)
    assert offered(game, "feed") == {"feed gram", "feed mallow", "feed a"}
    assert refusal(game, "feed chocolate") == "you are short of one Chocolate card"
    assert game.observe(0).legend()["cards"]["bears"]["text"] == (
        "Everyone who is roasting gives up Chocolate ×2, Gram ×2, Mallow ×3 or a whole stick."
    )
    assert "gram" not in hand(play(game, "feed gram"))
    assert said(game)[-1] == "Ann fed the bears Gram ×2."


def test_bears_that_demand_no_card_take_a_stick():
    game = hungry("gram chocolate")
    assert offered(game, "feed") == {"feed a"}
    assert refusal(game, "feed gram") == "the bears take only a whole stick"


def last_round(deck, **fields):
    rules = {"finish_round": True, "fires_to_end": 1}
    return camp("gram chocolate", players=3, deck=deck, rules=rules, **fields)


def test_the_round_and_one_more_are_played_after_the_fire_dies():
    game = last_round("fire " + "gram " * 5, first=2, sticks={"0a": stick(2)})
    play(game, "swap mallow")
    assert "Ann drew Fire Burns Low (1 of 1). The next round is the last!" in said(game)
    assert len(hand(game)) == 7
    assert game.observe(None).to_dict()["last_seat"] == 1
    assert play(game, "smore a").to_act == 1
    assert not game.observe(None).to_dict()["in_last_round"]
    assert play(game, "end").observe(None).to_dict()["in_last_round"]
    game = fireside.from_position(game.position())
    assert play(game, "end", "end").to_act == 1
    assert play(game, "end").ending.reason == "fire"
    assert game.scores() == [2, 0, 0]


def test_a_position_without_pending_begins_the_last_round_again():
    position = last_round("gram " * 9, fires=1).position()
    assert position["in_last_round"]
    assert fireside.from_position(position | {"pending": None}).position() == position


@pytest.mark.parametrize(("first", "last"), [(0, True), (1, False)])
def test_a_hint_calls_a_turn_the_last_only_if_it_is(first, last):
    game = last_round("gram " * 9, fires=1, first=first)
    seen = game.observe(0).knowledge
    facts = games.hooks(game.box).reasons.certain(seen.state, (0,), seen.sampler().visible_cards())
    assert any(topic == "last_turn" for topic, _ in facts) == last


@pytest.mark.parametrize("first", range(4))
def test_so_everyone_has_as_many_turns(first):
    game = fireside.new_game("roast", 4, first, {"finish_round": True}, first=first)
    while not game.over:
        game.play(game.legal_moves()[0 if game.to_act != game.turn else -2])
    turns = [event.seat for event in game.events() if event.kind == "turn"]
    assert len({turns.count(seat) for seat in range(4)}) == 1


def test_a_last_round_cannot_go_on_for_ever():
    rules = {"finish_round": True, "cards.snacker.effects": {"draw": 1, "actions": 1}}
    cards = {"cards.snacker.per_pack": 1}
    game = table(
        "snacker", "mallow", deck="fire snacker", fill=0, rules=rules | cards | {"hand_size": 1}
    )
    for _ in range(200):
        if not game.over:
            game.play("use snacker")
    assert game.ending.reason == "fire"


@pytest.mark.parametrize("mover", range(4))
def test_a_bot_does_not_always_pick_on_the_first_seat(mover):
    hands = ["spooky" if seat == mover else "" for seat in range(4)]
    game = table(*hands, players=4, turn=mover, fill=1, rules={"preset": "campout", "hand_size": 1})
    move = fireside.make_bot("medium", 1).choose(game.observe(mover))
    assert str(move) == f"use spooky {(mover - 1) % 4}"


def test_the_bears_pass_by_those_who_have_had_their_last_turn():
    sticks = {f"{seat}a": stick(1) for seat in range(3)}
    game = last_round("bears gram", sticks=sticks, turn=1, fires=1, in_last_round=True)
    assert play(game, "swap mallow", "feed a").to_act == 2
    assert play(game, "feed a").to_act == 1


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_bot_scores_with_its_very_last_action(level):
    game = last_round("gram " * 9, sticks={"0a": stick(1), "0b": stick(1)}, fires=1)
    play(game, "swap mallow")
    assert str(fireside.make_bot(level, 1, effort=0).choose(game.observe(0))).startswith("smore")
