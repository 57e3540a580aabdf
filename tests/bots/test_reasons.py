"""What a reason says, and that it is true."""

import importlib
import random
import re
from collections import Counter
from dataclasses import replace

import pytest

import fireside
from fireside import games
from fireside.bots import coach, explaining, gestures
from fireside.bots.choosing import Advantage, Argument, Role, advantage_of
from fireside.bots.comparing import Fact, GestureComparison, compare
from fireside.bots.explaining import explain
from fireside.bots.wording import Statement, put_in_words, round_gap, tenths
from fireside.hooks.reasons import FactKind
from tests.bots.positions import FIXINGS, roast, roof, stick
from tests.conformance.tables import by_verb, every_game, every_variant
from tests.pseudo import speaking_pseudo, untranslated

DRAWN = ("draw deck", "draw deck")
LINE = ["bricks4", "drop1", "wheel2", "logs6"]
CARDS = ["mallow", "chocolate", "gram"] * 20


def gesture(game, moves):
    """Moves parted by commas. A lone line is paid for as the page suggests."""
    first, *rest = (game.edition.read_move(move).index for move in moves.split(", "))
    return (first, *rest) if rest else gestures.suggested(game.observe(game.to_act), first)


def why(game, better, other, effort=0.015, **options):
    pair = gesture(game, better), gesture(game, other)
    return explain(game.observe(game.to_act), *pair, effort=effort, **options)


def bears(hand, own, *moves):
    """The bears come in the mover's own turn, drawn by the last of these moves."""
    game = roast(
        ["mallow", "mallow", *hand],
        own,
        deck=[*["mallow"] * (len(moves) - 1), "bears", *CARDS, "fire"],
    )
    for move in moves:
        game.play(move)
    return game


def two_logs_kept():
    position = roof(LINE, *DRAWN, kept=["logs2", "logs3"]).position()
    return fireside.from_position(position | {"rules": {"open_piles": True}})


def thin_deck():
    position = roof(LINE, *DRAWN).position()
    return fireside.from_position(position | {"deck": ["hammers6", "hammers5"], "discards": []})


@pytest.fixture
def checks():
    return importlib.import_module("benchmarks.hints.reasons")


@pytest.mark.parametrize("hand", [["chocolate"] * 2, FIXINGS, ["gram", *FIXINGS]], ids=" ".join)
def test_a_stick_is_called_doomed_only_if_no_moves_can_save_it(hand, checks):
    game, tally = bears(hand, [stick(3, 5), None], "swap mallow"), Counter()
    assert checks.check_facts(game, game.legal_moves()[-1:], tally) == []
    assert tally["doomed"] == (len(hand) == 2)


@pytest.mark.parametrize("setup", range(6))
def test_every_fact_agrees_with_a_game_that_makes_the_moves(setup, checks):
    tally = Counter()
    for game in checks.decisions(*checks.SETUPS[setup], players=2, seed=setup, most=6):
        for moves in checks.one_of_each_verb(game, random.Random(0)):
            assert checks.check_facts(game, moves, tally) == []
    assert len(+tally) >= 6


@pytest.mark.parametrize("setup", [1, 3])
def test_what_a_hint_says_is_what_its_button_does(setup, checks):
    tally = Counter()
    for game in checks.decisions(*checks.SETUPS[setup], players=2, seed=setup, most=32):
        hint = coach.hint(game.observe(game.to_act), effort=0.01)
        assert checks.check_words(game, hint, tally) == []
    assert tally["words"] >= 2


