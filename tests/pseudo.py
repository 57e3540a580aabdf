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
_INNERMOST = re.compile("⟦[^⟦⟧]*⟧")


@cache
def install_pseudo():
    catalog = Catalog("en", fuzzy=False)
    for message in source_messages():
        if message.id and message.context != "text direction":
            english = message.id
            forms = f"⟦{english}⟧" if isinstance(english, str) else [f"⟦{one}⟧" for one in english]
            catalog.add(english, forms, context=message.context)
    compiled = BytesIO()
    mofile.write_mo(compiled, catalog)
    install(PSEUDO, compiled.getvalue())


@contextmanager
def speaking_pseudo():
    install_pseudo()
    with speaking(PSEUDO):
        yield


def untranslated(text):
    """What is left once every message has been taken out: nothing, if it is all whole messages."""
    while _INNERMOST.search(text):
        text = _INNERMOST.sub("", text)
    return text.strip()
