"""The guided first games, over HTTP and on the engine."""

import re

import pytest

import fireside
from fireside import games
from fireside.core.errors import InputError
from fireside.games.roast.presentation.lesson import LESSONS
from tests.server.running import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("lessons")) as running:
        yield running


DECKS = [
    (name, each.key) for name in games.names() for each in games.find(name).presets if each.offered
]


def lesson_of(name, preset="classic"):
    return games.hooks(games.find(name)).lesson(preset)


def gestures(game, step):
    """Each gesture that the step allows and the rules do too, whatever the order of its moves."""
    found = {frozenset(): ([], game)}
    for _ in range(step.length if step.offers else 0):
        longer = {}
        for made, before in found.values():
            for move in sorted(set(step.offers) & set(map(str, before.legal_moves()))):
                after = before.copy()
                after.play(move)
                longer[frozenset([*made, move])] = ([*made, move], after)
        found = longer
    return [made for made, _ in found.values()]


def playthroughs(lesson):
    """Every way through a lesson, as the gestures made and the game they lead to."""
    ways = [([], fireside.from_position(lesson.position))]
    for number, step in enumerate(lesson.steps[:-1]):
        longer = []
        for made, game in ways:
            assert game.to_act == 0
            choices = gestures(game, step)
            assert choices, f"stuck at {step.title!r} after {made}"
            for gesture in choices:
                longer.append(([*made, gesture], game.copy()))
                lesson.take(number, longer[-1][1], gesture)
        ways = longer
    return ways


def check_scores(lesson):
    for made, game in playthroughs(lesson):
        assert game.winners() == [0]
        assert lesson.steps[-1].title == "You won, {} to {}".format(*game.scores())
        again = fireside.from_position(lesson.position)
        for number, gesture in enumerate(made):
            before = again.scores()[0]
            lesson.take(number, again, gesture)
            for promised in re.findall(r"(\d+) points", lesson.steps[number].text):
                assert again.scores()[0] - before == int(promised)


@pytest.mark.parametrize(("name", "preset"), DECKS)
def test_every_way_through_each_decks_lesson_makes_the_scores_that_it_states(name, preset):
    lesson = lesson_of(name, preset)
    assert fireside.from_position(lesson.position).rules.get("preset", "classic") == preset
    check_scores(lesson)


@pytest.mark.parametrize("heat", [1, 3])
def test_a_lesson_takes_its_names_and_amounts_from_the_deck(heat):
    changes = {
        "cards.blaze": {"name": "Sparky", "effects": {"heat": heat, "actions": 1}},
        "cards.sprinkles.effects": {"bonus": 7},
    }
    settings = fireside.new_game("roast", rules={"preset": "campout", **changes}).rules
    lesson = LESSONS["campout"](settings)
    lesson.position["rules"] |= changes
    check_scores(lesson)
    words = " ".join(step.text for step in lesson.steps)
    assert f"Sparky raises one by {heat}" in words and "adds 7" in words


def test_campouts_lesson_has_a_defence_an_attack_and_a_last_round():
    for _, game in playthroughs(lesson_of("roast", "campout")):
        happened = [(event.kind, event.seat) for event in game.events()]
        assert {("block", 1), ("burn", 0)} <= set(happened)
        last_round = happened[happened.index(("fire", 1)) :]
        assert [seat for kind, seat in last_round if kind == "smore"] == [0, 1]


def test_little_campers_are_read_few_words():
    assert max(len(step.text.split()) for step in lesson_of("roast", "little").steps) <= 12


def test_little_campers_learn_both_ways_to_find_food():
    _, game = playthroughs(lesson_of("roast", "little"))[0]
    assert {event.kind for event in game.events() if event.seat == 0} >= {"swap", "scrounge"}


@pytest.mark.parametrize(
    ("name", "things"),
    [
        ("roast", {"roast", "swap", "rise", "feed", "use", "smore"}),
        ("roof", {"draw", "line", "discard", "keep", "carry", "last_turn"}),
    ],
)
def test_the_learner_does_each_thing(name, things):
    _, game = playthroughs(lesson_of(name))[0]
    assert {event.kind for event in game.events() if event.seat == 0} >= things


def test_the_roof_lesson_has_a_chain_and_a_set_of_four():
    for _, game in playthroughs(lesson_of("roof")):
        assert any(event.details.get("chain") for event in game.events() if event.seat == 0)
        assert game.observe(0).to_dict()["kept"][0]["set_points"] == {"drop": 10}


def test_a_legal_move_that_the_step_does_not_ask_for_is_refused():
    lesson = lesson_of("roast")
    game = fireside.from_position(lesson.position)
    with pytest.raises(InputError, match="not the move for this step"):
        lesson.take(1, game, ["end"])
    assert game.move_count == 0


def test_the_server_answers_with_the_next_step_and_only_the_last_gestures_events(server):
    made = [[], ["roast mallow mallow mallow"], ["swap gram"]]
    answer = server.post("/api/lessons/roast", json={"gestures": made}).json()
    assert answer["step"]["offers"] == ["end"]
    assert answer["events"][0]["notation"] == "swap gram"
    assert answer["frame"]["view"]["sticks"][0][0]["level"] == 1


def test_bad_requests_for_a_lesson_say_what_is_wrong(server):
    finished, _ = playthroughs(lesson_of("roast"))[0]
    for name, body, words in [
        ("roast", {"gestures": [*finished, []]}, "the lesson is over"),
        ("roast", {"gestures": [["end"]]}, "not the move"),
        ("roast", {"gestures": "end"}, "gestures"),
        ("roast", {"gestures": [], "preset": "empty"}, "no lesson for"),
        ("roast", {"gestures": [], "preset": "big"}, "campout"),
        ("chess", {"gestures": []}, "chess"),
    ]:
        answer = server.post(f"/api/lessons/{name}", json=body)
        assert 400 <= answer.status_code < 500
        assert words in answer.json()["message"].lower()