@pytest.mark.parametrize(
    ("move", "said", "fault"),
    [
        ("use trickster a 1a", [("It grows.", Fact("grows", 0, 1, 0))], "given away"),
        ("use trickster a 1a", [("That is about as good.",)], "leaves out 'trades'"),
        ("use trickster a 1a", [("Your 9 for an 8.", Fact("trades", -1, 9, 0))], "is [[8, 9]]"),
        ("smore a", [("This scores 9.", Fact("scores", -1, 8, 0))], "is [[8]]"),
        ("smore a", [("That scores 8.", Fact("scores", -1, 8, 0), True)], "is [[0]]"),
        ("smore a", [("It is good.",), ("It is good.",)], "repeats"),
        ("swap mallow", [("This swaps 1.", Fact("swaps", -1, 1, 0))], "leaves out 'must_score'"),
    ],
)
def test_the_check_of_words_catches_a_false_or_a_missing_one(move, said, fault, checks):
    hand, own = ["trickster", "mallow", *FIXINGS], [stick(2, 4), stick(3, 5)]
    game = roast(hand, own, [stick(3, 3), None])
    ours, theirs = (game.edition.read_move(each) for each in (move, "end"))
    statements = [Statement(*each) for each in said]
    hint = coach.Hint((ours,), explaining.joined(statements), (theirs,), tuple(statements))
    faults = checks.check_words(game, hint, Counter())
    assert any(fault in each for each in faults)


@pytest.mark.parametrize("effort", [0, 0.02])
def test_a_trade_is_told_by_the_stick_that_it_gains(effort):
    game = roast(["trickster", *FIXINGS], [stick(2, 4), None], [stick(3, 3), None], actions=1)
    said = why(game, "use trickster a 1a", "smore a", effort, is_proved=True)
    assert "trades your 8-point stick for a rival's 9-point stick" in said
    assert said.count("your 8-point stick") == 1


def test_a_stick_that_is_traded_away_has_no_more_said_of_it():
    game = roast(["trickster", *FIXINGS], [stick(2, 4), None], [stick(3, 3), None], actions=1)
    seen, pair = game.observe(0), (gesture(game, "use trickster a 1a"), gesture(game, "end"))
    fates = {fact.name: fact.ours for fact in compare(seen, *pair, work=1500).facts}
    assert fates["saved"] == 1
    assert not any(fates.get(topic) for topic in ("grows", "cashed", "burns", "stranded"))


@pytest.mark.parametrize(
    ("hand", "actions", "words"),
    [
        (["mallow", *FIXINGS], 2, "Then make a s'more before you lose your 15-point stick."),
        (["mallow", "gram"], 2, "If you get the food, make a s'more before you lose your 15"),
        (["mallow", *FIXINGS], 1, None),
    ],
)
def test_a_reason_says_what_the_rest_of_the_turn_must_do(hand, actions, words):
    game = roast(hand, [stick(3, 5), None], actions=actions)
    said = why(game, "swap mallow", "end", effort=0)
    assert words in said if words else "make a s'more" not in said


def test_points_that_wait_on_a_second_step_come_with_that_step():
    game = roast(["scrounger", "gram"], [stick(3, 5), None], discards=["chocolate"])
    assert "make a s'more" in why(game, "use scrounger chocolate", "end")


def test_a_reason_does_not_say_the_same_thing_twice():
    paid = roof(["drop1", "wheel2"], *DRAWN, "line f6 g6", "discard drop1", "discard wheel2")
    facts = [Fact("chain", -1, 1, 0, 0.01, 99), Fact("points", -1, 10, 4, 0.1, 99)]
    carries = paid, "carry f6 e7", "carry g6 h7", Advantage.BETTER, 5
    assert said_of(*carries, *facts).count("chain") == 1
    assert said_of(*carries, *facts, Fact("chains", -1, 3, 0)).count("chain") == 1

    draws = roof(["drop1"], kept=["logs2", "logs3"], market=("logs1", "arrow1", "arrow1", "arrow2"))
    draws = fireside.from_position(draws.position() | {"rules": {"open_piles": True}})
    facts = [Fact("sets", -1, 0.5, 0, 0.01, 99), Fact("variety", -1, 1, 0, 0.01, 99)]
    facts += [Fact("set_card", -1, 5, 0), Fact("lacks", -1, 1, 0)]
    said = said_of(draws, "draw logs1", "draw deck", Advantage.BETTER, 5, *facts)
    assert said.count("symbol") == 1

    facts = [Fact("set", -1, 5, 0), Fact("points", -1, 9, 4, 0.1, 99)]
    facts += [Fact("both_turns", -1, 12, 7, 0.1, 99)]
    said = said_of(two_logs_kept(), "line e6 h6", "line f6 g6", Advantage.BETTER, 5, *facts)
    assert said.count("5 points") == 1


