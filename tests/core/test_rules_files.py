import re
import tomllib

import pytest

import fireside
from fireside import games
from fireside.core.input.rules_file import MAX_BYTES, parse_toml
from tests.core.samples import FIXTURES, SAVED_AS, fixture, play_on


def settings(game, content, players=2):
    return fireside.new_game(game, players, 1, parse_toml(content, game)).rules


def complaint(game, content, players=2):
    with pytest.raises(fireside.RulesError) as refused:
        settings(game, content, players)
    return str(refused.value)


def specials(count):
    return "".join(
        f"[cards.new{n}]\nper_pack = 1\neffects = {{ heat = 1 }}\n" for n in range(count)
    )


@pytest.mark.parametrize("game", games.names())
def test_the_default_file_holds_every_setting_and_changes_nothing(game):
    box = games.find(game)
    keys = set(box.settings_model.model_fields) - {"title"}
    assert set(tomllib.loads(box.default_rules_file())) == {"game", "version", *keys}
    assert settings(game, box.default_rules_file()) == settings(game, "") == box.defaults()


def test_a_version_one_roof_file_changes_only_what_it_names():
    game = fireside.new_game("roof", rules=FIXTURES / "roof-rules-v1.toml")
    assert game.rules == games.find("roof").defaults() | {
        "card_values": [1, 2, 2, 3, 3, 3, 4, 4, 5],
        "cross_gaps": True,
        "four_bonus": 12,
    }


def test_a_version_one_roast_file_renames_removes_and_adds_cards():
    game = fireside.new_game("roast", rules=str(FIXTURES / "roast-rules-v1.toml"))
    cards = game.observe(0).legend()["cards"]
    assert (cards["gram"]["name"], cards["gram"]["copies"]) == ("Crème Cracker", 20)
    assert cards["bandit"]["copies"] == 0
    assert cards["dragon"]["effects"] == {"heat": 3, "actions": 1}


def test_a_dict_of_changes_may_be_flat_or_nested_and_is_left_as_it_was():
    nested = {"cards": {"blaze": {"per_pack": 5, "name": "Inferno"}}, "packs": {2: 4}}
    flat = {"cards.blaze.per_pack": 5, "cards.blaze.name": "Inferno", "packs.2": 4}
    rules = [fireside.new_game("roast", rules=changes).rules for changes in (nested, flat)]
    assert rules[0] == rules[1]
    assert (rules[0]["packs"]["2"], rules[0]["packs"]["3"]) == (4, 3)
    assert nested == {"cards": {"blaze": {"per_pack": 5, "name": "Inferno"}}, "packs": {2: 4}}
    assert fireside.new_game("roast").rules["cards"]["blaze"]["per_pack"] == 2


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_reads_the_same_however_an_editor_saved_it(way):
    text = fixture("roast-rules-v1.toml")
    assert settings("roast", SAVED_AS[way](text)) == settings("roast", text)


@pytest.mark.parametrize(
    "typed",
    [
        'Long_Night = True\n[Cards.Gram]\nNAME = "It’s TRUE"',
        "long-night = TRUE\ncards.gram.name = “It’s TRUE”",
        "long_night\u00a0=\u00a0true\ncards.gram.name = ‘It’s TRUE’",
        '"long night" = true # "\ncards.gram.name = "  It’s   TRUE "',
    ],
)
def test_a_file_reads_the_same_however_it_was_typed(typed):
    rules = settings("roast", typed)
    assert (rules["long_night"], rules["cards"]["gram"]["name"]) == (True, "It’s TRUE")


