"""The page's files, read once. Their address names their content, so a browser can keep them."""

import gzip
import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import fireside
from fireside.server.assets.scripts import Scripts
from fireside.server.assets.styles import joined_style

WEB = Path(fireside.__file__).with_name("web")
# It runs where modules cannot.
_PLAIN_SCRIPT = "start.js"


class Asset(NamedTuple):
    plain: bytes
    gzipped: bytes


class Release:
    def __init__(self, folder: Path) -> None:
        paths = sorted(path for path in folder.rglob("*") if path.is_file())
        self._files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        self._scripts = Scripts(self._files)
        self._assets: dict[str, Asset] = {}
        # How they are joined is part of their content.
        joiners = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
        self.name = hashlib.sha256(repr((self._files, joiners)).encode()).hexdigest()[:12]
        self.front_page = self._files["index.html"].decode()

    def asset(self, path: str) -> Asset | None:
        if path in self._files and path not in self._assets:
            content = self._content(path)
            self._assets[path] = Asset(content, gzip.compress(content, mtime=0))
        return self._assets.get(path)

    def _content(self, path: str) -> bytes:
        if path.endswith(".css"):
            return joined_style(self._files, path).encode()
        if path.endswith(".js") and path != _PLAIN_SCRIPT:
            return self._scripts.joined(path).encode()
        return self._files[path]


@cache
def release() -> Release:
    return Release(WEB)
