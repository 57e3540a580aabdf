"""The guided first games, over HTTP and on the engine."""

import pytest

import fireside
from fireside import games
from fireside.core.errors import InputError
from tests.server.running import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("lessons")) as running:
        yield running


def lesson_of(name):
    return games.parts(games.find(name)).lesson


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


@pytest.mark.parametrize("name", games.names())
def test_every_way_through_a_lesson_ends_with_the_score_that_its_last_step_names(name):
    lesson = lesson_of(name)
    for _, game in playthroughs(lesson):
        assert game.winners() == [0]
        assert lesson.steps[-1].title == "You won, {} to {}".format(*game.scores())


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
        ("chess", {"gestures": []}, "chess"),
    ]:
        answer = server.post(f"/api/lessons/{name}", json=body)
        assert 400 <= answer.status_code < 500
        assert words in answer.json()["message"].lower()
