"""Runs under Pyodide as a site is built, and compiles each module that a visit will import.

Compiling them is most of the time that Python takes to start, and only that Python can do it.
"""

import importlib
import importlib.util
import marshal
import pkgutil
import re
import sys
from pathlib import Path
from typing import Any

STAGE = Path("/stage")
PACKAGES = STAGE / "packages"
# The rest follows from these. The terminal's screens need a package that a site goes without.
_WANTED = re.compile(r"fireside\.(api|bots|games|pocket|profiles|table|workshop)\b(?!.*\.screen$)")


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path[:0] = [str(PACKAGES)]
    fireside = importlib.import_module("fireside")
    for found in pkgutil.walk_packages(fireside.__path__, "fireside."):
        if _WANTED.match(found.name):
            importlib.import_module(found.name)
    _build(importlib.import_module("pydantic").BaseModel)
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and (spec.origin or "").endswith(".py"):
            _compile(spec.origin, spec.loader.get_data(spec.origin))


def _build(model: Any) -> None:
    """A model is built when it is first used, and pydantic imports more of itself to do it."""
    for each in model.__subclasses__():
        each.model_rebuild()
        _build(each)


def _compile(origin: str, source: bytes) -> None:
    _, zipped, within = origin.partition(".zip/")
    name = f"library/{within}" if zipped else str(Path(origin).relative_to(STAGE))
    # Level 2 leaves out docstrings, but also assertions, which Fireside's own code keeps.
    level = 0 if name.startswith("packages/fireside/") else 2
    code = compile(source, name.partition("/")[2], "exec", dont_inherit=True, optimize=level)
    target = STAGE / "compiled" / f"{name}c"
    target.parent.mkdir(parents=True, exist_ok=True)
    # With no source beside it, the rest of the header is never checked.
    target.write_bytes(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))


if __name__ == "__main__":
    main()
