"""Whatever the four readers are given, only their own errors come out, and what they accept works.

Set FIRESIDE_FUZZ to a number of examples for a longer, unseeded search.
"""

import contextlib
import json
import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import fireside
from fireside import games
from fireside.core.input.rules_file import parse_toml
from tests.core.samples import fixture, part_played, play_on

EXAMPLES = int(os.environ.get("FIRESIDE_FUZZ", 0))
fuzz = settings(
    max_examples=EXAMPLES or 120,
    derandomize=not EXAMPLES,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
each_game = pytest.mark.parametrize("name", games.names())

ODD_TEXT = st.text(st.characters(exclude_categories=[]), max_size=12)
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | ODD_TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(ODD_TEXT, inner, max_size=3),
    max_leaves=5,
)


def places(data):
    """Every container in nested data, with each of its keys."""
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


@st.composite
def damaged(draw, originals):
    """Sound data with a few values dropped, doubled, or replaced: mostly by plausible ones."""
    data = json.loads(json.dumps(draw(st.sampled_from(originals))))
    for _ in range(draw(st.integers(1, 3))):
        # Picking a top-level field first keeps a long deck from taking nearly all the damage.
        field = draw(st.sampled_from(sorted(data)))
        inner = places(data[field]) if isinstance(data[field], dict | list) else ()
        container, key = draw(st.sampled_from([(data, field), *inner]))
        donor = json.loads(json.dumps(draw(st.sampled_from(originals))))
        alike = [held[at] for held, at in places(donor) if at == key] or [None]
        harm = draw(st.sampled_from(["alike", "alike", "number", "junk", "drop"]))
        if harm == "drop":
            del container[key]
        else:
            values = {"alike": st.sampled_from(alike), "number": st.integers(-1, 21), "junk": JUNK}
            container[key] = draw(values[harm])
    return data


@st.composite
def mistyped(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        typed = draw(st.sampled_from([*"[]{}=.,\"'\\#\n-0 “’", '"""', "1e9"]) | ODD_TEXT)
        text = text[:start] + typed + text[start + draw(st.integers(0, 8)) :]
    return text


@contextlib.contextmanager
def only(error):
    try:
        yield
    except error as refusal:
        assert str(refusal).isprintable()
        assert 0 < len(str(refusal)) < 500


def check_it_works(game):
    for moves in (0, 1, 12):
        play_on(game, moves)
        assert game.over or game.legal_moves()
        observation = game.observe(game.to_act)
        json.dumps([observation.to_dict(), observation.legend()])
        for event in observation.recent_events():
            observation.narrate(event, ["Someone"] * game.players)
        assert observation.sample(1).observe(game.to_act).to_dict() == observation.to_dict()
        assert fireside.from_position(game.position()).position() == game.position()
    assert fireside.parse_game(fireside.dump_game(game)).game.position() == game.position()


def moments(name):
    """Positions from every part of a game, its end included."""
    game = fireside.new_game(name, 3, seed=2, rules={"long_night": True} if name == "roast" else {})
    by_phase = {}
    while True:
        phase = by_phase.setdefault(game.observe(None).to_dict()["phase"], [])
        phase.append(game.position())
        if game.over:
            return [position for phase in by_phase.values() for position in (phase[0], phase[-1])]
        play_on(game, 1, seed=game.move_count)


@each_game
def test_any_text_is_a_move_or_an_illegal_one(name):
    game = part_played(name, 14)
    words = sorted({word for move in game.all_moves() for word in str(move).split()})
    word = st.sampled_from(words) | st.sampled_from(["a0", "l13", "9z", "²", "f06"]) | ODD_TEXT
    verb = st.sampled_from(sorted({str(move).split()[0] for move in game.all_moves()}))

    @fuzz
    @given(st.builds(lambda first, rest: " ".join([first, *rest]), verb, st.lists(word)) | JUNK)
    def check(text):
        twin = game.copy()
        with only(fireside.IllegalMove):
            twin.play(text)
        legal = game.observe(game.to_act).why_not(text) is None
        assert twin.move_count == game.move_count + legal

    check()


@each_game
def test_any_data_is_a_position_that_plays_or_a_position_error(name):
    @fuzz
    @given(damaged(moments(name)))
    def check(data):
        game = None
        with only(fireside.PositionError):
            game = fireside.from_position(data)
        if game:
            check_it_works(game)

    check()


@each_game
def test_any_text_or_dict_is_rules_that_play_or_a_rules_error(name):
    text = fixture(f"{name}-rules-v1.toml")
    complete = fireside.new_game(name, rules=parse_toml(text, name)).rules

    @fuzz
    @given(mistyped(text) | st.binary(max_size=40) | damaged([complete]), st.integers(2, 5))
    def check(given_rules, players):
        game = None
        with only(fireside.RulesError):
            rules = given_rules if isinstance(given_rules, dict) else parse_toml(given_rules, name)
            game = fireside.new_game(name, players, 1, rules)
        if game:
            check_it_works(game)

    check()


@each_game
def test_any_content_is_a_saved_game_that_plays_or_a_saved_game_error(name):
    text = fixture(f"{name}-game-v1.json")
    set_out = fireside.dump_game(fireside.from_position(part_played(name).position()))
    originals = [json.loads(text), json.loads(text) | {"moves": []}, json.loads(set_out)]

    @fuzz
    @given(mistyped(text) | st.binary(max_size=40) | damaged(originals).map(json.dumps))
    def check(content):
        saved = None
        with only(fireside.SavedGameError):
            saved = fireside.parse_game(content)
        if saved:
            check_it_works(saved.game)

    check()
