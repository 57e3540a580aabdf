"""Python, its packages and Fireside's own, in the packs that `web/pocket/packs.js` reads."""

import gzip
import io
import json
import re
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, TypeAlias

from fireside.static_site.downloads import run

# Contents by path, with forward slashes.
Files: TypeAlias = dict[str, bytes]

PACKAGE = Path(__file__).parents[1]
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json")
_NOT_IN_A_BROWSER = {"adapters", "cli", "locales", "server", "static_site", "terminal", "web"}
# Of the packages: notes for installers and type checkers, pydantic's copy of its old self and its
# extras, and all of librt but its vectors.
_UNUSED = re.compile(
    r"\.dist-info/|\.(pyi|h|c)$|^pydantic/(v1/|experimental/|mypy\.py)|^librt/(?!vecs).*\.so$"
)
# What this computer's Python has made of Fireside's source.
_BUILT = re.compile(r"\.(pyc|so|pyd)$")
# Large parts of Python's library that are left out, unless the engine imports them as it starts.
_UNLIKELY = re.compile(
    r"library/((_pydatetime|_pydecimal|_pyio|_pyrepl|argparse|bdb|cProfile|cmd|compileall"
    r"|configparser|dbm|doctest|email|filecmp|fileinput|ftplib|html|http|imaplib|mailbox"
    r"|modulefinder|multiprocessing|optparse|pdb|pickletools|plistlib|poplib|profile|pstats|pyclbr"
    r"|pydoc|smtplib|socketserver|sqlite3|symtable|tabnanny|tarfile|timeit|trace|unittest|wave"
    r"|urllib/(request|robotparser)|wsgiref|xml|xmlrpc|zipapp)\b"
    r"|asyncio/(__main__|proactor_|tools|windows_)|concurrent/(futures/process|interpreters)"
    r"|ctypes/|importlib/_bootstrap|logging/(config|handlers)|pyodide/console"
    r"|encodings/(?!ascii|latin_1|utf_)).*\.py"
)
# Of the packages and those parts: what only a workbook or an old encoding needs.
_READERS = re.compile(r"(packages|library)/(chardet|defusedxml|encodings|et_xmlfile|openpyxl|xml)/")


class Packs(NamedTuple):
    # Alone, so that a browser can keep its machine code.
    interpreter: bytes
    python: bytes
    # Apart, so that an update of Fireside alone is a small download.
    fireside: bytes
    # Fetched only once a file is opened that needs it.
    readers: bytes


def make_packs(downloaded: Path, node: str) -> Packs:
    packages = {
        path: content
        for path, content in read_folder(downloaded / "packages").items()
        if not _UNUSED.search(path)
    }
    own = {
        f"fireside/{path}": content
        for path, content in read_folder(PACKAGE).items()
        if not _BUILT.search(path) and path.split("/")[0] not in _NOT_IN_A_BROWSER
    }
    runtime = downloaded / "pyodide"
    with zipfile.ZipFile(runtime / "python_stdlib.zip") as archive:
        library = {name: archive.read(name) for name in archive.namelist()}
    with tempfile.TemporaryDirectory() as name:
        stage, here = Path(name), Path(__file__).parent
        write_folder(stage / "packages", packages | own)
        (stage / "precompile.py").write_bytes((here / "precompile.py").read_bytes())
        run("node", [node, str(here / "precompile.mjs"), str(runtime), name])
        compiled = read_folder(stage / "compiled")
    library = _with_compiled(library, "library", compiled)
    packages = _with_compiled(packages, "packages", compiled)
    unlikely = _take(library, _UNLIKELY.fullmatch)
    readers = _take(packages, _READERS.match) | _take(unlikely, _READERS.match)
    python = {
        **{name: (runtime / name).read_bytes() for name in _RUNTIME},
        "python_stdlib.zip": _zipped(library, "library/"),
        **packages,
    }
    return Packs(
        interpreter=_compressed((runtime / "pyodide.asm.wasm").read_bytes()),
        python=_packed(python),
        fireside=_packed(_with_compiled(own, "packages", compiled)),
        readers=_packed({f"packages/{path.partition('/')[2]}": readers[path] for path in readers}),
    )


def read_folder(folder: Path) -> Files:
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_folder(folder: Path, files: Files) -> None:
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def _take(files: Files, wanted: Callable[[str], object]) -> Files:
    """Remove the wanted files, and return them."""
    return {path: files.pop(path) for path in list(files) if wanted(path)}


def _with_compiled(files: Files, folder: str, compiled: Files) -> Files:
    """These files as they are in that folder, with compiled modules in their sources' place."""
    chosen = {}
    for path, content in files.items():
        code = compiled.get(f"{folder}/{path}c")
        chosen[f"{folder}/{path}{'c' if code else ''}"] = code or content
    return chosen


def _zipped(files: Files, prefix: str) -> bytes:
    """Not compressed: the pack does that better, and the browser undoes it faster."""
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for path, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(path.removeprefix(prefix)), content)
    return output.getvalue()


def _packed(files: Files) -> bytes:
    paths = sorted(files)
    index = json.dumps([[path, len(files[path])] for path in paths]).encode()
    return _compressed(b"".join([index, b"\n", *(files[path] for path in paths)]))


def _compressed(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=9, mtime=0)
