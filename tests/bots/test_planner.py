"""Plans for a turn, and what `expert`, hints and reviews do with them."""

import random

import pytest

import fireside
from fireside import games
from fireside.bots import coach
from fireside.bots.explaining import explain
from fireside.bots.planner import Planner
from fireside.bots.retry import attempt_at, judge
from fireside.hooks.strategy import Strategy
from fireside.hooks.turn_model import TurnModel
from tests.bots.positions import FIXINGS, last_line, roast, roof, stick
from tests.conformance.tables import VARIANTS

LINE = ["bricks4", "drop1", "wheel2", "logs6"]
# A deck with no network.
HOME_MADE = {"cards.mallow.per_pack": 19}


def planner_of(game):
    return Planner(games.hooks(game.box).strategies.turn_model, Strategy({}))


def seen_state(game):
    return game.observe(game.to_act).knowledge.state


def texts(game, moves):
    return [str(game.edition.moves.all[move]) for move in moves]


def every_plan(game, **limits):
    return [
        texts(game, each.moves) for each in planner_of(game).plans([seen_state(game)], **limits)
    ]


def after(game, moves):
    game = game.copy()
    for move in moves:
        game.play(move)
    return game


def every_order(model, state, moves=()):
    """With no merging."""
    for move in state.legal():
        step = model.step(state, move)
        if step.is_last:
            yield (*moves, move), step.key
        else:
            yield from every_order(model, step.state, (*moves, move))


def what_it_came_to(game, moves):
    """The true position, less the order of piles and sticks, and the line that is done with."""
    position = after(game, texts(game, moves)).position()
    position["sticks"] = [sorted(map(repr, each)) for each in position.get("sticks", [])]
    position["pending"] = position.get("pending", {}).get("phase")
    return repr(position)


@pytest.mark.parametrize(
    "game",
    [
        roast(["zippy", "clumsy", *FIXINGS], [stick(2, 3), None], [stick(2, 2), stick(2, 2)]),
        roast(["trickster", "frosty", "mallow"], [stick(1, 4), None], [stick(3, 3), None]),
        roof([*LINE[:3], "drop3"], "draw deck", "draw deck"),
    ],
)
def test_it_lists_each_way_to_finish_once_and_merges_only_what_comes_to_the_same(game):
    planner, orders = planner_of(game), {}
    for moves, key in every_order(planner.model, seen_state(game)):
        orders.setdefault(key, []).append(moves)
    plans = {each.moves for each in planner.plans([seen_state(game)])}
    assert [len(plans.intersection(each)) for each in orders.values()] == [1] * len(orders)
    assert len(plans) == len(orders) < sum(map(len, orders.values()))
    merged = [each for each in orders.values() if len(each) > 1]
    for alike in random.Random(0).sample(merged, min(12, len(merged))):
        assert len({what_it_came_to(game, moves) for moves in alike[:4]}) == 1


def test_a_plan_stops_where_a_card_turns_up():
    plans = every_plan(roast(["bandit", "mallow"]))
    assert ["swap mallow"] in plans and ["use bandit 1"] in plans
    assert ["roast mallow", "use bandit 1"] in plans
    assert not any(move.startswith(("swap", "use")) for plan in plans for move in plan[:-1])
    assert every_plan(roof(LINE)) == [[str(move)] for move in roof(LINE).legal_moves()]


def test_a_plan_goes_on_past_an_attack_that_may_be_blocked_but_is_sure_only_that_far():
    game = roast(["blaze", *FIXINGS], [stick(3, 3), None], [stick(3, 5), None], preset="campout")
    plans = {tuple(texts(game, p.moves)): p for p in planner_of(game).plans([seen_state(game)])}
    assert texts(game, plans["use blaze 0a", "smore a", "end"].sure)[-1] == "end"
    attacks = [plan for moves, plan in plans.items() if "use blaze 1a" in moves[:-1]]
    assert {texts(game, plan.sure)[-1] for plan in attacks} == {"use blaze 1a"}


@pytest.mark.parametrize(("name", "rules"), VARIANTS)
def test_under_any_rules_the_sure_moves_of_a_plan_can_really_be_made(name, rules):
    game, dice, tried = fireside.new_game(name, 3, seed=4, rules=rules), random.Random(4), 0
    while not game.over and game.move_count < 60:
        if game.move_count % 4 == 2:
            plan = dice.choice(planner_of(game).plans([seen_state(game)], budget=30))
            tried += after(game, texts(game, plan.sure)).move_count - game.move_count
        game.play(dice.choice(game.legal_moves()))
    assert tried


