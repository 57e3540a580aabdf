"""A card list to and from a spreadsheet."""

import csv
import io
import re
import unicodedata
from difflib import get_close_matches
from functools import partial

from fireside import games
from fireside.core.box import AnyBox
from fireside.core.errors import InputError, quoted
from fireside.core.i18n import grouped, isolated, listed, tr, trc, trn
from fireside.core.input.text import Note, name_key
from fireside.core.input.validation import located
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
from fireside.workshop.vocabulary import COLUMNS, Vocabulary, folded

_LONGEST_HEADING = 60
_NOTHING = ("", "-", "–", "—", "none", "n/a")
_AMOUNT = re.compile(r"\d+|an?|another|extra|one|two|three|four|five")
# How alike a word and an effect must be to pass for a slip of the fingers.
_LIKENESS = 0.75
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
    writer.writerow(column.capitalize() for column in COLUMNS)
    for card in draft.cards:
        effects = ", ".join(f"{effect.key} {effect.amount}".strip() for effect in card.effects)
        counts = [n if n.isdecimal() else _as_text(n) for n in (card.count, card.extra)]
        words = map(_as_text, (effects, card.picture, card.flavour, card.key))
        writer.writerow([_as_text(card.name), *counts, *words])
    return {"name": file_name(draft, "csv"), "text": text.getvalue()}


def read_card_list(box: AnyBox, content: bytes) -> CardsRead:
    """A row with a mistake still becomes a card, to be mended on the page."""
    form = _card_form(box)
    words = Vocabulary(form)
    notes: list[str] = []
    rows = read_rows(content, partial(_is_heading, words), notes.append)
    by_row = _cards_by_row(words, rows, notes.append)
    numbers, cards = list(by_row), list(by_row.values())
    _find_fixed(box, form, cards)
    faults: list[Fault] = []
    read_cards(box, form, cards, faults)
    for fault in faults:
        place = fault["card"] or 0
        where = _row(numbers[place], cards[place].name, words.headings.get(fault["field"], ""))
        notes.append(located(where, fault["message"]))
    notes += _doubts(form, words, by_row)
    if absent := [key for key in form["fixed"] if all(card.key != key for card in cards)]:
        names = listed(form["fixed_names"][key] for key in absent)
        notes.append(tr("The file has no row for {cards}, so the deck keeps its own.", cards=names))
    return {"cards": cards, "notes": notes}


def _row(number: int, *within: str) -> str:
    """A place in the file: "Row 3, Owl, Count"."""
    # Translators: Of a spreadsheet.
    row = tr("Row {row}", row=number)
    return trc("list", ", ").join([row, *(isolated(each[:60]) for each in within if each)])


def _cards_by_row(words: Vocabulary, rows: list[Row], note: Note) -> dict[int, DraftCard]:
    headings, below = _table(words, rows)
    columns = _columns(words, headings)
    cards, unread = {}, {}
    for number, row in below.items():
        if strays := _rejoin_effects(row, columns, len(headings), words):
            note(
                tr(
                    "Row {row}: {text} stood outside the Effects column, and was moved into it.",
                    row=number,
                    text=listed(map(quoted, strays)),
                )
            )
        cells: dict[str, str] = {}
        for place, cell in enumerate(row):
            if column := columns.get(place):
                cells[column] = ", ".join(filter(None, (cells.get(column), cell)))
            elif cell and place < len(headings) and headings[place]:
                unread[place] = quoted(headings[place])
            elif cell:
                note(
                    tr(
                        "Row {row}: {text} has no heading, and was left out.",
                        row=number,
                        text=quoted(cell),
                    )
                )
        card = _card(number, cells, words)
        if words.is_total(card.name) and not (card.key or card.effects):
            note(tr("Row {row} looks like a total, and was left out.", row=number))
        elif any(cells.values()):
            cards[number] = card
    if not cards:
        raise InputError(tr("the file has headings, but no cards below them"))
    if unread:
        note(tr("These columns were left out: {headings}.", headings=listed(unread.values())))
    return cards