def test_a_set_is_promised_only_by_the_payment_that_makes_it():
    game, line = two_logs_kept(), "line e6 h6, discard drop1"
    with_set = f"{line}, discard wheel2, keep bricks4, keep logs6"
    without = f"{line}, discard logs6, keep bricks4, keep wheel2"
    assert "set" not in why(game, without, "end", is_proved=True)
    assert why(game, with_set, without) == (
        "This makes a set, for a bonus of 5 points. The cards that you keep score 10 points. "
        "The other choice is to keep wheel 2. Your cards would then score only 6 points."
    )


@every_variant
def test_any_gesture_has_a_reason_of_a_few_sentences(name, rules):
    dice = random.Random(0)
    for game in by_verb(fireside.new_game(name, 3, seed=2, rules=rules), 2):
        if game.move_count % 7 == 0:
            seen = game.observe(game.to_act)
            ours = gestures.suggested(seen, dice.choice(seen.legal_moves()).index)
            if other := gestures.alternative(seen, besides=ours):
                said = explain(seen, ours, other, effort=0)
                assert re.fullmatch(r"([A-Z][^_{}.]{15,}\. ?){2,5}", said)
                with speaking_pseudo():
                    assert untranslated(explain(seen, ours, other, effort=0)) == ""


@pytest.mark.parametrize(
    ("game", "better", "other"),
    [
        (
            roast(["trickster", *FIXINGS], [stick(2, 4), None], [stick(3, 3), None]),
            *("use trickster a 1a", "smore a"),
        ),
        (roof(LINE), "draw arrow2", "draw deck"),
    ],
    ids=["roast", "roof"],
)
def test_every_fact_and_verdict_is_worded_by_the_catalogue(game, better, other):
    reasons, state = games.hooks(game.box).reasons, game.observe(0).knowledge.state
    moves = gesture(game, better), gesture(game, other)
    comparison = GestureComparison(*moves, [], Fact("lead", 0, 3, 0, 0.2, 99), *moves)
    facts = [Fact(name, 0, 1, 0.5, 0.01, 240) for name in reasons.specs]
    arguments = [Argument(Advantage.BETTER, [(role, fact)]) for role in Role for fact in facts]
    with speaking_pseudo():
        for argument in arguments + [Argument(advantage, []) for advantage in Advantage]:
            for said in put_in_words(reasons, state, comparison, argument):
                assert untranslated(said.text) == ""


@pytest.mark.parametrize(
    ("game", "better", "other", "words"),
    [
        (
            roast(FIXINGS, [stick(3, 5), None]),
            *("smore a", "end"),
            r"This scores 15 points now\. .* That would let your 15-point stick burn\.",
        ),
        (
            roast(FIXINGS, [stick(3, 1), None], actions=1),
            *("end", "smore a"),
            r"You.* s'more now\. That would score 3 points now, but it looks worse overall\.",
        ),
        (
            roast(["blaze"], rival=[stick(3, 4), None], actions=1),
            *("use blaze 1a", "end"),
            r"This wipes out a rival's stick worth 12 points\. .* That is not as good\.",
        ),
        (
            roast(
                [*FIXINGS, *["mallow"] * 5],
                [stick(3, 3), None],
                deck=["fire", *CARDS[:5]],
                actions=1,
            ),
            *("smore a", "end"),
            r".* end your turn\. The game could then end before you score your 9-point stick\..*",
        ),
        (
            roast(["mallow", *FIXINGS], [stick(3, 5), stick(3, 5)], actions=1),
            *("smore a", "smore b"),
            r"This scores 15 points now\. .* another stick\. That is about as good\.",
        ),
        (
            two_logs_kept(),
            *("line e6 h6", "line f6 g6"),
            r"The cards .* 10 points\. This makes a set, for a bonus of 5 points\. .*",
        ),
        (
            thin_deck(),
            *("line e6 h6", "end"),
            r"The cards .* 10 points\. .* With 2 cards left in the deck, the game could end .*",
        ),
    ],
    ids=["burn", "patience", "attack", "fire", "equal", "set", "deck"],
)
def test_a_reason_leads_with_what_differs_most(game, better, other, words):
    assert re.fullmatch(words, why(game, better, other))


