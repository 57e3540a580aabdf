"""Sending a style sheet together with all that it imports."""

import posixpath
import re
from collections.abc import Mapping

_COMMENT = re.compile(r"/\*[\s\S]*?\*/\n?")
_IMPORT = re.compile(r'^@import "([^"]+)";', re.MULTILINE)
_PICTURE = re.compile(r'url\("?([\w.][\w./#-]*)"?\)')


def joined_style(files: Mapping[str, bytes], path: str, via: str = "") -> str:
    """`via` leads from the sheet that was asked for to this one's folder."""

    def imported(found: re.Match[str]) -> str:
        there = posixpath.normpath(posixpath.join(posixpath.dirname(path), found[1]))
        return joined_style(files, there, posixpath.join(via, posixpath.dirname(found[1])))

    text = _COMMENT.sub("", files[path].decode("utf-8-sig"))
    text = _PICTURE.sub(lambda found: f'url("{posixpath.join(via, found[1])}")', text)
    return _IMPORT.sub(imported, text)
