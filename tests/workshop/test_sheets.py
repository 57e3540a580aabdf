"""Card lists in old encodings and in workbooks."""

import zipfile
from io import BytesIO

import pytest

import fireside
from fireside.core.errors import InputError
from fireside.table.presentation.catalogue import check_rules_file
from fireside.workshop.rules_files import read_rules_file
from fireside.workshop.spreadsheets import read_card_list
from tests.workshop.drafts import ROAST, card
from tests.workshop.lists import IN_ENCODINGS, saved_in, workbook

ROWS = [["Name", "Count", "Effects"], ["Marshmallow", 40.0], ["Żółw", 3, "steal 2, guard"]]


@pytest.mark.parametrize("encoding", IN_ENCODINGS)
def test_an_old_encoding_is_read_and_named(encoding):
    found = read_card_list(ROAST, saved_in(encoding))
    assert {each.name: each.flavour for each in found["cards"]} == IN_ENCODINGS[encoding]
    assert f"was read as {encoding}." in found["notes"][0]


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
@pytest.mark.parametrize("name", ["Don’t", "Double s’more", "Can’t stop, won’t stop"])
def test_an_apostrophe_is_not_taken_for_a_foreign_letter(name, encoding):
    found = read_card_list(ROAST, f'Name,Count,Effects\n"{name}",3,steal\n'.encode(encoding))
    assert found["cards"][0].name == name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_needs_no_note(encoding):
    found = read_card_list(ROAST, "Name,Count,Effects\nЕнот,3,steal\n".encode(encoding))
    assert found["cards"][0].name == "Енот"
    assert not [note for note in found["notes"] if "Unicode" in note]


def test_a_rules_files_encoding_is_named_wherever_it_is_opened(tmp_path, caplog):
    content = 'title = "Вечер у костра"\n'.encode("cp1251")
    (tmp_path / "rules.toml").write_bytes(content)
    game = fireside.new_game("roast", rules=tmp_path / "rules.toml")
    in_workshop, in_set_up = read_rules_file(ROAST, content), check_rules_file(ROAST, 2, content)
    assert game.rules["title"] == in_workshop.title == "Вечер у костра"
    for [note] in (caplog.messages, in_workshop.notes, in_set_up["notes"]):
        assert "was read as Windows-1251." in note


def test_a_workbook_is_read_from_its_first_list():
    found = read_card_list(ROAST, workbook(About=[["Our box"]], Cards=[[], *ROWS], Old=ROWS[:2]))
    assert found["cards"] == [
        card("Marshmallow", "40", key="mallow", extra=""),
        card("Żółw", "3", extra="", steal="2", guard=""),
    ]
    assert found["notes"][0] == "Only the sheet 'Cards' was read."


def test_a_workbooks_rows_keep_their_numbers():
    found = read_card_list(ROAST, workbook(Cards=[[], *ROWS, [], ["Owl", 2.5, "guard"]]))
    assert found["notes"][0].startswith("Row 6, Owl, Count: write a whole number")


def zipped(content):
    file = BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", content)
    return file.getvalue()


REFUSED = {
    "cut short": (workbook(Cards=ROWS)[:-200], "damaged"),
    "another program's": (zipped("<document/>"), "save it as .xlsx or CSV"),
    "xls": (b"\xd0\xcf\x11\xe0" + bytes(500), "save it as .xlsx or CSV"),
    "a picture": (b"\x89PNG\r\n\x1a\n" + bytes(50), "not text"),
    "huge inside": (zipped(bytes(5_000_001)), "limit of 5 MB"),
    "no list": (workbook(Cards=ROWS[1:]), "needs a row of headings"),
    "a long cell": (workbook(Cards=[*ROWS, ["x" * 30_000, 1]]), "row 4 has a cell of more than"),
    "too long": (workbook(Cards=ROWS + ROWS[1:] * 100), "the limit is 200"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_file_that_holds_no_list_says_why(case):
    content, cause = REFUSED[case]
    with pytest.raises(InputError, match=cause):
        read_card_list(ROAST, content)
