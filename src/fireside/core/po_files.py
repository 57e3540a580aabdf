"""The translations in `fireside/locales`, one gettext PO file for each language."""

from collections.abc import Iterable
from functools import cache
from gettext import c2py
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

ENGLISH = "en"
FOLDER = Path(__file__).parents[1] / "locales"
# Browsers may call Norwegian by any of three codes.
_ALIASES = {"no": "nb", "nn": "nb"}


class PageMessages(TypedDict):
    """What `web/ui/i18n.js` is sent."""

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


@cache
def read_po(code: str) -> "Catalog":
    # Babel takes a while to import, and a server that speaks only English never needs it.
    from babel.messages import pofile

    with (FOLDER / f"{code}.po").open("rb") as file:
        return pofile.read_po(file, ignore_obsolete=True, abort_invalid=True)


def compile_mo(code: str) -> bytes:
    """The language in the binary form that Python's `gettext` reads."""
    from babel.messages import mofile

    output = BytesIO()
    mofile.write_mo(output, read_po(code))
    return output.getvalue()


def page_messages(code: str) -> PageMessages:
    """Only the messages that the page's own scripts use."""
    catalog = read_po(code)
    messages: dict[str, str | list[str]] = {}
    for each in catalog:
        in_page = any(path.endswith(".js") for path, _ in each.locations)
        if not in_page or each.fuzzy or not each.string:
            continue
        english = each.id if isinstance(each.id, str) else each.id[0]
        key = f"{each.context}\x04{english}" if each.context else english
        messages[key] = each.string if isinstance(each.string, str) else list(each.string)
    direction = catalog.get("ltr", "text direction")
    form_for = c2py(catalog.plural_expr)
    return {
        "direction": "rtl" if direction is not None and direction.string == "rtl" else "ltr",
        "plurals": [form_for(count) for count in range(200)],
        "messages": messages,
    }
