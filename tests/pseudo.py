"""A stand-in language that puts ⟦brackets⟧ round each message, to find text that has none.

It is made from the messages that are extracted, so one that the extractor misses shows up too.
"""

import re
from contextlib import contextmanager
from functools import cache
from io import BytesIO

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
_INNERMOST = re.compile("⟦[^⟦⟧]*⟧")


@cache
def _messages():
    return [each for each in source_messages() if each.id and each.context != "text direction"]


def install_reworded(code, reworded):
    catalog = Catalog("en", fuzzy=False)
    for message in _messages():
        english = message.id
        forms = [reworded(one) for one in english] if message.pluralizable else reworded(english)
        catalog.add(english, forms, context=message.context)
    compiled = BytesIO()
    mofile.write_mo(compiled, catalog)
    install(code, compiled.getvalue())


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
