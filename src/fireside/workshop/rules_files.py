"""A deck to and from a rules file."""

import json
import re
from typing import Any

from fireside.core.box import AnyBox, Json
from fireside.core.errors import InputError
from fireside.core.i18n import tr
from fireside.core.input import rules_file
from fireside.workshop.checking import check_draft
from fireside.workshop.form import draft_of
from fireside.workshop.shapes import DeckFile, Draft, NotedDraft


def read_rules_file(box: AnyBox, content: bytes) -> Draft:
    notes: list[str] = []
    changes = rules_file.parse_toml(content, box.name, notes.append)
    if not changes:
        raise InputError(tr("the file has no rules in it"))
    draft = draft_of(box, json.loads(box.settings(changes)))
    return NotedDraft(**dict(draft), notes=notes) if notes else draft


def write_rules_file(box: AnyBox, draft: Draft) -> DeckFile:
    """It gives every number and card, so a later change to a preset cannot alter it."""
    rules = check_draft(box, draft, box.player_counts[0])["rules"]
    if rules is None:
        raise InputError(tr("a deck can be saved as a rules file once its mistakes are mended"))
    cards = rules.pop("cards", {})
    head = {"game": box.name, "version": rules_file.VERSION}
    head |= {"preset": rules.pop("preset", rules_file.CLASSIC), "title": rules.pop("title")}
    lines = [f"# A deck for {box.title}, from Fireside's workshop.", *_lines(head | rules)]
    for key, card in cards.items():
        lines += ["", f"[cards.{_key(key)}]", *_lines(card)]
    return {"name": file_name(draft, "toml"), "text": "\n".join(lines) + "\n"}


def file_name(draft: Draft, ending: str) -> str:
    words = re.findall(r"\w+", draft.title.lower())
    return f"{'-'.join(words)[:60] or 'deck'}.{ending}"


def _lines(table: Json) -> list[str]:
    return [f"{_key(key)} = {_value(value)}" for key, value in table.items()]


def _key(key: str) -> str:
    return key if key.isascii() else _value(key)


def _value(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(_lines(value))} }}" if value else "{}"
    # With no control characters, JSON's text, numbers and lists are also TOML's.
    return json.dumps(value, ensure_ascii=False)
