"""Leaving the comments out of the page's scripts, for a server and the pocket edition alike."""

import re

# A template is matched too, and put back: a line of its text is no comment.
_COMMENT = re.compile(r"(`(?:\\.|[^`\\])*`)|^ *(?://.*|/\*\*(?:(?!\*/)[\s\S])*\*/)\n", re.MULTILINE)
_INDENT = re.compile(r"(`(?:\\.|[^`\\])*`)|^ +", re.MULTILINE)


def without_comments(script: str) -> str:
    """The script without those comments that have their lines to themselves."""
    return _COMMENT.sub(r"\1", script.replace("\r\n", "\n"))


def minified(script: str) -> str:
    """Without its indents too, for a host that compresses nothing."""
    return _INDENT.sub(r"\1", without_comments(script))
