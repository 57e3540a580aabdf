"""Everything that must be unguessable: tokens, keys, table ids and join codes."""

import hashlib
import re
import secrets

from fireside.core.i18n import tr_noop
from fireside.table.refusals import Refused

# With no vowels, a code spells nothing and has no O to mistake for a zero.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 6
# About 69 bits.
KEY_LENGTH = 16

_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_TABLE_ID = re.compile(r"[0-9a-f]{20}")
_REPLAY_ID = re.compile(r"[0-9a-f]{24}")
_KEY = re.compile(f"[{CODE_LETTERS}]{{{KEY_LENGTH}}}")
_CODE = re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}")


def new_token() -> str:
    return secrets.token_urlsafe(32)


def digest(secret: str) -> str:
    """What is stored in a secret's place. Secrets are random, so a fast hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()[:32]


def is_token(text: str) -> bool:
    return _TOKEN.fullmatch(text) is not None


def token_digest(token: str) -> str:
    if not is_token(token):
        raise Refused("forbidden", tr_noop("This browser has no valid token. Reload the page."))
    return digest(token)


def new_table_id() -> str:
    return secrets.token_hex(10)


def first_try_id(holder: str, deal: str) -> str:
    """The table's id for a person's first try at a deal, the same however many tabs ask.

    Nobody else can work it out, since no page is ever told a holder.
    """
    return digest(f"first try {holder} {deal}")[:20]


def replay_id(table_id: str) -> str:
    """The id for sharing a replay. It hides the table's id, which is an invitation to the room."""
    return digest(f"replay {table_id}")[:24]


def is_replay_id(text: str) -> bool:
    return _REPLAY_ID.fullmatch(text) is not None


def is_table_id(text: str) -> bool:
    return _TABLE_ID.fullmatch(text) is not None


def new_code() -> str:
    return _letters(CODE_LENGTH)


def read_code(typed: str) -> str | None:
    code = _plain(typed)
    return code if _CODE.fullmatch(code) else None


def new_key() -> str:
    """A person's private key, in fours so that it can be written down."""
    return _in_fours(_letters(KEY_LENGTH))


def read_key(typed: str) -> str | None:
    """A key as it was first shown. Those from database 2 to 4 have the form of a token."""
    letters = _plain(typed)
    if _KEY.fullmatch(letters):
        return _in_fours(letters)
    return typed.strip() if is_token(typed.strip()) else None


def _letters(count: int) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(count))


def _in_fours(letters: str) -> str:
    return "-".join(letters[start : start + 4] for start in range(0, len(letters), 4))


def _plain(typed: str) -> str:
    """Only the letters and digits, since a phone's keyboard may add spaces or change a dash."""
    return "".join(filter(str.isalnum, typed.upper()))
