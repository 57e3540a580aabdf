"""Card lists, as spreadsheets and people save them."""

import csv
import io

import pytest

from fireside.core.errors import InputError
from fireside.core.i18n import speaking
from fireside.core.po_files import languages
from fireside.workshop.form import deck_form
from fireside.workshop.spreadsheets import read_card_list, write_card_list
from fireside.workshop.vocabulary import Vocabulary, folded
from tests.pseudo import install_reworded
from tests.workshop.drafts import ROAST, ROOF, card, draft

CLEAN = 'Name,Count,Effects\nMarshmallow,40,\nCafé,3,"steal 2, guard"\n'
CARDS = [card("Marshmallow", "40", key="mallow"), card("Café", "3", steal="2", guard="")]
ABSENT = (
    "The file has no row for Chocolate, Gram, Hungry Bears and Fire Burns Low, "
    "so the deck keeps its own."
)


def read(text):
    return read_card_list(ROAST, text.encode())


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("cp1252"),
        "Name\tCount\tEffects\nMarshmallow\t40\nCafé\t3\tsteal 2, guard".encode("utf-16"),
        "Ours\n\n;CARD;Qty;EFFECT\n;Marshmallow;40;-\n;;;\n; Café ;3;Steal=2 + guard.\n".encode(),
        "Name,Count,Effect 1,Effect 2\nMarshmallow,40\nCafé,3,Steals +2,Guard\n".encode(),
        "Steal,Guard,Count,Name\n0,,40,Marshmallow\n2,yes,3,Café\n".encode(),
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(content):
    found = read_card_list(ROAST, content)
    assert [c.model_copy(update={"extra": "0"}) for c in found["cards"]] == CARDS
    assert [note for note in found["notes"] if "read as Windows-1252" not in note] == [ABSENT]


def test_text_stays_text_and_comes_back_unchanged():
    risky = ["=1+1", "+1 Action", "-x", "@home", "'=quoted", "007", "1/2", "TRUE", "May 4"]
    plain = ["'Tis", 'A "b", c; d', "Mayor", "2 Sticks"]
    made = draft(*(card(name, flavour=name, bonus="2") for name in risky + plain))
    made.cards.append(card("Half typed", "=2", picture="@x"))
    text = write_card_list(ROAST, made)["text"]
    rows = list(csv.reader(io.StringIO(text)))
    assert [row[0] for row in rows[6:-1]] == [f"'{name}" for name in risky] + plain
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]
    assert read(text)["cards"] == made.cards


def test_a_bad_row_is_named_and_kept():
    found = read(
        "Box\nName,Count,Effects,Notes\nA,two,steal 1,x\n\nB,1,fly high now,,oops\nTotal,3"
    )
    assert found["cards"] == [
        card("A", "two", extra="", steal="1"),
        card("B", "1", extra="", **{"fly high now": ""}),
    ]
    starts = [
        "Row 5: 'oops' has no heading",
        "Row 6 looks like a total",
        "These columns were left out: 'Notes'",
        "Row 3, A, Count: write a whole number from 0 to 2000, not 'two'",
        "Row 5, B, Effects: there is no effect 'fly high now': the effects are Steal, Heat",
        "The file has no row for Mallow, Chocolate",
    ]
    assert [
        note[: len(start)] for note, start in zip(found["notes"], starts, strict=True)
    ] == starts


def test_a_box_is_read_as_it_was_typed():
    found = read(
        "Name,Count\nMarshmallows,40\nChocolate Bars,20\nGraham Crackers,20\nHungry Bear,2\n"
        "Fire Burns Low,2\nRaccoon,3\nTotal cards,87\n"
    )
    keys = ["mallow", "chocolate", "gram", "bears", "fire", ""]
    assert [each.key for each in found["cards"]] == keys
    assert sum(int(each.count) for each in found["cards"]) == 87
    total, idle = found["notes"]
    assert total == "Row 8 looks like a total, and was left out."
    assert idle.startswith("A card with no effect plays as a plain mallow: Raccoon (row 7).")


def test_rows_that_are_not_understood_are_kept_and_named():
    found = read("Name,Count,Effects\nKeks,20\nTotal Eclipse,2\nSum,1,guard\nZusammen,23\n")
    assert len(found["cards"]) == 4
    assert found["notes"][0].startswith("Row 5, Zusammen: its count is the sum of all the others")
    assert "Keks (row 2), Total Eclipse (row 3) and Zusammen (row 5)." in found["notes"][1]


@pytest.mark.parametrize(
    ("text", "flavour"),
    [
        ("Name,Count,Effects,Flavour\nRaccoon,3,steal 2, actions 1", ""),
        ("Name,Count,Effects,Flavour\nRaccoon,3,steal 2, +1 action,Sly", "Sly"),
        ("Name,Effects,Count,Flavour\nRaccoon,steal 2, actions 1,3", ""),
        ("Name;Count;Effects\nRaccoon;3;steal 2; actions 1", ""),
    ],
)
def test_effects_that_were_typed_with_no_quotes_stay_effects(text, flavour):
    found = read(text)
    assert found["cards"] == [
        card("Raccoon", "3", extra="", flavour=flavour, steal="2", actions="1")
    ]
    assert found["notes"][0].startswith("Row 2: ")