def said_of(game, better, other, advantage, lead, *facts):
    seen = game.observe(game.to_act)
    moves = [gesture(game, move) for move in (better, other)]
    comparison = GestureComparison(*moves, list(facts), Fact("lead", 0, lead, 0, 0.2, 99), *moves)
    return explaining.joined(explaining.reason_for(seen, comparison, advantage))


def test_with_no_one_difference_to_name_a_reason_says_how_far_apart_the_moves_are():
    draws = roof(LINE), "draw deck", "draw arrow2"
    assert said_of(*draws, Advantage.BETTER, 3).endswith(
        "That tends to do worse over the next few turns. The difference is about 3 points."
    )
    assert said_of(*draws, Advantage.CLOSE, 0.8) == (
        "The other choice is to take arrow 2. That is nearly as good."
    )


def test_what_the_other_move_risks_comes_after_it_is_named():
    game = roast(FIXINGS, [stick(3, 5), stick(1, 2)], actions=1)
    facts = [Fact("burns", 0, 0, 1, 0.01, 99), Fact("points", -1, 15, 2, 0.1, 99)]
    said = said_of(
        game, "smore a", "smore b", Advantage.BETTER, 13, *facts, Fact("scores", -1, 15, 0)
    )
    assert said == (
        "This scores 15 points now. The other choice is to make a s'more from another stick. "
        "Your 15-point stick would be more likely to burn. It is almost certain."
    )


def test_a_plan_says_what_its_first_move_does_when_the_difference_is_the_other_moves_risk():
    game = roast(["spooky", *FIXINGS], [stick(3, 5), None], preset="campout")
    plan, end = gesture(game, "use spooky 1, smore a"), gesture(game, "end")
    seen, reasons = game.observe(0), games.hooks(game.box).reasons
    measured = compare(seen, plan, end, work=0)
    facts = [fact for fact in measured.facts if fact.ours] + [Fact("burns", 0, 0, 1, 0.01, 99)]
    comparison = replace(measured, facts=facts)
    first, warning, step, *others = explaining.reason_for(seen, comparison, Advantage.BETTER)
    assert reasons.specs[first.fact.name].kind is FactKind.CERTAIN
    assert warning.text == "It works only if nobody blocks it."
    assert step.text.startswith("Then make a s'more")
    assert "more likely to burn" in explaining.joined(others)


@pytest.mark.parametrize("held", [0, 1])
def test_an_attack_is_said_to_risk_a_block_only_if_its_victim_holds_a_card(held):
    game = roast(["trickster"], [stick(1, 1), None], [stick(3, 4), None], preset="campout")
    game = fireside.from_position(game.position() | {"hands": [["trickster"], ["mallow"] * held]})
    assert why(game, "use trickster a 1a", "end", effort=0).count("nobody blocks it") == held


def test_a_card_that_brings_a_long_line_nearer_is_said_to():
    game = roof(["bricks4", "drop1"], market=("logs1", "arrow1", "arrow1", "arrow2"))
    said = why(game, "draw logs1", "draw arrow2", effort=0)
    assert "one card short of a line of 4" in said


def test_a_hint_to_score_a_stick_early_gives_the_risk_of_waiting():
    deck = ["fire", *CARDS[:3]]
    game = roast([*FIXINGS, *["mallow"] * 5], [stick(3, 2), None], deck=deck, actions=1)
    hint = coach.hint(game.observe(0), effort=0.04)
    assert str(hint.move) == "smore a"
    assert "could then end before you score your 6-point stick" in hint.reason


