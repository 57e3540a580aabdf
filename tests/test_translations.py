"""Each language has every message, and a request or socket gets the one that it names."""

import re
from functools import cache
from pathlib import Path

import pytest
from babel.messages.catalog import Catalog

from fireside.core import po_files
from fireside.core.i18n import listed, speaking, tr, trn
from fireside.core.po_files import best_language, languages, page_messages, read_po
from tools.translations import PACKAGE, faults, source_messages

source = cache(source_messages)


def test_the_languages_that_the_docs_promise_are_there():
    assert {"en", "es", "nb", "de", "ja", "ar"} <= set(languages())
    glossary = (Path(__file__).parents[1] / "docs/programmers/glossary.md").read_text("utf-8")
    assert all(f"(`{code}`)" in glossary for code in languages()[1:])


def test_every_language_has_every_message_with_the_right_values():
    found = [
        f"{code}: {each}" for code in languages()[1:] for each in faults(read_po(code), source())
    ]
    assert not found, "Run `python -m tools.translations`, and translate:\n" + "\n".join(found[:40])


def test_every_note_in_the_page_reaches_the_translators():
    # Babel drops one that is not just above its call, or whose call has another on a later line.
    found = {note for message in source() for note in message.auto_comments}
    scripts = "\n".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.js"))
    assert set(re.findall(r"// Translators: (.*)", scripts)) - found == set()


@pytest.mark.parametrize(
    ("translation", "fault"),
    [
        (None, "not translated"),
        ("", "not translated"),
        ("Ganó {nombre}.", "wrong values"),
        ("Ganó.", "wrong values"),
        ("Ganó {name:>9}.", "wrong values"),
        ("Ganó {name!x}.", "wrong values"),
        ("Ganó {name.", "a stray brace"),
    ],
)
def test_a_bad_translation_is_found(translation, fault):
    wanted, catalog = Catalog(), Catalog("es")
    wanted.add("{name} won.")
    if translation is not None:
        catalog.add("{name} won.", translation)
    assert list(faults(catalog, wanted)) == [f"{fault}: '{{name}} won.'"]


PO_FILE = """\ufeff# Saved by Notepad.
#: page.js
msgid "{name} won."
msgstr "Ganó {name}."

#: page.js
msgid "{name} lost."
"""


@pytest.mark.parametrize(
    ("code", "last_line", "won", "logged"),
    [
        ("value", 'msgstr "Perdió {nombre}."', "Ganó Bo.", "value.po has wrong values at line 7"),
        ("brace", 'msgstr "Perdió {name."', "Ganó Bo.", "brace.po has a stray brace at line 7"),
        ("syntax", 'mgstr "Perdió {name}."', "Bo won.", "syntax.po is not a PO file at line 8"),
    ],
)
def test_a_slip_in_a_po_file_is_logged_and_leaves_english(
    code, last_line, won, logged, tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr(po_files, "FOLDER", tmp_path)
    (tmp_path / f"{code}.po").write_text(PO_FILE + last_line, "utf-8")
    with speaking(code):
        assert (tr("{name} won.", name="Bo"), tr("{name} lost.", name="Bo")) == (won, "Bo lost.")
    assert "{name} lost." not in page_messages(code)["messages"]
    assert caplog.text.count(logged) == 1


@pytest.mark.parametrize(
    ("wanted", "chosen"),
    [
        (["es-MX"], "es"),
        (["fr", "DE-at", "es"], "de"),
        (["no"], "nb"),
        (["nn-NO"], "nb"),
        (["fr"], None),
    ],
)
def test_a_regional_form_gets_its_language(wanted, chosen):
    assert best_language(wanted) == chosen


def test_arabic_has_six_plural_forms_in_python_and_in_the_page():
    counts = [0, 1, 2, 3, 11, 100]
    assert [page_messages("ar")["plurals"][count] for count in counts] == list(range(6))
    with speaking("ar"):
        forms = [trn("{count} point", "{count} points", count) for count in counts]
    assert len({re.sub(r"\d", "", form) for form in forms[1:5]}) == 4


def test_a_name_in_another_script_is_isolated_unless_no_language_was_named():
    assert tr("{name} left the room.", name="سارة!") == "سارة! left the room."
    with speaking("en"):
        assert tr("{name} left the room.", name="سارة!") == "\u2068سارة!\u2069 left the room."
        assert listed(["Ana", "Bo"]) == "Ana and Bo"
    with speaking("ar"):
        assert "\u2068Ana!\u2069" in tr("{name} left the room.", name="Ana!")
        assert "\u2068-3\u2069" in tr("{name} left the room.", name=-3)


def test_what_people_typed_is_never_read_as_a_message():
    with speaking("es"):
        assert "{name} Hint" in tr("{name} left the room.", name="{name} Hint")
