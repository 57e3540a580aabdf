"""The docs' examples run, and their links lead somewhere."""

import doctest
import inspect
import pkgutil
import re
from pathlib import Path

import pytest

import fireside

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/programmers/library.md"])
def test_the_examples_give_what_they_show(page):
    results = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert results.attempted > 0
    assert results.failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_within_the_project_leads_to_a_file(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:|#)([^)"#]+)', page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page for page in PAGES[1:] if page.relative_to(ROOT).as_posix() not in readme] == []


def documented_calls():
    """Each call that the library's page lists in the first column of a table, with its owner."""
    _, *sections = (ROOT / "docs/programmers/library.md").read_text(encoding="utf-8").split("\n## ")
    owners = {
        "Getting a game": fireside,
        "Game": fireside.Game,
        "Observation": fireside.Observation,
    }
    for section in sections:
        for cell in re.findall(r"^\| (`.*?`) \|", section, re.MULTILINE):
            for member in re.findall(r"`(.*?)`", cell):
                yield owners[section.partition("\n")[0]], member


@pytest.mark.parametrize(("owner", "member"), list(documented_calls()))
def test_each_documented_member_exists_with_the_signature_shown(owner, member):
    name, is_call, _ = member.partition("(")
    actual = getattr(owner, name)
    assert callable(actual) == bool(is_call)
    if is_call:
        shown = {}
        exec(f"def {member}: pass", shown)
        assert parameters(shown[name]) == parameters(actual)


def parameters(function):
    every = inspect.signature(function).parameters.values()
    return [(each.name, each.kind, each.default) for each in every if each.name != "self"]


def test_every_public_name_is_documented():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    assert [name for name in fireside.__all__ if name not in manual] == []


def test_every_documented_import_and_dotted_name_works():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    imported = re.findall(r"^from (fireside[\w.]*) import (\w+)", manual, re.MULTILINE)
    dotted = re.findall(r"(?<![\w/=.])(?:fireside\.|(?=bots\.\w+\.))([A-Za-z][\w.]*\w)", manual)
    names = {".".join(pair) for pair in imported} | {f"fireside.{name}" for name in dotted}
    assert {"fireside.bots.coach.hint", "fireside.core.errors.IllegalMove"} <= names
    files = {"fireside.db", "fireside.dump"}
    storage_keys = {"fireside.decks", "fireside.record", "fireside.record.damaged"}
    for name in sorted(names - files - storage_keys):
        assert pkgutil.resolve_name(name)
