"""Compiles the engine with mypyc when a wheel is built. Without a C compiler it stays Python."""

import os
import sys
from pathlib import Path

from setuptools import Extension, setup

# The modules that play and search. The rest gains nothing from compiling.
COMPILED = [
    "core/build.py",
    "core/cards.py",
    "core/chance.py",
    "core/game.py",
    "core/log.py",
    "core/matching.py",
    "core/memory.py",
    "core/move.py",
    "core/observation.py",
    "core/rules.py",
    "core/strategy.py",
    "core/table.py",
    "core/vectors.py",
    "bots/search.py",
]
# In a game's folder, every module that uses native integers.
NATIVE_MARK = "from mypy_extensions import i64"
UNIX_FLAGS = [
    # Fused multiply-adds would round differently from Python, and change bots' moves.
    "-ffp-contract=off",
    # Lets the compiler inline the engine's many small methods.
    "-fvisibility=hidden",
]


def extensions(scratch: Path) -> list[Extension]:
    from mypyc.build import mypycify

    package = Path("src/fireside")
    in_games = [p for p in package.glob("games/*/*.py") if NATIVE_MARK in p.read_text("utf-8")]
    paths = [str(path) for path in [*(package / name for name in COMPILED), *sorted(in_games)]]
    found: list[Extension] = mypycify(
        ["--follow-imports=silent", "--ignore-missing-imports", f"--cache-dir={scratch}", *paths],
        debug_level="0",
        group_name="fireside.engine",
        target_dir=str(scratch),
    )
    for extension in found:
        extension.optional = True
        if sys.platform != "win32":
            extension.extra_compile_args = [*extension.extra_compile_args, *UNIX_FLAGS]
    return found


# In an editable install, a stale extension would hide edits to the source.
if "bdist_wheel" in sys.argv and not os.environ.get("FIRESIDE_PURE"):
    setup(ext_modules=extensions(Path("build/mypyc")))
else:
    setup()
