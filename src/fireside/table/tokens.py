"""Everything that must be unguessable: tokens, table ids and join codes."""

import hashlib
import re
import secrets

from fireside.table.refusals import Refused

# With no vowels, a code spells nothing and has no O to mistake for a zero.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 6

_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)
_TABLE_ID = re.compile(r"[0-9a-f]{20}")
_CODE = re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}")


def new_token() -> str:
    return secrets.token_urlsafe(32)


def digest(secret: str) -> str:
    """What is stored in a secret's place. Secrets are random, so a fast hash is enough."""
    return hashlib.sha256(secret.encode()).hexdigest()[:32]


def holder_of(token: str) -> str:
    """The name under which the server knows a token's device."""
    if not _TOKEN.fullmatch(token):
        raise Refused("forbidden", "This browser has no valid token. Reload the page.")
    return digest(token)


def new_table_id() -> str:
    return secrets.token_hex(10)


def first_try_id(token: str, deal: str) -> str:
    """A device gets one table for a deal, however many tabs ask. Only its token leads there."""
    return digest(f"first try {token} {deal}")[:20]


def is_table_id(text: str) -> bool:
    return _TABLE_ID.fullmatch(text) is not None


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def read_code(typed: str) -> str | None:
    code = "".join(typed.upper().replace("-", " ").split())
    return code if _CODE.fullmatch(code) else None