def test_a_bad_move_is_not_praised():
    game = roast(FIXINGS, [stick(3, 5), None])
    said = why(game, "end", "smore a")
    assert said == "The other choice is to make a s'more now. That looks better."


def test_a_move_that_a_review_proved_worse_is_never_called_equal():
    game = roast(["mallow", *FIXINGS], [stick(3, 5), stick(3, 5)], actions=1)
    assert "as good" not in why(game, "smore a", "smore b", is_proved=True)


def test_a_set_is_not_promised_from_kept_cards_that_the_seat_never_saw():
    said = [
        why(roof(LINE, *DRAWN, kept=kept), "line e6 h6", "line f6 g6", effort=0)
        for kept in (["logs2", "logs3"], ["drop2", "wheel3"])
    ]
    assert said[0] == said[1]
    assert "set" not in said[0]


def test_a_figure_is_given_only_when_it_was_measured_firmly():
    assert [tenths(0.5, worlds) for worlds in (20, 240)] == [None, 5]
    assert [tenths(1.0, worlds) for worlds in (16, 40)] == [None, 10]
    assert [round_gap(Fact("points", 0, 4.2, 1, error, 99)) for error in (0.2, 0.9)] == [3, None]


@pytest.mark.parametrize(
    ("gap", "error", "advantage"),
    [
        (0.3, 0.1, Advantage.EVEN),
        (0.8, 0.2, Advantage.CLOSE),
        (0.3, 1, Advantage.UNSURE),
        (3, 1, Advantage.BETTER),
        (-4, 1, Advantage.WORSE),
    ],
)
def test_moves_are_called_equal_only_when_that_was_measured(gap, error, advantage):
    assert advantage_of(Fact("lead", 0, gap, 0, error, 99)) is advantage


@every_game
def test_a_hint_with_a_time_limit_does_not_depend_on_the_clock(name, monkeypatch):
    seen = fireside.new_game(name, 2, seed=1).observe(0)
    monkeypatch.setattr(explaining, "INTERACTIVE_EFFORT", 0.01)
    first = coach.hint(seen, seconds=3600)
    assert first == coach.hint(seen, seconds=3600)
    assert first.other in set(seen.legal_moves()) - {first.move}
    assert coach.hint(seen, seconds=0).move in seen.legal_moves()


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize(
    ("hand", "moves"),
    [(["chocolate"] * 2, 1), (FIXINGS, 1), (FIXINGS * 2, 2)],
    ids=["no gram", "the meal is needed", "no action left"],
)
def test_nobody_pays_to_keep_a_stick_that_would_then_burn(level, hand, moves):
    game = bears(hand, [stick(3, 5), None], *["swap mallow"] * moves)
    assert str(fireside.make_bot(level, seed=1, effort=0.01).choose(game.observe(0))) == "feed a"
    if level == "hard":
        assert str(coach.hint(game.observe(0), effort=0.02).move) == "feed a"


def test_the_hint_gives_the_bears_the_doomed_stick_and_says_why():
    game = bears(["chocolate"] * 2, [stick(1, 1), stick(3, 5)], "swap mallow")
    hint = coach.hint(game.observe(0), effort=0.04)
    assert str(hint.move) == "feed b"
    assert "too late to save your 15-point stick" in hint.reason


def test_a_stick_that_can_still_be_scored_is_paid_for():
    game = bears(["chocolate", *FIXINGS], [stick(3, 5), None], "swap mallow")
    assert str(coach.hint(game.observe(0), effort=0.02).move) == "feed chocolate"


def test_nobody_is_told_to_attack_a_rival_whose_last_turn_is_over():
    position = roast(["spooky", *FIXINGS], [stick(3, 1), None], preset="campout").position()
    game = fireside.from_position(position | {"in_last_round": True, "first": 1, "fires": 1})
    assert str(coach.hint(game.observe(0), effort=0.01).move) == "smore a"
