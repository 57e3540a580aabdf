"""Reading text as people really save it, and keeping names fit to show."""

import codecs
import os
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fireside.core.errors import InputError, quoted

MAX_NAME_LENGTH = 40
# Besides the system's refusals, a path can hold a null, or start with "~nobody".
PATH_FAULTS = (OSError, ValueError, RuntimeError)
# Invisible characters that reorder the text around them.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def decode(data: bytes | str, limit: int, error: type[InputError]) -> str:
    """Text from UTF-8, from UTF-16 with a mark, or from Windows' legacy encoding."""
    if len(data) > limit:
        raise error(f"the file is larger than the limit of {limit // 1000:,} kB")
    if isinstance(data, str):
        text = data
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    else:
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_bytes(path: str | os.PathLike[str], limit: int, error: type[InputError]) -> bytes:
    """A file's start: enough for `decode` to tell whether it is over the limit."""
    try:
        with Path(path).expanduser().open("rb") as file:
            return file.read(limit + 1)
    except PATH_FAULTS as fault:
        raise error(f"cannot read {os.fspath(path)!r}: {cause_of(fault)}") from None


def cause_of(fault: Exception) -> str:
    return getattr(fault, "strerror", None) or str(fault)


@contextmanager
def inside(source: str | os.PathLike[str]) -> Iterator[None]:
    """Say which file, or which part of one, any bad input came from."""
    try:
        yield
    except InputError as fault:
        raise type(fault)(f"in {os.fspath(source)!r}: {fault}") from None


def clean_name(name: str) -> str:
    """A player's or card's name on one line, in any script, with no control characters."""
    name = " ".join(name.split())
    if not 1 <= len(name) <= MAX_NAME_LENGTH:
        raise InputError(f"a name needs 1 to {MAX_NAME_LENGTH} characters")
    if any(unicodedata.category(c) in ("Cc", "Cs") or c in _DIRECTION_CONTROLS for c in name):
        raise InputError(f"the name {quoted(name)} has a control character in it")
    if all(unicodedata.category(c)[0] in "MZ" or unicodedata.category(c) == "Cf" for c in name):
        raise InputError("a name needs at least one character that can be seen")
    return name
