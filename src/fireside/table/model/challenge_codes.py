"""A challenge as text for a link. It holds the whole deal, so another Fireside can open it."""

import base64
import re
import zlib

from fireside.core.errors import InputError
from fireside.core.i18n import tr, tr_noop
from fireside.core.input.validation import tidy_keys, validate
from fireside.table.messages import read_object
from fireside.table.model.deals import Daily, Deal

# Version 2 adds `campers`.
VERSION = 2
MAX_LETTERS = 50_000
MAX_BYTES = 200_000

# Whatever follows, such as a sentence's full stop, came from the message around the link.
_CODE = re.compile(r"\s*([0-9]{1,4})\.([\w-]*)", re.ASCII)
_DAMAGED = tr_noop(
    "This challenge link is cut short or damaged. Ask for it again, and copy all of it."
)


def write_code(challenge: Daily | Deal) -> str:
    text = challenge.model_dump_json(exclude_defaults=True).encode()
    packed = zlib.compress(text, 9)
    # Zeros make it end in a letter. A chat app would leave a last "-" out of the link.
    packed += bytes(3 - len(packed) % 3)
    code = f"{VERSION}.{base64.urlsafe_b64encode(packed).decode()}"
    if len(code) > MAX_LETTERS or len(text) > MAX_BYTES:
        raise InputError(tr("This game's deck is too large for a link. Download the game instead."))
    return code


def read_code(code: str) -> Daily | Deal:
    if len(code) > MAX_LETTERS:
        raise InputError(f"a challenge link has at most {MAX_LETTERS:,} characters")
    found = _CODE.match(code)
    if found is None:
        raise InputError(tr(_DAMAGED))
    if int(found[1]) > VERSION:
        raise InputError(tr("This challenge link is from a newer Fireside than this one."))
    fields = tidy_keys(read_object(_unpacked(found[2])), InputError)
    if "day" in fields:
        return validate(Daily, fields, InputError)
    return validate(Deal, fields, InputError)


def _unpacked(letters: str) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(base64.urlsafe_b64decode(f"{letters}=="), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise InputError(tr(_DAMAGED)) from None
    if len(text) > MAX_BYTES:
        raise InputError(f"a challenge holds at most {MAX_BYTES // 1000} kB")
    # Only at the end has the checksum been compared.
    if not unpacker.eof:
        raise InputError(tr(_DAMAGED))
    return text
