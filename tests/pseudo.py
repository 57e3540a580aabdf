"""A stand-in language that puts ⟦brackets⟧ round each message, to find text that has none.

It is made from the messages that are extracted, so one that the extractor misses shows up too.
"""

import re
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from string import ascii_letters

from babel.messages import mofile
from babel.messages.catalog import Catalog

from fireside.core.i18n import install, speaking
from tools.translations import source_messages

PSEUDO = "pseudo"
# This one keeps only the values, so that English which is passed as a value shows up as well.
WORDLESS = "wordless"
# For telling two readers apart.
OTHER = "other"
_VALUE = re.compile(r"\{\w+\}")
_ACCENTED = str.maketrans(ascii_letters, "àƀçďèƒğĥìĵķĺɱñòþɋřšţùʋŵχýžÀƁÇĎÈƑĞĤÌĴĶĹṀÑÒÞɊŘŠŢÙṼŴẊÝŽ")
_INNERMOST = re.compile("⟦[^⟦⟧]*⟧")


@cache
def _messages():
    return [each for each in source_messages() if each.id and each.context != "text direction"]


def reworded_catalog(reworded):
    catalog = Catalog("en", fuzzy=False)
    for message in _messages():
        english = message.id
        forms = [reworded(one) for one in english] if message.pluralizable else reworded(english)
        catalog.add(english, forms, message.locations, context=message.context)
    return catalog


def install_reworded(code, reworded):
    compiled = BytesIO()
    mofile.write_mo(compiled, reworded_catalog(reworded))
    install(code, compiled.getvalue())


def lengthened(english):
    """About 40% longer, and with no plain letter left, so that any English stands out."""

    def lengthen(word):
        if word[0].startswith("{"):
            return word[0]
        return (word[0] + "e" * round(0.45 * len(word[0]))).translate(_ACCENTED)

    return re.sub(r"\{\w+\}|[A-Za-z]+", lengthen, english)


@cache
def install_pseudo():
    install_reworded(PSEUDO, lambda english: f"⟦{english}⟧")
    install_reworded(OTHER, lambda english: f"⟪{english}⟫")
    install_reworded(WORDLESS, lambda english: f"⟦{''.join(_VALUE.findall(english))}⟧")


@contextmanager
def speaking_pseudo(code=PSEUDO):
    install_pseudo()
    with speaking(code):
        yield


def untranslated(text):
    """What is left once every message has been taken out: nothing, if it is all whole messages."""
    while _INNERMOST.search(text):
        text = _INNERMOST.sub("", text)
    return text.strip()
