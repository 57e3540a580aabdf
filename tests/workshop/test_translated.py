"""The workshop, the lessons and the rules pages say nothing that bypasses the catalogue."""

import re

import pytest

from fireside import games
from fireside.api.rules_pages import rules_page
from fireside.core.errors import InputError
from fireside.core.i18n import speaking
from fireside.workshop import findings
from fireside.workshop.checking import check_draft
from fireside.workshop.form import deck_form
from fireside.workshop.rules_files import read_rules_file, write_rules_file
from fireside.workshop.spreadsheets import read_card_list
from tests.conformance.test_translated import english_in, words_in
from tests.pseudo import WORDLESS, install_reworded, speaking_pseudo, untranslated
from tests.workshop.drafts import ROAST, ROOF, card, draft
from tests.workshop.test_playtest import seen_with

BOXES = pytest.mark.parametrize("box", [ROAST, ROOF], ids=["roast", "roof"])


@BOXES
def test_lessons(box):
    with speaking_pseudo(WORDLESS):
        lessons = [games.hooks(box).lesson(each.key) for each in box.presets if each.offered]
    steps = [step for lesson in lessons for step in lesson.steps]
    assert not english_in(words for s in steps for words in (s.title, s.text, s.nudge))


@BOXES
def test_a_rules_page_keeps_its_shape_its_marks_and_its_diagrams(box):
    english = rules_page(box)["html"]
    with speaking_pseudo(WORDLESS):
        html = rules_page(box)["html"]
    assert not english_in(re.split(r"<pre>.*?</pre>|<[^>]*>", html, flags=re.S))
    kept = r"<pre>.*?</pre>|<(?:h\d|p|li|td|th)>|<strong class[^>]*>"
    assert re.findall(kept, html, re.S) == re.findall(kept, english, re.S)
    assert '<strong class="mark ruling">Ruling</strong>' in english
    assert english.count("This edition is unofficial") == 1


def test_a_translations_own_markup_is_only_text():
    markup = "# <b>a</b> [b](c) ![d](e) <ab:cd> | {0}\n\n"
    install_reworded("markup", lambda english: markup + english)
    with speaking("markup"):
        html = rules_page(ROOF)["html"]
    assert re.findall(r"<\w+", html) == re.findall(r"<\w+", rules_page(ROOF)["html"])


@BOXES
def test_the_form_is_translated_but_not_the_decks_that_it_starts(box):
    english = deck_form(box)
    with speaking_pseudo(WORDLESS):
        form = deck_form(box)
        made = form["starts"][0]["draft"].model_copy(update={"title": "Ours"})
        file, checked = write_rules_file(box, made), check_draft(box, made, 2)
    labels = [*words_in(form), *(group["note"] for group in form["groups"])]
    if cards := form["cards"]:
        labels += [*cards["fixed_names"].values(), *cards["picture_names"].values()]
        labels += [effect["about"] for effect in cards["effects"]]
    assert not english_in([*labels, *words_in(checked["legend"]["cards"])])
    assert [s["draft"] for s in form["starts"]] == [s["draft"] for s in english["starts"]]
    assert file == write_rules_file(box, made)


def test_mistakes_in_a_draft():
    no_fire = draft()
    no_fire.cards[4].count = "0"
    drafts = [
        draft(card("1", "", heat="1", cool="1", picture="2"), card("1", "-", guard="2"), sticks=""),
        draft(card("", steal="0", flavour="1" * 101), card("\0", flavour="\0", **{"3": ""})),
        draft(*(card(str(n)) for n in range(40)), swap_limit="5"),
        draft(*(card(str(n)) for n in range(41))),
        draft(card("1", "2000")),
        no_fire,
    ]
    with speaking_pseudo():
        found = [check_draft(ROAST, made, 2)["faults"] for made in drafts]
    assert all(found)
    assert {untranslated(fault["message"]) for faults in found for fault in faults} == {""}


def test_notes_on_a_card_list():
    rows = ["Name,Count,Effects,Flavour,5", "1,-,steal, guard,,6,7", "2,1,heat,gaurd", "3,1", "4,2"]
    with speaking_pseudo(WORDLESS):
        notes = read_card_list(ROAST, "\n".join([*rows, "Total,4"]).encode())["notes"]
    assert len(notes) >= 8
    assert set(re.findall("[a-z]+", " ".join(notes), re.I)) == {"guard", "gaurd"}


@pytest.mark.parametrize(
    "text", ["", "{", "\0", "a =", "sticks = 9", "stiks = 1", "cards = 1", "cards.fire.extra = 0"]
)
@pytest.mark.parametrize("read", [read_rules_file, read_card_list])
def test_files_that_cannot_be_read(read, text):
    with speaking_pseudo(), pytest.raises(InputError) as refusal:
        read(ROAST, text.encode())
    assert untranslated(str(refusal.value)) == ""


@pytest.mark.parametrize("games_played", [5, 500])
@pytest.mark.parametrize(
    "trouble", ["endless", "scoreless", "ties", "stalled", "looped_1", "upset_1", "used_1"]
)
def test_findings(games_played, trouble):
    with speaking_pseudo(WORDLESS):
        for wins in ((0.5, 0.5), (0.7, 0.5), (0.7, 0.7)):
            seen = seen_with(games_played, wins, **{"used_1": (0, 0), trouble: (0.9, 0.9)})
            report = findings.report(seen, 2, {"1": "1"})
            assert not english_in([report["summary"], report["note"], *words_in(report)])
