"""Keeps the standard streams working on a terminal that is not UTF-8."""

import codecs
import io
import sys
import unicodedata

_HANDLER = "fireside-lookalike"
# One for one where a table's columns depend on it.
_LOOKALIKES = str.maketrans(
    dict(zip("’‘“”×–—−·•›★●■□─═│▌╳╭╮╰╯…ø", "''\"\"x---.*>*o#.-=||X++++.o", strict=True))
    | {"æ": "ae", "→": "->", "±": "+/-"}
)


def accept_any_text() -> None:
    """Print a lookalike for what cannot be encoded, and read stray bytes as a mark."""
    codecs.register_error(_HANDLER, _lookalike)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, _HANDLER), (sys.stderr, _HANDLER)):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            stream.reconfigure(errors=errors)


def _lookalike(fault: UnicodeError) -> tuple[str, int]:
    if not isinstance(fault, UnicodeEncodeError):
        raise fault
    text = fault.object[fault.start : fault.end].translate(_LOOKALIKES)
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return "".join(c if c.isascii() else "?" for c in letters), fault.end
