"""The licence notices for all that a site carries of other people's."""

import json
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from fireside.site.downloads import PYODIDE, PYTHON

# What is compiled into Pyodide, whose package has no notices, by the SPDX name of each licence.
# Check this against Python's Doc/license.rst and Pyodide's build when that pin changes.
_IN_PYODIDE = {
    "MPL-2.0": [
        f"Pyodide {PYODIDE.partition('@')[2]}, with source at github.com/pyodide/pyodide",
        "hiwire, with source at github.com/hoodmane/hiwire",
    ],
    "Python-2.0.1": [
        f"Python {PYTHON}: Copyright (c) 2001 Python Software Foundation",
        "Some of its modules are here compiled or left out, and none is changed.",
    ],
    "MIT": [
        "Emscripten: Copyright (c) 2010-2014 Emscripten authors",
        "musl: Copyright (c) 2005-2020 Rich Felker, et al.",
        "Expat: Copyright (c) 1998-2000 Thai Open Source Software Center Ltd and Clark Cooper",
        "Expat: Copyright (c) 2001-2025 Expat maintainers",
        "libffi: Copyright (c) 1996-2008 Red Hat, Inc and others",
        "SipHash: Copyright (c) 2013 Marek Majkowski",
        "HACL*: Copyright (c) 2016-2022 INRIA, CMU and Microsoft Corporation",
    ],
    "BSD-3-Clause": [
        "Mersenne Twister: Copyright (C) 1997-2002 Makoto Matsumoto and Takuji Nishimura",
        "Sockets: Copyright (C) 1995-1998 WIDE Project",
        "cfuhash: Copyright (c) 2005 Don Owens",
        "Zstandard: Copyright (c) Meta Platforms, Inc. and affiliates",
        "Zstandard's bindings: Copyright (c) 2020-present Ma Lin and contributors",
    ],
    "BSD-2-Clause": ["libmpdec: Copyright (c) 2008-2020 Stefan Krah"],
    "Apache-2.0": ["LLVM's runtime libraries"],
    "Zlib": ["zlib: Copyright (C) 1995-2024 Jean-loup Gailly and Mark Adler"],
    "bzip2-1.0.6": ["bzip2"],
    "dtoa": ["strtod and dtoa"],
    "blessing": ["SQLite"],
    "Unicode-3.0": ["The Unicode Character Database"],
}
_BLANK_HOLDER = re.compile(r"^Copyright \(c\) <year>.*\n+", re.MULTILINE)
_COMMENTS = re.compile(r"^#.*\n(?:\n?#.*\n)*", re.MULTILINE)


def notices(downloaded: Path) -> str:
    parts = [
        *(("\n".join(covered), _text(downloaded, name)) for name, covered in _IN_PYODIDE.items()),
        *_in_library(downloaded / "pyodide" / "python_stdlib.zip"),
    ]
    for package in sorted((downloaded / "packages").glob("*.dist-info")):
        files = sorted(path for path in package.rglob("LICEN[CS]E*") if path.is_file())
        parts.append((package.stem, "\n".join(path.read_text("utf-8") for path in files)))
        for listing in sorted(package.glob("sboms/*.cyclonedx.json")):
            parts += _compiled_into(package.stem, listing, downloaded)
    rule = "=" * 79
    return "\n".join(f"{rule}\n{covered}\n{rule}\n\n{text}\n" for covered, text in parts)


def _in_library(library: Path) -> list[tuple[str, str]]:
    """The notices in the comments of Python's own modules, which compiling them would lose."""
    modules: dict[str, list[str]] = {}
    with zipfile.ZipFile(library) as archive:
        for name in sorted(archive.namelist()):
            for comment in _COMMENTS.findall(archive.read(name).decode(errors="replace")):
                if re.search(r"copyright (\(c\)|\d)|copyrighttext", comment, re.IGNORECASE):
                    modules.setdefault(comment, []).append(name)
    return [
        ("\n".join(f"Python's {name}" for name in each), text) for text, each in modules.items()
    ]


def _compiled_into(package: str, listing: Path, downloaded: Path) -> Iterator[tuple[str, str]]:
    """The libraries that a wheel says are inside it, under each licence that it names."""
    libraries: dict[str, list[str]] = {}
    for library in json.loads(listing.read_bytes())["components"]:
        credit = (
            f"{library['name']} {library['version']}, by {library.get('author', 'its authors')}"
        )
        for terms in library["licenses"]:
            for choice in terms["expression"].split(" AND "):
                # An exception only adds to what is allowed.
                offered = choice.partition(" WITH ")[0].strip("()").split(" OR ")
                libraries.setdefault("MIT" if "MIT" in offered else offered[0], []).append(credit)
    for name, covered in sorted(libraries.items()):
        yield "\n".join([f"Compiled into {package}:", *covered]), _text(downloaded, name)


def _text(downloaded: Path, licence: str) -> str:
    terms = json.loads((downloaded / "licences" / f"{licence}.json").read_bytes())
    return _BLANK_HOLDER.sub("", terms["licenseText"])
