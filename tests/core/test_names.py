"""Names that look alike count as one, and are shown as they were typed."""

import pytest

from fireside.core.input.text import clean_name, name_key

PERSIAN = "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"
FAMILY = "👩\u200d👩\u200d👧"


def flag(letters):
    return "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in letters) + "\U000e007f"


@pytest.mark.parametrize(
    "twin",
    [
        *("Zoe\u0308", "Zo\u200bë", "Zoe\u200d\u0308", "ZOË", "Ｚｏë", "Zo\xadë"),
        *("Zoë\ufe0f", "Zoë \u3164", "\u2060Zoë", "Zoë\U000e0061"),
    ],
)
def test_a_name_that_looks_the_same_has_the_same_key(twin):
    assert name_key(clean_name(twin)) == name_key("Zoë")


def test_names_that_look_different_have_different_keys():
    names = ["Zoë", "Zoe", "Zoé", "Zo ë", PERSIAN, FAMILY, "👩", flag("gbeng"), flag("gbsct")]
    assert len(set(map(name_key, names))) == len(names)


@pytest.mark.parametrize("name", [PERSIAN, FAMILY, "❤\ufe0f Ana", flag("gbwls")])
def test_joiners_stay_in_a_name(name):
    assert clean_name(name) == name
