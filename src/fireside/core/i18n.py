"""Messages in the reader's language, by gettext. docs/programmers/translating.md has the rules.

A message is one whole English sentence with named values: `tr("{name} won.", name=name)`. The
language belongs to the request or socket being served, and is set by `speaking`. With none set, as
in the library and the terminal, every message is English.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import TypeVar

from fireside.core.po_files import ENGLISH, compile_mo

R = TypeVar("R")

_RIGHT_TO_LEFT = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RTL_LETTER = re.compile(f"[{_RIGHT_TO_LEFT}]")
# A letter, or a number with a sign or a dash, which would otherwise end up on its other side.
_LTR_TEXT = re.compile(rf"[^\W\d_{_RIGHT_TO_LEFT}]|[-+−]\d")

_language: ContextVar[str | None] = ContextVar("language", default=None)
_translations: dict[str | None, NullTranslations] = dict.fromkeys(
    (None, ENGLISH), NullTranslations()
)


def language() -> str | None:
    """The language that messages are now given in. Key any cache of worded text by this."""
    return _language.get()


def in_english() -> bool:
    return _language.get() in (None, ENGLISH)


@contextmanager
def speaking(code: str | None) -> Iterator[None]:
    """Give messages in this language, here and in any task or `to_thread` that is started here."""
    if code is not None and code not in _translations:
        install(code, compile_mo(code))
    token = _language.set(code)
    try:
        yield
    finally:
        _language.reset(token)


def call_speaking(code: str | None, work: Callable[..., R], *arguments: object) -> R:
    """For work that is sent to another process, where `speaking` does not follow it."""
    with speaking(code):
        return work(*arguments)


def install(code: str, mo_file: bytes) -> None:
    """The pocket edition has no Babel to compile a language with, so it calls this first."""
    _translations[code] = GNUTranslations(BytesIO(mo_file))


def tr(message: str, /, **values: object) -> str:
    return _filled(_translations[_language.get()].gettext(message), values)


def trn(singular: str, plural: str, count: int, /, **values: object) -> str:
    """A message whose form depends on a whole number, which it may show as `{count}`."""
    message = _translations[_language.get()].ngettext(singular, plural, abs(count))
    return _filled(message, {"count": count, **values})


def trc(context: str, message: str, /, **values: object) -> str:
    """For English that has two meanings. The context tells translators which this is."""
    return _filled(_translations[_language.get()].pgettext(context, message), values)


def tr_noop(message: str) -> str:
    """Marks a constant for the catalogues. Pass it to `tr` once its reader is known."""
    return message


def trn_noop(singular: str, plural: str) -> tuple[str, str]:
    """As `tr_noop`, for a message that is passed to `trn`."""
    return singular, plural


def paragraph(sentences: Iterable[str]) -> str:
    """Whole sentences, one after another. A full-width stop brings its own space."""
    return "".join(
        each if each.endswith(("。", "！", "？")) else f"{each} " for each in sentences
    ).rstrip()


def listed(words: Iterable[str], last: str = "and") -> str:
    """Items in a sentence, the last after "and" or "or"."""
    items = [isolated(word) for word in words] or [trc("an empty list", "nothing")]
    if len(items) == 1:
        return items[0]
    # Translators: What stands between the items of a list, apart from the last two.
    between = trc("list with or", ", ") if last == "or" else trc("list with and", ", ")
    rest = between.join(items[:-1])
    # Translators: The end of a list. {rest} is one item or more.
    ending = trc("list", "{rest} or {last}") if last == "or" else trc("list", "{rest} and {last}")
    return ending.format(rest=rest, last=items[-1])


def grouped(number: int) -> str:
    """A large number, with its thousands set apart."""
    # Translators: What stands between the thousands, as in 20,000.
    return f"{number:,}".replace(",", trc("thousands separator", ","))


def isolated(text: str) -> str:
    """Keep text that runs the other way, such as a name, from reordering the sentence around it."""
    if _language.get() is None:
        return text
    other_way = _LTR_TEXT if is_right_to_left() else _RTL_LETTER
    return f"\u2068{text}\u2069" if other_way.search(text) else text


def is_right_to_left() -> bool:
    # Translators: Write "rtl" if your language runs right to left, and otherwise "ltr".
    return trc("text direction", "ltr") == "rtl"


def _filled(message: str, values: Mapping[str, object]) -> str:
    if not values:
        return message
    if _language.get() is None:
        return message.format_map(values)
    return message.format_map({name: isolated(str(value)) for name, value in values.items()})
