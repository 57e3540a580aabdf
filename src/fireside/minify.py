"""Leaving the comments out of the page's scripts, for a server and the pocket edition alike."""

import re

# A template is matched too, and put back: a line of its text is no comment.
_COMMENT = re.compile(r"(`(?:\\.|[^`\\])*`)|^ *(?://.*|/\*\*(?:(?!\*/)[\s\S])*\*/)\n", re.MULTILINE)


def without_comments(script: str) -> str:
    """The script without those comments that have their lines to themselves."""
    return _COMMENT.sub(r"\1", script.replace("\r\n", "\n"))
