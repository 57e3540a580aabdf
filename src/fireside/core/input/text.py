"""Reading text as people really save it, and keeping names fit to show."""

import codecs
import logging
import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from fireside.core.errors import InputError, quoted
from fireside.core.i18n import grouped, tr, tr_noop

MAX_NAME_LENGTH = 40
# Besides the system's refusals, a path can hold a null, or start with "~nobody".
PATH_FAULTS = (OSError, ValueError, RuntimeError)
# Invisible characters that reorder the text around them.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Characters that may draw nothing at all. Tags spell out a flag, but only after the black one.
_INVISIBLE = re.compile(
    "(\U0001f3f4[\U000e0020-\U000e007f]+)|"
    "[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u2060-\u206f\u2800"
    "\u3164\ufe00-\ufe0f\ufeff\uffa0\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# Words and spaces. In East Asian encodings, a letter's second byte may be as low as 0x40.
_PHRASE = re.compile(rb"[ \x40-\xff]+")
# These read Windows' curly apostrophe as a letter, and were often guessed for plain English.
_RARE = ("mac_iceland", "mac_latin2", "mac_turkish")
_NOT_TEXT = tr_noop("the file is not text: it may be a picture or a word processor's document")

# Hears a remark about a file that was read all the same.
Note: TypeAlias = Callable[[str], None]
# Unless a program has set up logging, this prints to standard error.
log_note: Note = logging.getLogger(__name__).warning


def decode(data: bytes | str, limit: int, error: type[InputError], note: Note = log_note) -> str:
    """A file's text. If that is not Unicode its encoding is a guess, of which `note` is told."""
    if len(data) > limit:
        raise error(
            tr("the file is larger than the limit of {size} kB", size=grouped(limit // 1000))
        )
    if isinstance(data, str):
        text = data
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    else:
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError:
            if b"\0" in data or not (encoding := _guess_encoding(data)):
                raise error(tr(_NOT_TEXT)) from None
            text = data.decode(encoding, errors="replace")
            note(
                tr(
                    "The file is not Unicode, and was read as {encoding}. "
                    "If any letters look wrong, save it as UTF-8 and open it again.",
                    encoding=encoding,
                )
            )
    if "\0" in text:
        raise error(tr(_NOT_TEXT))
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _guess_encoding(data: bytes) -> str | None:
    # Imported here, so that the pocket edition fetches it only when it is needed.
    from chardet import EncodingEra, detect

    # chardet goes by language, and our files' own English keys would outweigh the user's words.
    words = b" ".join(phrase for phrase in _PHRASE.findall(data) if not phrase.isascii())
    era = EncodingEra.MODERN_WEB | EncodingEra.LEGACY_MAC
    found = detect(words, encoding_era=era, exclude_encodings=_RARE, prefer_superset=True)
    return found["encoding"]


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
        raise InputError(tr("a name needs 1 to {most} characters", most=MAX_NAME_LENGTH))
    if any(map(is_control, name)):
        raise InputError(tr("the name {name} has a control character in it", name=quoted(name)))
    if not can_be_seen(name):
        raise InputError(tr("a name needs at least one character that can be seen"))
    return name


def can_be_seen(text: str) -> bool:
    """Whether there is more to it than spaces, lone accents and characters that draw nothing."""
    kinds = map(unicodedata.category, _INVISIBLE.sub(r"\1", text))
    return any(kind[0] not in "MZ" and kind != "Cf" for kind in kinds)


def is_control(character: str) -> bool:
    """Whether it acts on the text around it, or is no character at all."""
    return unicodedata.category(character) in ("Cc", "Cs") or character in _DIRECTION_CONTROLS


def name_key(name: str) -> str:
    """Equal for names that a reader would take for the same. Show the name, never its key."""
    visible = _INVISIBLE.sub(lambda found: found[1] or "", name)
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", visible).casefold())
    return " ".join(folded.split())