@pytest.mark.parametrize(
    ("game", "content", "message"),
    [
        ("roof", "hand_limt = 5", "unknown key 'hand_limt' (did you mean 'hand_limit'?)"),
        ("roast", "cards.blaze.perpack = 1", "'cards.blaze.perpack' (did you mean 'per_pack'?)"),
        ("roast", "cards.blaze.effects.haet = 1", "(did you mean 'heat'?)"),
        ("roast", "cards.blase.per_pack = 1", "needs 'effects' (did you mean 'blaze'?)"),
        ("roast", "[cards.gram]\nhand_size = 5", "it belongs at the top, above every [table]"),
        ("roast", "cards.imp.effects.heat = 1", "the new card 'cards.imp' needs 'per_pack'"),
        ("roast", "cards.gram.per_pack = -1", "'cards.gram.per_pack' must be at least 0, not -1"),
        ("roast", "packs = 1\nhand_size = 20\ncards.mallow.per_pack = 0", "too few cards to deal"),
        ("roast", "packs = 100", "the deck has 5,402 cards for 2 players"),
        ("roast", "packs.9 = 1", "'packs': give one number for each of 2 to 8 players (see '9')"),
        ("roast", "cards.fire.extra = 0", "'cards.fire.extra': the deck needs at least one fire"),
        ("roast", "cards.gram.effects.heat = 1", "only a special mallow has effects"),
        ("roast", "cards.blaze.effects = { heat = 1, cool = 1 }", "cannot both heat and cool"),
        ("roast", 'cards.blaze.name = "frosty"', "'cards.blaze.name' are both 'Frosty'"),
        ("roast", 'cards.gram.name = "\\u001b[2J"', "'cards.gram.name': the name '\\x1b[2J' has a"),
        ("roast", 'cards.gram.name = "\\u200b"', "one character that can be seen"),
        ("roast", 'cards."a!" = { extra = 1, effects = {} }', "a card's key is up to 40 letters"),
        ("roast", "actions = 2.5", "'actions' must be a whole number, not 2.5"),
        ("roast", "actions = true", "'actions' must be a whole number, not True"),
        ("roast", "long_night = 1", "'long_night' must be true or false, not 1"),
        ("roast", "cards = 3", "'cards' must be a table, not 3"),
        ("roof", "card_values = []", "'card_values' must list at least 1"),
        ("roof", "card_values = [1, -2]", "'card_values[1]' must be at least 0, not -2"),
        ("roof", "draws = 7", "'draws' must be at most 6, not 7"),
        ("roof", "\n\ncross_gaps = yes", "line 3, 'cross_gaps = yes', is not valid TOML: write a"),
        ("roof", "draws = 1\ndraws = 2", "line 2, 'draws = 2', is not valid TOML: that key is"),
        ("roof", "draws = 1\nDraws = 2", "'draws' is given twice"),
        ("roof", 'game = "roast"', "'game' says these rules are for 'roast', not 'roof'"),
        ("roof", "version = 2", "'version' is 2, but this Fireside reads 1"),
    ],
)
def test_a_file_that_cannot_work_gets_a_message_naming_the_key(game, content, message):
    assert message in complaint(game, content)


def test_a_message_names_the_file(tmp_path):
    path = tmp_path / "mine.toml"
    with pytest.raises(fireside.RulesError, match=r"cannot read '.*mine\.toml': No such file"):
        fireside.new_game("roof", rules=path)
    for content in ("draws = ", "draws = 0"):
        path.write_text(content)
        with pytest.raises(fireside.RulesError, match=rf"^in {re.escape(repr(str(path)))}: [^/]*$"):
            fireside.new_game("roof", rules=path)


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        ("#\n" * MAX_BYTES, "larger than the limit of 100 kB"),
        ("#" * 1001, "line 1 is longer than 1,000 characters"),
        ("[" + "a." * 400 + "a]\nb = 1", "nested more than 8 deep"),
        ("[" + '"a" . ' * 100 + "a]\nb = 1", "nested more than 8 deep"),
        ("a = " + "[\n" * 40_000, "nested more than 8 deep"),
        ("a = [" + "1,\n" * 20_000 + "]", "more than 10,000 values"),
        (specials(33), "at most 40 special mallows"),
        ("swap_limit = 5\n" + specials(5), "more than 20,000 combinations"),
    ],
    ids=lambda value: value[:30],
)
def test_a_file_past_a_limit_is_refused_by_that_limit(content, limit):
    assert limit in complaint("roast", content)


def test_dots_in_names_and_comments_are_not_nesting():
    rules = settings("roast", '# ...........\ncards.gram.name = "a.b.c.d.e.f.g.h.i.j"')
    assert rules["cards"]["gram"]["name"] == "a.b.c.d.e.f.g.h.i.j"


def test_the_largest_rules_can_be_played():
    rules = parse_toml("sticks = 4\nactions = 10\nburn_level = 20\n" + specials(32), "roast")
    assert play_on(fireside.new_game("roast", 8, 1, rules), 50_000).over


@pytest.mark.parametrize(
    ("content", "words"),
    [(b'{\n "format": "fireside"}', "looks like a saved game"), (b"PK\3\4\0\0", "is not text")],
)
def test_the_wrong_file_is_told_for_what_it_is(content, words):
    with pytest.raises(fireside.RulesError, match=words):
        parse_toml(content, "roast")
