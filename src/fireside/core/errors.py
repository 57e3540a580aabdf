"""The errors that bad input raises. Each message is fit to show a player."""

from collections.abc import Iterable
from difflib import get_close_matches

from fireside.core.i18n import tr, trc


class InputError(ValueError):
    """Something a user supplied cannot be used. The message names the cause."""


class IllegalMove(InputError):
    """A move that the rules forbid now. The message says which rule."""


class MalformedMove(IllegalMove):
    """Text that is not a move at all."""


class RulesError(InputError):
    """A rules file or override that cannot be read or cannot work."""


class PositionError(InputError):
    """A position that is malformed or impossible."""


class SavedGameError(InputError):
    """A saved game that cannot be read or replayed."""


def quoted(value: object) -> str:
    """Users' text, short and with control characters escaped, for use in a message."""
    if isinstance(value, str):
        return repr(value if len(value) <= 60 else value[:59] + "…")
    if isinstance(value, dict | list | tuple):
        return (
            trc("value in a file", "a table")
            if isinstance(value, dict)
            else trc("value in a file", "a list")
        )
    if isinstance(value, int) and abs(value) > 10**30:
        return trc("value in a file", "a huge number")
    return repr(value)[:60]


def did_you_mean(word: str, choices: Iterable[str], likeness: float = 0.6) -> str:
    """A suggestion to append to a message, or nothing if no choice is close."""
    close = get_close_matches(word[:60], list(choices), n=1, cutoff=likeness)
    # Translators: Follows a sentence about a word that is not known.
    return " " + tr("(did you mean {word}?)", word=repr(close[0])) if close else ""
