"""The pages on rules files and formats say what the readers really do."""

import json
import re
from pathlib import Path

import pytest

import fireside
from fireside import games
from fireside.core.input.rules_file import parse_toml
from fireside.games.roast.effects.special import EFFECTS
from tests.core.samples import play_on

DOCS = Path(__file__).parents[2] / "docs"
RULES_PAGE = (DOCS / "designers/rules-files.md").read_text(encoding="utf-8")
FORMATS_PAGE = (DOCS / "programmers/formats.md").read_text(encoding="utf-8")


def examples(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)
    assert found
    return found


@pytest.mark.parametrize("text", examples(RULES_PAGE, "toml"))
def test_each_example_rules_file_plays_to_the_end(text):
    name = re.match(r'game = "(\w+)"', text)[1]
    assert play_on(fireside.new_game(name, 4, 1, parse_toml(text, name)), 5000).over


@pytest.mark.parametrize("text", examples(FORMATS_PAGE, "json"))
def test_each_example_position_and_saved_game_loads(text):
    data = json.loads(text)
    game = fireside.parse_game(text).game if "format" in data else fireside.from_position(data)
    assert game.legal_moves()


@pytest.mark.parametrize("name", games.names())
def test_every_setting_is_listed_with_its_default_and_range(name):
    box = games.find(name)
    section = RULES_PAGE.split(f"\n## {box.title}\n")[1]
    schema = box.settings_model.model_json_schema()["properties"]
    for key, default in box.defaults().items():
        row = f"| `{key}` |"
        if isinstance(default, int):
            row += f" {json.dumps(default)} |"
        if "minimum" in schema[key]:
            row += f" {schema[key]['minimum']}–{schema[key]['maximum']} |"
        assert row in section


def test_each_example_mistake_gets_the_message_shown():
    section = RULES_PAGE.split("## Mistakes")[1]
    mistakes = re.findall(r"^\| `(.*)` \| `(.*)` \|$", section, re.MULTILINE)
    assert mistakes
    for line, message in mistakes:
        with pytest.raises(fireside.RulesError) as refused:
            fireside.new_game("roast", rules=parse_toml(line, "roast"))
        assert str(refused.value) == message


@pytest.mark.parametrize(("most", "specials"), [(3, 40), (4, 20), (5, 12)])
def test_the_limit_on_combinations_allows_the_specials_that_it_says(most, specials):
    def check(count):
        box = games.find("roast")
        settings = box.defaults() | {"swap_limit": most}
        settings["cards"] |= {f"new{n}": {} for n in range(count - 8)}
        box.settings_model.model_validate(settings)

    check(specials)
    with pytest.raises(ValueError, match=r"combinations|at most 40"):
        check(specials + 1)


@pytest.mark.parametrize("name", games.names())
def test_every_kind_of_event_is_listed(name):
    table = FORMATS_PAGE.split(f"| In {name.title()} |")[1].split("\n\n")[0]
    listed = {
        kind for row in table.split("\n")[2:] for kind in re.findall(r"\w+", row.split("|")[1])
    }
    assert listed == {kind.name for kind in games.find(name).events}


def test_every_effect_is_listed_in_the_order_that_they_happen():
    keys = [effect.key for effect in EFFECTS]
    assert re.findall(r"^\| `(\w+) = (?:N|true)` \|", RULES_PAGE, re.MULTILINE) == keys
    assert re.findall(r"^#   (\w+) = ", games.find("roast").default_rules_file(), re.M) == keys