def _doubts(form: CardForm, words: Vocabulary, by_row: dict[int, DraftCard]) -> list[str]:
    """Name the rows that make good cards, but perhaps not the ones that were meant."""
    counts = {number: int(card.count) for number, card in by_row.items() if card.count.isdecimal()}
    doubts, idle = [], []
    for number, card in by_row.items():
        if _flavour_reads_as_effect(card, words):
            # Translators: Flavour is a card's line of story.
            doubt = tr(
                "{text} was read as flavour, which does nothing. "
                "If it is an effect, add it to the card.",
                text=quoted(card.flavour),
            )
            doubts.append(located(_row(number, card.name), doubt))
        if card.effects or card.key in form["fixed"]:
            continue
        if len(counts) > 2 and 2 * counts.get(number, 0) == sum(counts.values()) > 0:
            doubt = tr(
                "its count is the sum of all the others. If it is a total, delete that card."
            )
            doubts.append(located(_row(number, card.name), doubt))
        idle.append(tr("{card} (row {row})", card=card.name[:60] or tr("No name yet"), row=number))
    if idle:
        doubts.append(
            tr(
                "A card with no effect plays as a plain mallow: {cards}. "
                "Tap one to give it an effect, or to say which basic card it is.",
                cards=listed(idle),
            )
        )
    return doubts


def _flavour_reads_as_effect(card: DraftCard, words: Vocabulary) -> bool:
    """Whether it names an effect that the card lacks, as "draw a card" and "gaurd" do."""
    has = {effect.key for effect in card.effects}
    lacked = [_singular(word) for word, key in words.effects.items() if key not in has]
    typed = list(map(_singular, re.findall(r"\d+|[^\d_]+", folded(card.flavour))))
    has_amount = any(map(_AMOUNT.fullmatch, typed))
    if has_amount and any(word in lacked for word in typed):
        return True
    # A misspelling is likely only in a few words that follow another effect.
    is_terse = bool(has) and len(typed) <= (3 if has_amount else 1)
    return is_terse and any(get_close_matches(word, lacked, 1, _LIKENESS) for word in typed)


def _card_form(box: AnyBox) -> CardForm:
    form = deck_form(box)["cards"]
    if form is None:
        raise InputError(tr("this game has no card list: its cards come from its numbers"))
    return form


def _as_text(cell: str) -> str:
    return f"'{cell}" if _NOT_TEXT.fullmatch(cell) else cell


