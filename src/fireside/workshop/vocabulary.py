"""The words that a card list is read by: English, and those of the reader's language."""

import re
import unicodedata
from collections.abc import Mapping

from fireside.core.i18n import trc
from fireside.core.input.text import name_key
from fireside.workshop.shapes import CardForm

# Each column, with the other headings that people give it in English.
COLUMNS = {
    "name": ("card", "card_name", "cards", "title"),
    "count": ("copies", "per_pack", "quantity", "qty", "number", "amount", "how_many"),
    "extra": ("extras", "extra_copies"),
    "effects": ("effect",),
    "picture": ("image", "art"),
    "flavour": ("flavor", "flavour_text", "flavor_text"),
    "key": (),
}
# "Total", "Total cards", "Sum of all cards" and the like, once folded.
_BESIDE_TOTAL = "grand|sub|all|cards?|deck|box|count|number|of|in|the"
_TOTAL = re.compile(rf"(({_BESIDE_TOTAL})_)*((sub)?totals?|sum)(_({_BESIDE_TOTAL}))*")


def folded(text: str) -> str:
    """Its words in any script, without case, accents or punctuation, joined by underscores."""
    letters = unicodedata.normalize("NFKD", name_key(text))
    # The marks that voice Japanese kana are not accents: they make another word.
    kept = (each for each in letters if each in "\u3099\u309a" or not unicodedata.combining(each))
    bare = unicodedata.normalize("NFC", "".join(kept))
    return "_".join(re.findall(r"[^\W_]+", bare))


class Vocabulary:
    """Where a word means one thing in English and another to the reader, English wins."""

    def __init__(self, form: CardForm) -> None:
        self.headings = _usual_headings()
        others = {column: _each(words) for column, words in _other_headings().items()}
        self.effects = _keys_by_word({each["key"]: each["name"] for each in form["effects"]})
        self.pictures = _keys_by_word(form["picture_names"])
        self._usual = self.effects | _keys_by_word(self.headings)
        self._others = {
            folded(word): column
            for table in (others, COLUMNS)
            for column, words in table.items()
            for word in words
        }
        # Translators: What people call a spreadsheet's last row, with commas between.
        self._totals = set(map(folded, _each(trc("card list", "Total, Sum"))))
        # Translators: What people put in a cell to mean yes, with commas between.
        self.yes = {"true", "yes", "x", "✓", *_each(trc("card list", "yes, true").lower())}
        # Translators: What people put in a cell to mean no, with commas between.
        self.no = {"0", "false", "no", *_each(trc("card list", "no, false, none").lower())}
        # Translators: The word between two effects in one cell: "steal 2 and guard".
        word = re.escape(trc("card list", "and").lower())
        # A pattern for it. In a script with no spaces, it is known by following an amount.
        self.joiner = rf"(?<![^\W\d])(?:and|{word})(?![^\W\d])|(?<=\d){word}(?![a-z])"

    def usual_column(self, heading: str) -> str | None:
        """The column, or the one effect, whose own name this is."""
        return self._usual.get(folded(heading))

    def column(self, heading: str) -> str | None:
        """The same, but by any of its names. Columns of effects may be numbered."""
        word = folded(heading)
        for each in (word, re.sub(r"_?\d$", "", word)):
            found = each if each in COLUMNS else self._others.get(each) or self._usual.get(each)
            if found and (each == word or found == "effects"):
                return found
        return None

    def is_total(self, name: str) -> bool:
        return folded(name) in self._totals or bool(_TOTAL.fullmatch(folded(name)))


def _usual_headings() -> dict[str, str]:
    return {
        "name": trc("heading in a spreadsheet of cards", "Name"),
        # Translators: How many there are of a card.
        "count": trc("heading in a spreadsheet of cards", "Count"),
        # Translators: Copies of a card that are added once, and not in each pack.
        "extra": trc("heading in a spreadsheet of cards", "Extra"),
        "effects": trc("heading in a spreadsheet of cards", "Effects"),
        "picture": trc("heading in a spreadsheet of cards", "Picture"),
        # Translators: A card's line of story, which has no effect on play.
        "flavour": trc("heading in a spreadsheet of cards", "Flavour"),
        # Translators: A card's identifier in a rules file.
        "key": trc("heading in a spreadsheet of cards", "Key"),
    }


def _other_headings() -> dict[str, str]:
    return {
        # Translators: Other headings that people might type for "Name". These are never shown.
        # List as many as you like, with commas between. No two columns may share one.
        "name": trc("card list", "Card, Card name, Title"),
        # Translators: Other headings that people might type for "Count", with commas between.
        "count": trc("card list", "Copies, Quantity, Number"),
        # Translators: Other headings that people might type for "Effects", with commas between.
        "effects": trc("card list", "Effect, Ability"),
        # Translators: Other headings that people might type for "Picture", with commas between.
        "picture": trc("card list", "Image, Illustration"),
    }


def _each(words: str) -> list[str]:
    return [word.strip() for word in re.split("[,、，،]", words) if word.strip()]


def _keys_by_word(names: Mapping[str, str]) -> dict[str, str]:
    return {folded(name): key for key, name in names.items()} | {key: key for key in names}
