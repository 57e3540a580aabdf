"""The licence notices for all that a site carries of other people's."""

import json
from pathlib import Path

from fireside.site.downloads import PYODIDE, PYTHON

# What is built into Pyodide, by the SPDX name of each licence.
_IN_PYODIDE = {
    "MPL-2.0": f"Pyodide {PYODIDE.partition('@')[2]}, with source at github.com/pyodide/pyodide",
    "Python-2.0.1": (
        f"Python {PYTHON}, Copyright (c) 2001 Python Software Foundation. Some modules are here "
        "compiled, and none is changed. The notices of the libraries that it incorporates are at "
        f"docs.python.org/{PYTHON}/license.html"
    ),
    "MIT": "Emscripten and musl, Copyright (c) their authors: see emscripten.org",
}


def notices(downloaded: Path) -> str:
    parts = [
        (covered, _licence_text(downloaded, licence)) for licence, covered in _IN_PYODIDE.items()
    ]
    for package in sorted((downloaded / "packages").glob("*.dist-info")):
        files = sorted(path for path in package.rglob("LICEN[CS]E*") if path.is_file())
        parts.append((package.stem, "\n".join(path.read_text("utf-8") for path in files)))
    rule = "=" * 79
    return "\n".join(f"{rule}\n{covered}\n{rule}\n\n{text}\n" for covered, text in parts)


def _licence_text(downloaded: Path, licence: str) -> str:
    text: str = json.loads((downloaded / "licences" / f"{licence}.json").read_bytes())[
        "licenseText"
    ]
    return text
