"""Presets: what a rules file builds on."""

import json

import pytest

import fireside
from fireside import games
from fireside.core.input.rules_file import parse_toml
from tests.core.samples import play_on

PRESETS = [(name, preset.key) for name in games.names() for preset in games.find(name).presets]
every_preset = pytest.mark.parametrize(("name", "preset"), PRESETS)
PRINTED = ("hand_size", "actions", "sticks", "stick_capacity", "swap_limit", "burn_level")


@pytest.mark.parametrize("name", games.names())
def test_classic_is_the_default(name):
    assert fireside.new_game(name, 2, 1, {"preset": " Classic"}).position() == (
        fireside.new_game(name, 2, 1).position()
    )


@pytest.mark.parametrize("preset", games.find("roast").presets)
def test_the_rulebooks_own_numbers_hold_in_every_preset(preset):
    box = games.find("roast")
    rules, classic = box.defaults(preset.key), box.defaults()
    assert all(rules[key] == classic[key] for key in (*PRINTED, "fires_to_end"))
    assert rules["cards"]["fire"] == classic["cards"]["fire"]


@every_preset
def test_a_presets_own_file_changes_nothing(name, preset):
    box = games.find(name)
    changes = parse_toml(box.default_rules_file(preset), name)
    assert json.loads(box.settings(changes)) == box.defaults(preset)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"finish_round": False, "long_night": False},
        {"title": "Ours", "cards.blaze.flavour": "", "bears_demand": {"mallow": 2}},
    ],
)
def test_a_game_built_on_a_preset_survives_every_form(changes):
    game = play_on(fireside.new_game("roast", 3, 1, {"preset": "campout", **changes}, first=1), 20)
    assert "bandit" not in game.rules["cards"]
    assert fireside.new_game("roast", rules=game.rules).rules == game.rules
    assert fireside.from_position(game.position()).rules == game.rules
    assert fireside.parse_game(fireside.dump_game(game)).game.position() == game.position()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"preset": "camp"}, "'preset' must be 'campout', 'little', 'classic' or 'empty', not"),
        ({"preset": 3}, "'preset' must be .* not 3"),
        ({"presets": "little"}, "did you mean 'preset'"),
        ({"cards.blaze.effects.shield": 1}, "no effect 'shield': the effects are steal, .* bonus"),
        ({"cards.blaze.picture": "dragon"}, "no picture 'dragon': choose mallow, "),
        ({"cards.blaze.flavour": "a" * 101}, "up to 100 characters"),
        ({"bears_demand.honey": 1}, "unknown key 'bears_demand.honey'"),
    ],
)
def test_a_slip_is_named(changes, message):
    with pytest.raises(fireside.RulesError, match=message):
        fireside.new_game("roast", rules=changes)


def test_open_piles_show_roofs_kept_cards_and_change_nothing_else():
    shut, opened = (
        play_on(fireside.new_game("roof", 3, 2, {"open_piles": on}), 150) for on in (False, True)
    )
    view = opened.observe(None).to_dict()
    assert not opened.over
    assert [pile["cards"] for pile in view["kept"]] == shut.position()["saved"] != [[], [], []]
    assert view["scores"] == shut.scores()
    assert view | {"kept": None, "scores": None} == shut.observe(None).to_dict()
    assert fireside.from_position(opened.position()).observe(0).to_dict()["kept"] == view["kept"]
