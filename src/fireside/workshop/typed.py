"""Reading one field as people type it. A fault's message makes sense beside that field."""

import re
import unicodedata

from fireside.core.errors import InputError, quoted
from fireside.core.i18n import tr
from fireside.core.input.text import is_control
from fireside.workshop.shapes import NumberField

# A spreadsheet may show 3 as 3.00, and a list may say "x3". "3.000" could be thousands.
_WHOLE = re.compile(r"[x×+]? ?(\d{1,9})(?:[.,]00?)? ?[x×]?", re.IGNORECASE)


def whole_number(text: str, least: int, most: int) -> int:
    found = _WHOLE.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if found is None or not least <= int(found[1]) <= most:
        if not text.strip():
            raise InputError(
                tr("write a whole number from {least} to {most}", least=least, most=most)
            )
        raise InputError(
            tr(
                "write a whole number from {least} to {most}, not {value}",
                least=least,
                most=most,
                value=quoted(text.strip()),
            )
        )
    return int(found[1])


def number_or_list(text: str, field: NumberField) -> int | list[int]:
    if field["length"] is None:
        return whole_number(text, field["least"], field["most"])
    words = re.findall(r"[^\s,;、，；،؛]+", text)
    if not 1 <= len(words) <= field["length"]:
        raise InputError(
            tr("list 1 to {most} numbers, with commas between them", most=field["length"])
        )
    return [whole_number(word, field["least"], field["most"]) for word in words]


def line_of_text(text: str, longest: int) -> str:
    line = " ".join(text.split())
    if len(line) > longest:
        raise InputError(
            tr("write up to {most} characters, not {length}", most=longest, length=len(line))
        )
    if any(map(is_control, line)):
        raise InputError(tr("it has a control character in it"))
    return line


def slug(text: str) -> str:
    """Its Latin letters and digits, joined by underscores. There may be none."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return "_".join(re.findall(r"[a-z0-9]+", plain.lower()))
