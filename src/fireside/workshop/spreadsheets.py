"""A card list to and from a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Sequence

from fireside import games
from fireside.core.box import AnyBox
from fireside.core.errors import InputError, quoted
from fireside.core.i18n import listed
from fireside.core.input.text import Note, name_key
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
from fireside.workshop.sheets import Row, read_rows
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
_LONGEST_HEADING = 60
_NOTHING = ("", "-", "–", "—", "none", "n/a")
_OFF, _ON = ("0", "false", "no"), ("true", "yes", "x", "✓")
_AMOUNT = re.compile(r"\d+|an?|another|extra|one|two|three|four|five")
# "Total", "Total cards", "Sum of all cards" and the like, as slugs.
_BESIDE_TOTAL = "grand|sub|all|cards?|deck|box|count|number|of|in|the"
_TOTAL = re.compile(rf"(({_BESIDE_TOTAL})_)*((sub)?totals?|sum)(_({_BESIDE_TOTAL}))*")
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
    notes: list[str] = []
    by_row = _cards_by_row(form, read_rows(content, _is_heading, notes.append), notes.append)
    numbers, cards = list(by_row), list(by_row.values())
    _find_fixed(box, cards)
    faults: list[Fault] = []
    read_cards(box, form, cards, faults)
    for fault in faults:
        place = fault["card"] or 0
        where = filter(
            None, (f"Row {numbers[place]}", cards[place].name[:60], fault["field"].capitalize())
        )
        notes.append(f"{', '.join(where)}: {fault['message']}")
    notes += _doubts(form, by_row)
    if absent := [key for key in form["fixed"] if all(card.key != key for card in cards)]:
        names = listed(form["fixed_names"][key] for key in absent)
        notes.append(f"The file has no row for {names}, so the deck keeps its own.")
    return {"cards": cards, "notes": notes}


def _cards_by_row(form: CardForm, rows: list[Row], note: Note) -> dict[int, DraftCard]:
    headings, below = _table(rows)
    effects = [effect["key"] for effect in form["effects"]]
    columns = _columns(headings, effects)
    cards, unread = {}, {}
    for number, row in below.items():
        if strays := _rejoin_effects(row, columns, len(headings), effects):
            read = listed(map(quoted, strays))
            note(f"Row {number}: {read} stood outside the Effects column, and was moved into it.")
        cells: dict[str, str] = {}
        for place, cell in enumerate(row):
            if column := columns.get(place):
                cells[column] = ", ".join(filter(None, (cells.get(column), cell)))
            elif cell and place < len(headings) and headings[place]:
                unread[place] = quoted(headings[place])
            elif cell:
                note(f"Row {number}: {quoted(cell)} has no heading, and was left out.")
        card = _card(number, cells, effects)
        if _TOTAL.fullmatch(slug(card.name)) and not (card.key or card.effects):
            note(f"Row {number} looks like a total, and was left out.")
        elif any(cells.values()):
            cards[number] = card
    if not cards:
        raise InputError("the file has headings, but no cards below them")
    if unread:
        note(f"These columns were left out: {listed(unread.values())}.")
    return cards


def _doubts(form: CardForm, by_row: dict[int, DraftCard]) -> list[str]:
    """Name the rows that make good cards, but perhaps not the ones that were meant."""
    counts = {number: int(card.count) for number, card in by_row.items() if card.count.isdecimal()}
    known = [effect["key"] for effect in form["effects"]]
    doubts, idle = [], []
    for number, card in by_row.items():
        if _flavour_reads_as_effect(card, known):
            doubts.append(
                f"Row {number}, {card.name[:60]}: {quoted(card.flavour)} was read as flavour, "
                "which does nothing. If it is an effect, add it to the card."
            )
        if card.effects or card.key in form["fixed"]:
            continue
        if len(counts) > 2 and 2 * counts.get(number, 0) == sum(counts.values()) > 0:
            doubts.append(
                f"Row {number}, {card.name[:60]}: its count is the sum of all the others. "
                "If it is a total, delete that card."
            )
        idle.append(f"{card.name[:60] or 'no name'} (row {number})")
    if idle:
        doubts.append(
            f"A card with no effect plays as a plain mallow: {listed(idle)}. "
            "Tap one to give it an effect, or to say which basic card it is."
        )
    return doubts


def _flavour_reads_as_effect(card: DraftCard, known: Collection[str]) -> bool:
    """Whether it has an amount and names an effect that the card lacks, as "draw a card" does."""
    lacked = set(known) - {effect.key for effect in card.effects}
    words = set(map(_singular, slug(card.flavour).split("_")))
    return any(map(_AMOUNT.fullmatch, words)) and any(_singular(key) in words for key in lacked)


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
    word = re.sub(r"^(effects?)_?\d$", r"\1", slug(heading))
    return next((column for column, others in _COLUMNS.items() if word in others), word)


def _is_heading(row: Row) -> bool:
    return {"name", "count"} <= {_column(cell) for cell in row if 0 < len(cell) <= _LONGEST_HEADING}


def _table(rows: list[Row]) -> tuple[Row, dict[int, Row]]:
    """The headings, wherever they are, and the rows below them by number."""
    top = next((place for place, row in enumerate(rows) if _is_heading(row)), None)
    if top is None:
        raise InputError("the file needs a row of headings that has “Name” and “Count” in it")
    below = {
        number: _trimmed([_as_typed(cell) for cell in row])
        for number, row in enumerate(rows[top:], top + 1)
        if any(row) and row != rows[top]
    }
    if len(below) > MAX_ROWS:
        raise InputError(f"the file has {len(below):,} rows: the limit is {MAX_ROWS}")
    return _trimmed(rows[top]), below


def _trimmed(row: Row) -> Row:
    return row[: max((place + 1 for place, cell in enumerate(row) if cell), default=0)]


def _columns(headings: Row, effects: Sequence[str]) -> dict[int, str]:
    """What each column holds, by its place. Effects may have several, or one each."""
    columns: dict[int, str] = {}
    # Of "Number" and "Count", it is the second that is meant.
    for read in (slug, _column):
        for place, column in enumerate(map(read, headings)):
            is_new = column in (*_COLUMNS, *effects) and column not in columns.values()
            if is_new or column == "effects":
                columns[place] = column
    return columns


def _rejoin_effects(
    row: Row, columns: dict[int, str], width: int, known: Collection[str]
) -> list[str]:
    """Mend a row whose list of effects was typed with no quotes, and so fell into several cells.

    Returns the cells that were moved back.
    """
    place = max((place for place in columns if columns[place] == "effects"), default=len(row))
    strays = []
    while place + 1 < len(row):
        # A picture or a key may well be called "steal", and a column of notes may say anything.
        if len(row) <= width and columns.get(place + 1) not in ("flavour", "count", "extra"):
            break
        has = {effect.key for effect in _effects(row[place], known)}
        more = _effects(row[place + 1], known)
        are_new = all(effect.key in known and effect.key not in has for effect in more)
        # "Steal away" has the form of an effect, but for its amount.
        are_counted = all(effect.amount.isdecimal() for effect in more if effect.amount)
        if not (has and more and are_new and are_counted):
            break
        strays.append(row.pop(place + 1))
        row[place] += f", {strays[-1]}"
    return strays


def _card(number: int, cells: dict[str, str], known: Collection[str]) -> DraftCard:
    if any(len(cell) > MAX_TEXT for cell in cells.values()):
        raise InputError(f"row {number} has a cell of more than {MAX_TEXT:,} characters")
    effects = _effects(cells.get("effects", ""), known)
    for column, cell in cells.items():
        if column in known and cell.lower() not in _NOTHING:
            effects += filter(None, [_effect(f"{column} {cell.lower()}", known)])
    if len(effects) > MAX_EFFECTS:
        raise InputError(f"row {number} lists more than {MAX_EFFECTS} effects")
    typed = {column: cells.get(column, "") for column in _COLUMNS if column != "effects"}
    return DraftCard(**typed, effects=effects)


def _effects(cell: str, known: Collection[str]) -> list[DraftEffect]:
    listing = unicodedata.normalize("NFKC", cell).strip("{}.").lower()
    # A plus sign parts two effects only if a word follows it, unlike that of "bonus +3".
    phrases = re.split(r"[,;&\n]|\band\b|\+(?=[ \d]{0,9}(?!and\b)[a-z])", listing)
    return [effect for phrase in phrases if (effect := _effect(phrase.strip(), known))]


def _effect(phrase: str, known: Collection[str]) -> DraftEffect | None:
    """From "steal 2", "steals = 2", "2 steal" or "guard". Anything else is kept whole."""
    phrase = phrase[:MAX_TEXT]
    if phrase in _NOTHING:
        return None
    found = re.fullmatch(r"(?P<key>[a-z]+)[\s=:]*(?P<amount>[^\s=:]*)", phrase) or re.fullmatch(
        r"(?P<amount>\d+)\s*(?P<key>[a-z]+)", phrase
    )
    if found is None:
        return DraftEffect(key=phrase, amount="")
    if found["amount"] in _OFF:
        return None
    key = next((key for key in known if _singular(key) == _singular(found["key"])), found["key"])
    amount = "" if found["amount"] in _ON else found["amount"].removeprefix("+")
    return DraftEffect(key=key, amount=amount)


def _singular(name: str) -> str:
    """Equal for a name and its plural, as far as English goes by a final s."""
    return name_key(name).removesuffix("s")


def _find_fixed(box: AnyBox, cards: list[DraftCard]) -> None:
    """Know the cards that every deck has by their names, where no key says which they are."""
    blank, card_list = blank_settings(box)["cards"], games.hooks(box).blueprint.cards
    assert card_list is not None
    for card in cards:
        card.key = card.key.lower()
    for key, others in card_list.fixed.items():
        names = set(map(_singular, (key, blank[key]["name"], *others)))
        named = [c for c in cards if not c.key and not c.effects and _singular(c.name) in names]
        # A row that was copied to make a new card still has the old one's key.
        keyed = sorted((c for c in cards if c.key == key), key=lambda card: bool(card.effects))
        for place, card in enumerate(keyed or named):
            card.key = "" if place else key
