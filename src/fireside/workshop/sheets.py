"""The cells of a CSV file or an Excel workbook, as rows of text."""

import csv
import io
import zipfile
from collections.abc import Callable, Iterator
from typing import TypeAlias

from fireside.core.errors import InputError, quoted
from fireside.core.i18n import tr, tr_noop
from fireside.core.input.text import Note, decode
from fireside.workshop.shapes import MAX_TEXT

MAX_CSV_BYTES = 100_000
MAX_WORKBOOK_BYTES = 1_000_000
# A workbook is a zip file, and a small one can unpack to any size.
MAX_UNPACKED_BYTES = 5_000_000
# Where in a workbook a list is looked for.
MAX_SHEETS, MAX_SHEET_ROWS, MAX_SHEET_COLUMNS = 20, 2_000, 100

Row: TypeAlias = list[str]

_ZIP = b"PK\x03\x04"
# How both an .xls file and a workbook with a password begin.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_UNREADABLE = tr_noop(
    "that file is damaged, has a password or is of another kind: save it as .xlsx or CSV"
)


def read_rows(content: bytes, is_heading: Callable[[Row], bool], note: Note) -> list[Row]:
    """All the rows of the first sheet that has a row of headings, or none if no sheet has."""
    if content.startswith(_COMPOUND_FILE):
        raise InputError(tr(_UNREADABLE))
    if content.startswith(_ZIP):
        sheets = _workbook_sheets(content)
        for title, rows in sheets.items():
            if any(map(is_heading, rows)):
                if len(sheets) > 1:
                    note(tr("Only the sheet {title} was read.", title=quoted(title)))
                return rows
        return []
    text = decode(content, MAX_CSV_BYTES, InputError, note)
    for delimiter in ",;\t|":
        rows = list(_csv_rows(text, delimiter))
        if any(map(is_heading, rows)):
            _check_quotes(text, delimiter)
            return rows
    return []


def _csv_rows(text: str, delimiter: str) -> Iterator[Row]:
    for row in csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True):
        yield [cell.strip() for cell in row]


def _check_quotes(text: str, delimiter: str) -> None:
    """A quotation mark that is never closed would swallow every row after it."""
    rows = list(_csv_rows(f"{text}\nend", delimiter))
    if rows[-1] != ["end"]:
        raise InputError(
            tr('row {row} opens a quotation mark (") and never closes it', row=len(rows))
        )


def _workbook_sheets(content: bytes) -> dict[str, list[Row]]:
    """Each visible sheet that has anything in it, by title. A formula gives its saved result."""
    # Imported here, so that the pocket edition fetches it only when it is needed.
    import openpyxl

    try:
        _check_unpacked_size(content)
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        sheets = {}
        for sheet in book.worksheets[:MAX_SHEETS]:
            values = sheet.iter_rows(
                max_row=MAX_SHEET_ROWS, max_col=MAX_SHEET_COLUMNS, values_only=True
            )
            rows = [[_shown(value) for value in row] for row in values]
            if sheet.sheet_state == "visible" and any(map(any, rows)):
                sheets[sheet.title] = rows
    except InputError:
        raise
    except Exception:
        # For a bad file, openpyxl lets through whatever its zip and XML readers raise.
        raise InputError(tr(_UNREADABLE)) from None
    return sheets


def _check_unpacked_size(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise InputError(
                tr(
                    "the workbook unpacks to more than the limit of {size} MB: "
                    "save the sheet of cards alone",
                    size=MAX_UNPACKED_BYTES // 10**6,
                )
            )


def _shown(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    # Many cells may share one huge text. This much is enough to have it refused.
    return "" if value is None else str(value)[: MAX_TEXT + 1].strip()