@pytest.mark.parametrize(
    "words",
    [
        "draw 2 cards",
        "Draw two cards",
        "draw a card",
        "take another action",
        "gaurd",
        "actoins 1",
        "drwa2",
        "drow a card",
    ],
)
def test_a_flavour_that_may_be_a_second_effect_is_named(words):
    found = read(f"Name,Count,Effects,Flavour\nOwl,3,steal 2, {words}\nFox,1,guard,Steal away")
    assert found["notes"][0].startswith(f"Row 2, Owl: '{words}' was read as flavour")
    assert "Fox" not in str(found["notes"])


def test_a_picture_or_a_flavour_that_sounds_like_an_effect_stays_put():
    [toffee] = read("Name,Count,Effects,Picture\nToffee,2,Bonus +3,guard")["cards"]
    assert toffee == card("Toffee", extra="", picture="guard", bonus="3")
    [lucky] = read("Name,Count,Effects,Flavour\nLucky,2,draw 2,Draw 2")["cards"]
    assert lucky == card("Lucky", extra="", flavour="Draw 2", draw="2")


def test_a_copied_row_becomes_a_new_card():
    found = read("Name,Count,Effects,Key\nThief,2,steal,mallow\nPuff,9,,mallow\n")
    assert [each.key for each in found["cards"]] == ["", "mallow"]
    assert found["notes"] == [ABSENT]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "needs a row of headings"),
        ("Name,Count\n", "no cards"),
        ('Name,Count\nA,1\n"B,2\nC,3\n', "row 3 opens a quotation mark"),
        ("Name,Count\n" + "A,1\n" * 201, "the limit is 200"),
        ("Name,Count\n" + "A" * 1001 + ",1", "row 2 has a cell of more than 1,000"),
        ("x" * 100_001, "100 kB"),
    ],
    ids=lambda text: text[:24],
)
def test_a_file_that_cannot_be_read_says_why(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


SPANISH = {
    "Name": "Nombre",
    "Card, Card name, Title": "Título, Carta",
    "Count": "Cantidad",
    "Copies, Quantity, Number": "Número de copias",
    "Effects": "Efectos",
    "Effect, Ability": "Efecto",
    "Total, Sum": "Suma",
    "yes, true": "sí",
    "and": "y",
    "Steal": "Quitar",
    "Guard": "Hacer guardia",
    "Mallow": "Nube",
}
JAPANESE = {
    "Name": "名前",
    "Card, Card name, Title": "題名、カード",
    "Count": "枚数",
    "Effects": "効果",
    "and": "と",
    "Steal": "盗む",
    "Guard": "ガード",
}
ARABIC = {
    "Name": "الاسم",
    "Count": "العدد",
    "Effects": "التأثيرات",
    "Steal": "سرقة",
    "Guard": "حراسة",
}


@pytest.mark.parametrize(
    ("words", "text"),
    [
        (SPANISH, CLEAN),
        (SPANISH, "NOMBRE;cantidad;Efectos\nNubes;40\nCafé;3;Quitar 2 y hacer guardia\nSuma;43"),
        (SPANISH, "Carta,Numero de copias,Efecto 1,Efecto 2\nNube,40\nCafé,3,quitar: +2,guard"),
        (SPANISH, "Quitar,Hacer guardia,Count,Nombre\n0,,40,Nube\n2,SÍ,3,Café"),
        (JAPANESE, "カード,枚数,効果１\nMallow,40\nCafé,3,盗む２、ガード。"),
        (JAPANESE, "名前,枚数,効果\nMallow,40\nCafé,3,盗む2とガード"),
        (ARABIC, "الاسم,العَدد,التاثيرات\nMallow,40\nCafé,3,سرقة 2، حراسة"),
    ],
    ids=range(7),
)
def test_a_list_in_the_readers_language_reads_like_an_english_one(words, text, request):
    install_reworded(request.node.name, lambda english: words.get(english, english))
    with speaking(request.node.name):
        plain, special = read(text)["cards"]
        written = write_card_list(ROAST, draft(special))["text"]
    assert (plain.key, plain.count) == ("mallow", "40")
    assert special == card("Café", "3", extra="", steal="2", guard="")
    assert written == write_card_list(ROAST, draft(special))["text"]


@pytest.mark.parametrize("code", languages())
def test_each_languages_own_headings_effects_and_pictures_are_understood(code):
    with speaking(code):
        form = deck_form(ROAST)["cards"]
        headings = Vocabulary(form).headings
        rows = [[headings[column] for column in ("name", "count", "effects", "picture")]]
        rows += [[each["key"], "1", each["name"], ""] for each in form["effects"]]
        rows += [[key, "1", "", name] for key, name in form["picture_names"].items()]
        cards = read("\n".join(map("\t".join, rows)))["cards"]
    assert [c.picture or c.effects[0].key for c in cards] == [row[0] for row in rows[1:]]


def test_roof_has_no_card_list():
    with pytest.raises(InputError, match="no card list"):
        read_card_list(ROOF, CLEAN.encode())


def test_accents_are_passed_over_in_a_heading_but_kanas_voicing_is_not():
    assert folded("Número") == folded("numero")
    assert folded("ガード") != folded("カード")
