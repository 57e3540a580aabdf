import copy

import pytest

import fireside
from tests.core.samples import part_played

ROAST = {
    "game": "roast",
    "players": 2,
    "turn": 0,
    "deck": ["gram", "zippy", "mallow", "mallow", "mallow", "blaze", "fire"],
    "discards": [],
    "hands": [["mallow", "chocolate"], ["blaze"]],
    "sticks": [[{"cards": ["mallow", "zippy"], "level": 3}, None], [None, None]],
    "scores": [0, 4],
    "fires": 0,
}
ROOF = {
    "game": "roof",
    "players": 2,
    "turn": 1,
    "house": {"f6": ["drop", "logs"], "g6": ["wheel"], "f7": ["arrow"], "g7": []},
    "yard": {"e6": "bricks"},
    "deck": ["drop1", "logs2"],
    "market": ["arrow6", "wheel1", "logs1", "drop2"],
    "discards": [],
    "hands": [["drop3"], []],
    "saved": [[], ["bricks5"]],
}


def with_stick(stick):
    return ROAST | {"sticks": [[stick, None], [None, None]]}


def without(position, key):
    return {name: value for name, value in position.items() if name != key}


def shouted(data):
    if isinstance(data, dict):
        return {f" {key.upper()}": shouted(value) for key, value in data.items()}
    if isinstance(data, list):
        return tuple(map(shouted, data))
    return f"{data.upper()} " if isinstance(data, str) else data


def test_a_roast_position_starts_before_the_opening_draw_with_the_decks_top_first():
    position = fireside.from_position(ROAST).position()
    assert position["deck"] == ["blaze", "fire"]
    assert len(position["hands"][0]) == 7


def test_a_roof_position_starts_the_turn_and_lists_each_stack_top_first():
    game = fireside.from_position(ROOF)
    assert game.to_act == 1
    assert game.observe(0).to_dict()["house"]["f6"] == {"top": "drop", "height": 2}
    assert game.position() == ROOF | {
        "idle_turns": 0,
        "market": ["drop2", "logs1", "wheel1", "arrow6"],
    }


def test_loading_fills_the_market_and_remakes_an_empty_deck():
    discards = ["drop1", "drop1", "drop1", "drop2", "drop2", "logs3"]
    position = ROOF | {"deck": [], "market": [], "discards": discards}
    loaded = fireside.from_position(position).position()
    assert [len(loaded[place]) for place in ("market", "deck", "discards")] == [4, 2, 0]


@pytest.mark.parametrize("position", [ROAST, ROOF])
def test_letter_case_and_stray_spaces_do_not_matter(position):
    clean = fireside.from_position(position).position()
    assert fireside.from_position(shouted(position)).position() == clean


@pytest.mark.parametrize("position", [ROAST, ROOF])
def test_a_game_shares_nothing_with_the_data_that_it_came_from(position):
    data = copy.deepcopy(position)
    game = fireside.from_position(data)
    before = game.position()
    assert data == position
    data["hands"][0].clear()
    game.position()["deck"].clear()
    assert game.position() == before


def test_a_positions_own_rules_say_what_the_box_holds():
    position = ROOF | {"hands": [["drop9"], []], "rules": {"card_values": [1, 2, 5, 6, 9]}}
    assert fireside.from_position(position).position()["rules"] == position["rules"]


@pytest.mark.parametrize(
    "position",
    [
        ROOF | {"yard": {"a6": "logs"}},
        ROOF | {"hands": [[f"hammers{n}" for n in (1, 1, 1, 2, 2, 3, 4, 5, 6)], []]},
        ROOF | {"market": [*ROOF["market"], "hammers1"]},
        ROOF | {"house": dict.fromkeys(ROOF["house"], ())},
        with_stick({"cards": ["mallow"], "level": 0}),
        ROAST | {"guarded": [0, 1]},
    ],
)
def test_a_position_need_not_be_reachable_in_play(position):
    assert fireside.from_position(position).legal_moves()


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ([], "a position is a dict, not a list"),
        (without(ROOF, "game"), "'game' is missing"),
        (without(ROOF, "saved"), "'saved' is missing"),
        (ROOF | {"game": "chess"}, "unknown game 'chess'"),
        (ROOF | {"players": 6}, "2 to 5 players, not 6"),
        (ROOF | {"players": 3}, "'hands' must have one entry for each of 3 players, not 2"),
        (ROOF | {"turn": 2}, "'turn' must be a seat from 0 to 1, not 2"),
        (ROOF | {"idle_turns": -1}, "'idle_turns' must be at least 0"),
        (ROOF | {"discard": []}, "unknown key 'discard' (did you mean 'discards'?)"),
        (ROOF | {"deck": "drop1"}, "'deck' must be a list"),
        (ROOF | {"deck": ["drop7"]}, "unknown card 'drop7'"),
        (ROOF | {"deck": ["bricks5"]}, "too many of the card 'bricks5': 2, but the box has 1"),
        (ROOF | {"yard": {"e5": "logs"}}, "'e5' is not a space in the Yard"),
        (ROOF | {"yard": {"f6": "logs"}}, "'f6' is not a space in the Yard"),
        (ROOF | {"yard": {"e6": "log"}}, "unknown tile 'log' (did you mean 'logs'?)"),
        (ROOF | {"house": ROOF["house"] | {"g7": ["drop"] * 6}}, "too many of the tile 'drop'"),
        (ROOF | {"house": ROOF["house"] | {"e6": []}}, "exactly the stacks f6, g6, f7 and g7"),
        (ROOF | {"rules": "rules.toml"}, "'rules' must be a table"),
        (ROOF | {"rules": {"draws": 0}}, "'draws' must be at least 1"),
        (ROAST | {"hands": [["fire"], []]}, "'fire' is an event, and lies only in the deck"),
        (ROAST | {"discards": ["fire", "fire"]}, "too many of the card 'fire': 3"),
        (ROAST | {"scores": [0, -1]}, "'scores[1]' must be at least 0"),
        (ROAST | {"guarded": [2]}, "'guarded' must be a seat from 0 to 1, not 2"),
        (ROAST | {"sticks": [[None], [None, None]]}, "seat 0 must have 2 sticks, not 1"),
        (with_stick({"cards": [], "level": 1}), "must hold 1 to 3 mallows, not 0"),
        (with_stick({"cards": ["mallow"] * 4, "level": 1}), "must hold 1 to 3 mallows, not 4"),
        (with_stick({"cards": ["gram"], "level": 1}), "holds 'gram', which is not a mallow"),
        (with_stick({"cards": ["mallow"], "level": 6}), "a level from 0 to 5, not 6"),
        (with_stick({"cards": ["mallow"]}), "'sticks[0][0].level' is missing"),
    ],
)
def test_an_impossible_position_is_refused_with_its_fault_named(position, message):
    with pytest.raises(fireside.PositionError) as refused:
        fireside.from_position(position)
    assert message in str(refused.value)
    assert isinstance(refused.value, ValueError)


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("roast", {"actions_left": 0}),
        ("roast", {"bears": 1}),
        ("roast", {"ending": "rain"}),
        ("roof", {"phase": "carry"}),
        ("roof", {"phase": "chain"}),
        ("roof", {"phase": "nap"}),
    ],
)
def test_a_pending_that_describes_no_moment_of_a_turn_is_refused(name, change):
    position = part_played(name, 1).position()
    position["pending"] |= change
    with pytest.raises(fireside.PositionError, match="'pending'"):
        fireside.from_position(position)
