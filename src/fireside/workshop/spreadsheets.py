"""A card list to and from a spreadsheet's CSV."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence

from fireside import games
from fireside.core.box import AnyBox
from fireside.core.errors import InputError, quoted
from fireside.core.input.rules_file import MAX_BYTES
from fireside.core.input.text import decode, name_key
from fireside.core.presentation.narration import listed
from fireside.workshop.cards import read_cards
from fireside.workshop.form import blank_settings, deck_form
from fireside.workshop.rules_files import file_name
from fireside.workshop.shapes import (
    MAX_EFFECTS,
    MAX_ROWS,
    MAX_TEXT,
    CardForm,
    CardsRead,
    DeckFile,
    Draft,
    DraftCard,
    DraftEffect,
    Fault,
)
from fireside.workshop.typed import slug

# Each column, with the other headings that people give it.
_COLUMNS = {
    "name": ("card", "card_name", "cards", "title"),
    "count": ("copies", "per_pack", "quantity", "qty", "number", "amount", "how_many"),
    "extra": ("extras", "extra_copies"),
    "effects": ("effect",),
    "picture": ("image", "art"),
    "flavour": ("flavor", "flavour_text", "flavor_text"),
    "key": (),
}
_NOTHING = ("", "-", "–", "—", "none", "n/a")
_OFF, _ON = ("0", "false", "no"), ("true", "yes", "x", "✓")
# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(
    r"['\s]*(?:[=+\-@＝＋－＠].*|[($€£.]?\d[\d\s.,/:%)e+-]*|true|false"
    r"|(?:\d+[ -])?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\d\s,-]*(?<=\d))",
    re.IGNORECASE | re.DOTALL,
)


def write_card_list(box: AnyBox, draft: Draft) -> DeckFile:
    """Every card as it was typed, even if it has mistakes."""
    _card_form(box)
    text = io.StringIO()
    # The mark tells Excel that this is UTF-8.
    text.write("\ufeff")
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(column.capitalize() for column in _COLUMNS)
    for card in draft.cards:
        effects = ", ".join(f"{effect.key} {effect.amount}".strip() for effect in card.effects)
        counts = [n if n.isdecimal() else _as_text(n) for n in (card.count, card.extra)]
        words = map(_as_text, (effects, card.picture, card.flavour, card.key))
        writer.writerow([_as_text(card.name), *counts, *words])
    return {"name": file_name(draft, "csv"), "text": text.getvalue()}


def read_card_list(box: AnyBox, content: bytes) -> CardsRead:
    """A row with a mistake still becomes a card, to be mended on the page."""
    form = _card_form(box)
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError("that is a spreadsheet's own file: save it as CSV, and open that")
    headings, rows = _table(decode(content, MAX_BYTES, InputError))
    columns = _columns(headings, [effect["key"] for effect in form["effects"]])
    numbers, cards, notes, unread = [], [], [], {}
    for number, row in rows:
        cells = {column: row[place] for place, column in columns.items() if place < len(row)}
        spare = {place: cell for place, cell in enumerate(row) if cell and place not in columns}
        for place, cell in spare.items():
            if place < len(headings) and headings[place]:
                unread[place] = quoted(headings[place])
            else:
                notes.append(f"Row {number}: {quoted(cell)} has no heading, and was left out.")
        if slug(cells.get("name", "")) in ("total", "totals") and not cells.get("key"):
            notes.append(f"Row {number} looks like a total, and was left out.")
        elif any(cells.values()):
            numbers.append(number)
            cards.append(_card(number, cells))
    if not cards:
        raise InputError("the file has headings, but no cards below them")
    _find_fixed(box, cards)
    faults: list[Fault] = []
    read_cards(box, form, cards, faults)
    for fault in faults:
        place = fault["card"] or 0
        where = filter(
            None, (f"Row {numbers[place]}", cards[place].name[:60], fault["field"].capitalize())
        )
        notes.append(f"{', '.join(where)}: {fault['message']}")
    if absent := [key for key in form["fixed"] if all(card.key != key for card in cards)]:
        names = listed(blank_settings(box)["cards"][key]["name"] for key in absent)
        notes.append(f"The file has no row for {names}, so the deck keeps its own.")
    if unread:
        notes.append(f"These columns were left out: {listed(unread.values())}.")
    return {"cards": cards, "notes": notes}


def _card_form(box: AnyBox) -> CardForm:
    form = deck_form(box)["cards"]
    if form is None:
        raise InputError(f"{box.title} has no card list: its cards come from its numbers")
    return form


def _as_text(cell: str) -> str:
    return f"'{cell}" if _NOT_TEXT.fullmatch(cell) else cell


def _as_typed(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.fullmatch(cell) else cell


def _column(heading: str) -> str:
    word = slug(heading)
    return next((column for column, others in _COLUMNS.items() if word in others), word)


def _table(text: str) -> tuple[list[str], list[tuple[int, list[str]]]]:
    """The headings, wherever they are and whatever parts them, and the numbered rows below."""
    for delimiter in ",;\t|":
        rows = _rows(text, delimiter)
        for _, headings in rows:
            if {"name", "count"} <= set(map(_column, headings)):
                below = [(number, row) for number, row in rows if any(row) and row != headings]
                if len(below) > MAX_ROWS:
                    raise InputError(f"the file has {len(below):,} rows: the limit is {MAX_ROWS}")
                _check_quotes(text, delimiter)
                return headings, below
    raise InputError("the file needs a row of headings that has “Name” and “Count” in it")


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    for number, row in enumerate(reader, 1):
        yield number, [_as_typed(cell.strip()) for cell in row]


def _check_quotes(text: str, delimiter: str) -> None:
    """A quotation mark that is never closed would swallow every row after it."""
    *_, (number, last) = _rows(f"{text}\nend", delimiter)
    if last != ["end"]:
        raise InputError(f'row {number} opens a quotation mark (") and never closes it')


def _columns(headings: Sequence[str], effects: Sequence[str]) -> dict[int, str]:
    """What each column holds, by its place. An effect may have a column to itself."""
    columns: dict[int, str] = {}
    # Of "Number" and "Count", it is the second that is meant.
    for read in (slug, _column):
        for place, column in enumerate(map(read, headings)):
            if column in (*_COLUMNS, *effects) and column not in columns.values():
                columns[place] = column
    return columns


def _card(number: int, cells: dict[str, str]) -> DraftCard:
    if any(len(cell) > MAX_TEXT for cell in cells.values()):
        raise InputError(f"row {number} has a cell of more than {MAX_TEXT:,} characters")
    listing = unicodedata.normalize("NFKC", cells.get("effects", "")).strip("{}.").lower()
    phrases = re.split(r"[,;+&\n]|\band\b", listing)
    phrases += [
        f"{column} {cell.lower()}"
        for column, cell in cells.items()
        if column not in _COLUMNS and cell.lower() not in _NOTHING
    ]
    effects = [effect for phrase in phrases if (effect := _effect(phrase.strip()[:MAX_TEXT]))]
    if len(effects) > MAX_EFFECTS:
        raise InputError(f"row {number} lists more than {MAX_EFFECTS} effects")
    typed = {column: cells.get(column, "") for column in _COLUMNS if column != "effects"}
    return DraftCard(**typed, effects=effects)


def _effect(phrase: str) -> DraftEffect | None:
    """From "steal 2", "steal = 2", "2 steal" or "guard". Anything else is kept whole."""
    if phrase in _NOTHING:
        return None
    found = re.fullmatch(r"(?P<key>[a-z]+)[\s=:]*(?P<amount>[^\s=:]*)", phrase) or re.fullmatch(
        r"(?P<amount>\d+)\s*(?P<key>[a-z]+)", phrase
    )
    if found is None:
        return DraftEffect(key=phrase, amount="")
    if found["amount"] in _OFF:
        return None
    return DraftEffect(key=found["key"], amount="" if found["amount"] in _ON else found["amount"])


def _find_fixed(box: AnyBox, cards: list[DraftCard]) -> None:
    """Know the cards that every deck has by their names, where no key says which they are."""
    blank, card_list = blank_settings(box)["cards"], games.parts(box).blueprint.cards
    assert card_list is not None
    for card in cards:
        card.key = card.key.lower()
    for key, others in card_list.fixed.items():
        names = set(map(name_key, (key, blank[key]["name"], *others)))
        named = [c for c in cards if not c.key and not c.effects and name_key(c.name) in names]
        # A row that was copied to make a new card still has the old one's key.
        keyed = sorted((c for c in cards if c.key == key), key=lambda card: bool(card.effects))
        for place, card in enumerate(keyed or named):
            card.key = "" if place else key
