"""The translations in `fireside/locales`, one gettext PO file for each language."""

import logging
from collections.abc import Iterable, Sequence
from functools import cache
from gettext import c2py
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING, TypedDict

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog, Message

log = logging.getLogger(__name__)

ENGLISH = "en"
FOLDER = Path(__file__).parents[1] / "locales"
# Browsers may call Norwegian by any of three codes.
_ALIASES = {"no": "nb", "nn": "nb"}


class UnreadablePoFile(ValueError):
    """Its message names the file and the cause."""


class PageMessages(TypedDict):
    """What `web/device/language.js` is sent."""

    direction: str
    # Which plural form each count below 200 takes. From 100 on, every language's rule repeats.
    plurals: list[int]
    # By the English, after any context and U+0004. A message with plurals has a list.
    messages: dict[str, str | list[str]]


@cache
def languages() -> tuple[str, ...]:
    return (ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po")))


def best_language(wanted: Iterable[str]) -> str | None:
    """The first that there is a translation for, of tags such as "es-MX"."""
    for tag in wanted:
        code = tag.strip().lower().partition("-")[0]
        if (code := _ALIASES.get(code, code)) in languages():
            return code
    return None


def with_languages(front_page: str) -> str:
    """index.html, with the list from which the page chooses its language."""
    codes = " ".join(languages())
    return front_page.replace('"languages" content="en"', f'"languages" content="{codes}"')


def read_po(code: str) -> "Catalog":
    # Babel takes a while to import, and a server that speaks only English never needs it.
    from babel.messages import pofile

    path = FOLDER / f"{code}.po"
    try:
        with path.open(encoding="utf-8-sig") as file:
            catalog = pofile.read_po(file, ignore_obsolete=True, abort_invalid=True)
        c2py(catalog.plural_expr)
    except pofile.PoFileError as fault:
        raise UnreadablePoFile(f"{path} is not a PO file at line {fault.lineno + 1}") from None
    except (OSError, ValueError) as fault:
        raise UnreadablePoFile(f"{path} cannot be read: {fault}") from None
    return catalog


def forms_of(text: str | Sequence[str] | None) -> list[str]:
    """A message's English or its translation as a list, whether or not it has plurals."""
    return [text] if isinstance(text, str) else list(text or ())


def fault_in_values(message: "Message") -> str | None:
    """What is wrong with the `{values}` in a message's translation, if anything is."""
    needed = set().union(*map(_values_in, forms_of(message.id)))
    # A plural form may say its number in a word, as Arabic's dual does.
    optional = {"count"} if message.pluralizable else set()
    try:
        given = [_values_in(form) for form in forms_of(message.string) if form]
    except ValueError:
        return "a stray brace"
    return "wrong values" if any(each - optional != needed - optional for each in given) else None


def _values_in(text: str) -> set[str]:
    """`{count:,}` or `{name!r}` counts as another value, since the page does not read those."""
    return {
        f"{name}!{conversion}:{spec}" if spec or conversion else name
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


@cache
def _usable(code: str) -> "Catalog":
    """Without its faulty translations: one that raised would stop a table for all who are at it."""
    from babel.messages.catalog import Catalog

    try:
        catalog = read_po(code)
    except UnreadablePoFile as fault:
        log.error("%s. Its readers get English.", fault)
        return Catalog(fuzzy=False)
    for message in catalog:
        if message.id and (cause := fault_in_values(message)):
            log.error(
                "%s.po has %s at line %s, so that is in English.", code, cause, message.lineno
            )
            message.string = ""
    return catalog


def compile_mo(code: str) -> bytes:
    """The language in the binary form that Python's `gettext` reads."""
    from babel.messages import mofile

    output = BytesIO()
    mofile.write_mo(output, _usable(code))
    return output.getvalue()


def page_messages(code: str) -> PageMessages:
    """Only the messages that the page's own scripts use."""
    catalog = _usable(code)
    messages: dict[str, str | list[str]] = {}
    for each in catalog:
        in_page = any(path.endswith(".js") for path, _ in each.locations)
        if not in_page or each.fuzzy or not each.string:
            continue
        english = forms_of(each.id)[0]
        key = f"{each.context}\x04{english}" if each.context else english
        messages[key] = each.string if isinstance(each.string, str) else list(each.string)
    direction = catalog.get("ltr", "text direction")
    form_for = c2py(catalog.plural_expr)
    return {
        "direction": "rtl" if direction is not None and direction.string == "rtl" else "ltr",
        "plurals": [form_for(count) for count in range(200)],
        "messages": messages,
    }
