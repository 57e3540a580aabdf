"""What was typed becomes rules, or else faults in the right places."""

import json
import tomllib

import pytest

import fireside
from fireside import games
from fireside.core.errors import InputError
from fireside.workshop.checking import check_draft
from fireside.workshop.form import deck_form, draft_of
from fireside.workshop.rules_files import read_rules_file, write_rules_file
from tests.workshop.drafts import ROAST, ROOF, card, draft, rules_of

PRESETS = [(games.find(name), p.key) for name in games.names() for p in games.find(name).presets]


@pytest.mark.parametrize("name", games.names())
def test_every_setting_can_be_changed(name):
    box = games.find(name)
    numbers = {f["key"].split(".")[0] for g in deck_form(box)["groups"] for f in g["fields"]}
    others = {"preset", "title", "cards", *(rule.key for rule in box.house_rules)}
    assert numbers == set(box.settings_model.model_fields) - others


@pytest.mark.parametrize(("box", "preset"), PRESETS, ids=[key for _, key in PRESETS])
def test_a_preset_goes_through_the_workshop_and_its_file_unchanged(box, preset):
    made = draft_of(box, box.defaults(preset) | {"title": "Ours"})
    text = write_rules_file(box, made)["text"]
    assert read_rules_file(box, text.encode()) == made
    ours = fireside.new_game(box.name, 3, 1, tomllib.loads(text))
    theirs = fireside.new_game(box.name, 3, 1, {"preset": preset})
    assert ours.position() | {"rules": None} == theirs.position() | {"rules": None}
    cards = theirs.observe(None).legend()["cards"]
    assert ours.observe(None).legend()["cards"] == cards
    printed = check_draft(box, made, 3)["legend"]["cards"]
    assert printed | {"fire": None} == cards | {"fire": None}


@pytest.mark.parametrize(
    ("fires", "finish_round", "text"),
    [
        ("2222222", False, "The game ends once this is drawn 2 times."),
        (
            "1222233",
            False,
            "The game ends when this is drawn. With 3 to 6 players, it must be drawn 2 times. "
            "With 7 to 8 players, it must be drawn 3 times.",
        ),
        (
            "4144444",
            True,
            "Once this is drawn 4 times, finish the round, then play one last round. "
            "With 3 players, it must be drawn once.",
        ),
    ],
)
def test_the_printed_fire_card_is_true_at_every_table(fires, finish_round, text):
    made = draft(**{f"fires_to_end.{n}": times for n, times in enumerate(fires, 2)})
    made.house_rules["finish_round"] = finish_round
    for players in (2, 8):
        assert check_draft(ROAST, made, players)["legend"]["cards"]["fire"]["text"] == text


def test_a_rules_file_stands_alone_and_keeps_awkward_words():
    names = ['Say "hi" \\ # True', "“Curly” ‘ones’", "棉花糖 🔥", "Mallow!", "9 lives", "Fire"]
    made = draft(*(card(name, flavour=name, guard="") for name in names), card("É", key="été"))
    file = write_rules_file(ROAST, made)
    assert (file["name"], tomllib.loads(file["text"])["preset"]) == ("ours.toml", "empty")
    back = read_rules_file(ROAST, file["text"].encode())
    assert {(c.name, c.flavour) for c in back.cards} == {(c.name, c.flavour) for c in made.cards}
    assert rules_of(back) == rules_of(made)


def test_every_fault_is_found_and_the_cards_are_still_drawn():
    made = draft(
        card("Fine", steal="2"),
        card("fine", "lots", extra="1", heat="1", cool="1", picture="sunn"),
        card("", steel="1", flavour="x" * 101),
        hand_size="0",
    )
    checked = check_draft(ROAST, made, 4)
    faults = {(f["card"], f["field"]): f["message"] for f in checked["faults"]}
    assert set(faults) == {
        (None, "hand_size"),
        *((6, field) for field in ("count", "name", "effects", "picture")),
        *((7, field) for field in ("name", "effects", "flavour")),
    }
    assert faults[None, "hand_size"] == "write a whole number from 1 to 20, not '0'"
    assert "did you mean 'sun'" in faults[6, "picture"]
    assert checked["rules"] is None
    fine = checked["legend"]["cards"][checked["keys"][5]]
    assert (fine["text"], fine["copies"]) == ("Take 2 random cards from a rival.", 2)
    with pytest.raises(InputError, match="mended"):
        write_rules_file(ROAST, made)


def test_the_games_own_refusals_use_the_pages_words():
    made = draft()
    made.cards[4].count = "0"
    [fault] = check_draft(ROAST, made, 2)["faults"]
    assert fault["card"] == 4
    assert fault["message"] == "the deck needs at least one fire card, or the game could never end"


def test_too_many_combinations_are_refused_without_a_key():
    made = draft(*(card(f"Card {n}") for n in range(40)), swap_limit="5")
    [fault] = check_draft(ROAST, made, 2)["faults"]
    assert fault["field"] == "swap_limit"
    assert fault["message"].startswith("5 at a time, from 43 kinds of card")


def test_an_empty_file_is_not_taken_for_the_default_rules():
    with pytest.raises(InputError, match="no rules in it"):
        read_rules_file(ROAST, b"\n")


def test_a_small_deck_is_good_for_small_tables():
    checked = check_draft(ROAST, draft(hand_size="20"), 8)
    assert checked["rules"] is not None
    assert list(checked["undealt"]) == ["6", "7", "8"]
    with pytest.raises(InputError) as at_set_up:
        fireside.new_game("roast", 6, rules=checked["rules"])
    assert str(at_set_up.value) == checked["undealt"]["6"]
    assert checked["undealt"]["6"] == (
        "too few cards to deal: 6 players need 120 for hands of 20, "
        "and the deck has 114 besides its events"
    )
    [fault] = check_draft(ROAST, draft(card("Many", "2000")), 2)["faults"]
    assert fault["message"] == "the deck has 2,119 cards for 2 players, and the limit is 2,000"


def test_roofs_card_values_are_typed_as_a_list():
    rules = rules_of(draft(box=ROOF, card_values="3 1, 2;2"), ROOF)
    assert json.loads(ROOF.settings(rules))["card_values"] == [1, 2, 2, 3]
    [fault] = check_draft(ROOF, draft(box=ROOF, card_values="1, 100"), 2)["faults"]
    assert fault["field"] == "card_values"