def _as_typed(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.fullmatch(cell) else cell


def _is_heading(words: Vocabulary, row: Row) -> bool:
    columns = {words.column(cell) for cell in row if 0 < len(cell) <= _LONGEST_HEADING}
    return {"name", "count"} <= columns


def _table(words: Vocabulary, rows: list[Row]) -> tuple[Row, dict[int, Row]]:
    """The headings, wherever they are, and the rows below them by number."""
    top = next((place for place, row in enumerate(rows) if _is_heading(words, row)), None)
    if top is None:
        name, copies = words.headings["name"], words.headings["count"]
        raise InputError(
            tr(
                "the file needs a row of headings that has “{name}” and “{copies}” in it",
                name=name,
                copies=copies,
            )
        )
    below = {
        number: _trimmed([_as_typed(cell) for cell in row])
        for number, row in enumerate(rows[top:], top + 1)
        if any(row) and row != rows[top]
    }
    if len(below) > MAX_ROWS:
        raise InputError(
            trn(
                "the file has {count} row: the limit is {most}",
                "the file has {count} rows: the limit is {most}",
                len(below),
                most=MAX_ROWS,
            )
        )
    return _trimmed(rows[top]), below


def _trimmed(row: Row) -> Row:
    return row[: max((place + 1 for place, cell in enumerate(row) if cell), default=0)]


def _columns(words: Vocabulary, headings: Row) -> dict[int, str]:
    """What each column holds, by its place. Effects may have several, or one each."""
    columns: dict[int, str] = {}
    # Of "Number" and "Count", it is the second that is meant.
    for read in (words.usual_column, words.column):
        for place, column in enumerate(map(read, headings)):
            if column and (column not in columns.values() or column == "effects"):
                columns[place] = column
    return columns


def _rejoin_effects(row: Row, columns: dict[int, str], width: int, words: Vocabulary) -> list[str]:
    """Mend a row whose list of effects was typed with no quotes, and so fell into several cells.

    Returns the cells that were moved back.
    """
    place = max((place for place in columns if columns[place] == "effects"), default=len(row))
    strays = []
    while place + 1 < len(row):
        # A picture or a key may well be called "steal", and a column of notes may say anything.
        if len(row) <= width and columns.get(place + 1) not in ("flavour", "count", "extra"):
            break
        has = {effect.key for effect in _effects(row[place], words)}
        more = _effects(row[place + 1], words)
        are_new = all(effect.key in words.effects and effect.key not in has for effect in more)
        # "Steal away" has the form of an effect, but for its amount.
        are_counted = all(effect.amount.isdecimal() for effect in more if effect.amount)
        if not (has and more and are_new and are_counted):
            break
        strays.append(row.pop(place + 1))
        row[place] += f", {strays[-1]}"
    return strays


def _card(number: int, cells: dict[str, str], words: Vocabulary) -> DraftCard:
    if any(len(cell) > MAX_TEXT for cell in cells.values()):
        raise InputError(
            tr(
                "row {row} has a cell of more than {most} characters",
                row=number,
                most=grouped(MAX_TEXT),
            )
        )
    effects = _effects(cells.get("effects", ""), words)
    for column, cell in cells.items():
        if column not in COLUMNS and cell.lower() not in _NOTHING:
            effects += filter(None, [_effect(f"{column} {cell.lower()}", words)])
    if len(effects) > MAX_EFFECTS:
        raise InputError(
            tr("row {row} lists more than {most} effects", row=number, most=MAX_EFFECTS)
        )
    typed = {column: cells.get(column, "") for column in COLUMNS if column != "effects"}
    typed["picture"] = words.pictures.get(folded(typed["picture"]), typed["picture"])
    return DraftCard(**typed, effects=effects)


def _effects(cell: str, words: Vocabulary) -> list[DraftEffect]:
    listing = unicodedata.normalize("NFKC", cell).strip("{}.。").lower()
    # A plus sign parts two effects only if a word follows it, unlike that of "bonus +3".
    phrases = re.split(
        rf"[,;&\n、،؛]|{words.joiner}|\+(?=[ \d]{{0,9}}(?!{words.joiner})[^\W\d])", listing
    )
    return [effect for phrase in phrases if (effect := _effect(phrase.strip(), words))]


def _effect(phrase: str, words: Vocabulary) -> DraftEffect | None:
    """From "steal 2", "steals = 2", "2 steal" or "guard". Anything else is kept whole."""
    phrase = phrase[:MAX_TEXT]
    if phrase in _NOTHING or phrase in words.no:
        return None
    # In another language, a name may be several words, with no space before its amount.
    numbers = re.findall(r"[-−]?\d[\d.]*", phrase)
    if len(numbers) < 2 and (named := words.effects.get(folded(re.sub(r"\d", "", phrase)))):
        phrase = " ".join([named, *numbers])
    found = re.fullmatch(r"(?P<key>[a-z]+)[\s=:]*(?P<amount>[^\s=:]*)", phrase) or re.fullmatch(
        r"(?P<amount>\d+)\s*(?P<key>[a-z]+)", phrase
    )
    if found is None:
        return DraftEffect(key=phrase, amount="")
    if found["amount"] in words.no:
        return None
    alike = (
        key for word, key in words.effects.items() if _singular(word) == _singular(found["key"])
    )
    key = next(alike, found["key"])
    amount = "" if found["amount"] in words.yes else found["amount"].removeprefix("+")
    return DraftEffect(key=key, amount=amount)


def _singular(name: str) -> str:
    """Equal for a name and its plural, as far as English goes by a final s."""
    return name_key(name).removesuffix("s")


def _find_fixed(box: AnyBox, form: CardForm, cards: list[DraftCard]) -> None:
    """Know the cards that every deck has by their names, where no key says which they are."""
    blank, card_list = blank_settings(box)["cards"], games.hooks(box).blueprint.cards
    assert card_list is not None
    for card in cards:
        card.key = card.key.lower()
    for key, others in card_list.fixed.items():
        names = set(map(_singular, (key, blank[key]["name"], form["fixed_names"][key], *others)))
        named = [c for c in cards if not c.key and not c.effects and _singular(c.name) in names]
        # A row that was copied to make a new card still has the old one's key.
        keyed = sorted((c for c in cards if c.key == key), key=lambda card: bool(card.effects))
        for place, card in enumerate(keyed or named):
            card.key = "" if place else key
