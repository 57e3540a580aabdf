"""A game's how-to-play.md as HTML. Each paragraph, heading, item and cell is one message."""

from collections.abc import Iterator, Sequence
from functools import cache
from html import escape
from typing import TYPE_CHECKING

from fireside.core.box import AnyBox
from fireside.core.i18n import language, tr, trc
from fireside.table.route_shapes import RulesPage

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

# The context of these messages in a catalogue.
CONTEXT = "rules page"
# The marks become values, so that a translation can neither lose nor respell one.
_MARKS = {"**Ruling**": "{ruling}", "**Ours**": "{ours}"}


def rules_page(box: AnyBox) -> RulesPage:
    return _rules_page(box, language())


def messages_in(markdown: str) -> list[str]:
    return [message for _, message in _passages(_parser().parse(markdown))]


@cache
def _rules_page(box: AnyBox, _language: str | None) -> RulesPage:
    parser, title = _parser(), tr(box.title)
    tokens = parser.parse(box.how_to_play())
    for token in tokens:
        # An aligned column would have a style, which the page's security policy forbids.
        token.attrs.pop("style", None)
    for token, message in _passages(tokens):
        token.children = parser.parseInline(trc(CONTEXT, message))[0].children
    tokens[1].children = parser.parseInline(title)[0].children
    html = parser.renderer.render(tokens, parser.options, {})
    marks = {
        # Translators: A label on a rule that the rulebook leaves open, and that we settled.
        "ruling": trc("mark on a rule", "Ruling"),
        # Translators: A label on a rule that is our own design.
        "ours": trc("mark on a rule", "Ours"),
    }
    for mark, label in marks.items():
        html = html.replace(f"{{{mark}}}", f'<strong class="mark {mark}">{escape(label)}</strong>')
    return {"title": title, "html": html}


def _parser() -> "MarkdownIt":
    # The pocket edition has these pages ready made, and so goes without this package.
    from markdown_it import MarkdownIt

    # A translation may have emphasis, but no HTML, links or images.
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    return parser.disable(["link", "image", "autolink"])


def _passages(tokens: Sequence["Token"]) -> Iterator[tuple["Token", str]]:
    """Each run of text that has words in it, after the three tokens of the game's title."""
    for token in tokens[3:]:
        if token.type == "inline" and any(map(str.isalpha, token.content)):
            message = " ".join(token.content.split())
            for mark, value in _MARKS.items():
                message = message.replace(mark, value)
            yield token, message