def test_a_budget_limits_the_work_and_there_is_always_a_plan():
    hand = ["zippy", "zippy", "blaze", "frosty", "clumsy", *FIXINGS]
    game = roast(hand, [stick(2, 3), None], [stick(2, 2), stick(3, 2)])
    assert len(every_plan(game, budget=0)) == len(every_plan(game, deadline=0)) == 1
    planner = planner_of(game)
    assert len(planner.plans([seen_state(game)], budget=400)) > 10
    assert 400 <= planner.work < 700


def test_a_game_with_no_model_of_its_turns_has_plans_of_one_move():
    game = roast(["mallow", *FIXINGS])
    plans = Planner(TurnModel(), Strategy({})).plans([seen_state(game)])
    assert sorted(each.moves for each in plans) == sorted((m.index,) for m in game.legal_moves())


def test_such_a_game_may_still_begin_a_plan_with_the_same_move_twice():
    game = roof([*LINE, "drop1", "arrow3", "arrow4", "arrow5"], "draw deck", "draw deck", "end")
    twice = (game.edition.read_move("discard drop1").index,) * 2
    (plan,) = Planner(TurnModel(), Strategy({})).plans([seen_state(game)], begun=twice)
    assert plan.moves == twice


def test_two_attacks_are_tried_in_each_order_since_a_defence_stops_only_the_first():
    game = roast(["blaze", "clumsy"], rival=[stick(3, 5), stick(1, 1)], preset="campout")
    attacks = ["use blaze 1a", "use clumsy 1b"]
    assert [*attacks, "end"] in every_plan(game) and [*attacks[::-1], "end"] in every_plan(game)


def combination(**rules):
    """Only by taking extra actions first can the seat both trade for the big stick and score it."""
    hand = ["zippy", "trickster", *FIXINGS, *FIXINGS]
    return roast(hand, [stick(1, 1), stick(3, 5)], [stick(3, 5), None], **rules)


@pytest.mark.parametrize("rules", [{"hand_size": 7}, HOME_MADE], ids=["network", "none"])
def test_a_hint_gives_the_whole_plan_in_order(rules):
    game = combination(**rules)
    hint = coach.hint(game.observe(0), effort=0.03)
    assert hint.plan[:1] == hint.moves
    assert after(game, hint.plan).scores() == [30, 0]
    steps = [each.text for each in hint.statements if each.text.startswith("Then ")]
    assert len(steps) == len(hint.plan) - 1
    assert "Then make a s'more before you lose your 15-point stick." in steps


def test_a_later_step_names_the_food_to_fetch():
    hand = ["zippy", "scrounger", "chocolate"]
    game = roast(hand, [stick(3, 5), None], discards=["gram", "chocolate"])
    number = {str(move): move.index for move in game.legal_moves()}
    plan = number["use zippy"], number["use scrounger gram"]
    reason = explain(game.observe(0), plan, (number["end"],), effort=0.03)
    assert "Then use Scrounger to fetch Gram." in reason


def test_a_hint_to_play_a_line_goes_on_to_the_carry():
    game = last_line(LINE)
    hint = coach.hint(game.observe(0), effort=0)
    carried = game.position()["house"][str(hint.plan[-1]).split()[1]][0]
    assert hint.plan[:-1] == hint.moves
    assert f"Then carry a tile ({carried}) to the Yard." in hint.reason


@pytest.mark.parametrize(
    "moves",
    [
        ["use zippy", "use trickster a 1a", "smore a", "smore b"],
        ["smore b", "use zippy", "use trickster a 1a", "smore a"],
    ],
)
def test_a_review_faults_no_order_of_the_right_moves(moves):
    assert coach.review(after(combination(hand_size=7), moves), 0, effort=0.04).mistakes == []


def test_a_review_faults_the_move_that_spoils_the_plan_and_tells_the_plan():
    game = after(combination(hand_size=7), ["smore b", "use trickster a 1a"])
    (mistake,) = coach.review(game, 0, effort=0.04).mistakes
    assert (mistake.move_number, str(mistake.better)) == (2, "use zippy")
    assert "Then use Trickster to trade your 1-point stick for a rival's 15" in mistake.reason
    assert judge(attempt_at(game, 2, ["end"], mistake.better_moves)).grade == "costly"
