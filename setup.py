"""Compiles the engine with mypyc when a wheel is built. Without a C compiler it stays Python."""

import os
import shutil
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/fireside")
BUILD = Path("build")
# What is compiled: all that play and search run.
COMPILED = [
    *("core/play/*.py", "core/secrets/*.py"),
    *(f"core/{name}.py" for name in ("build", "chance", "edition", "game", "move")),
    *(f"games/*/{folder}/*.py" for folder in ("components", "effects", "play", "bot")),
    *("parts/strategy.py", "bots/search.py"),
]
UNIX_FLAGS = [
    # Fused multiply-adds would round differently from Python, and change bots' moves.
    "-ffp-contract=off",
    # Lets the compiler inline the engine's many small methods.
    "-fvisibility=hidden",
]


class AllOrNothing(build_ext):
    """The compiled modules share one library, so a part of them would be worse than none."""

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as fault:
            print(f"Fireside will run as pure Python, since compiling failed: {fault}")
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.extensions = []


def extensions() -> list[Extension]:
    from mypyc.build import mypycify

    native = [path for each in COMPILED for path in PACKAGE.glob(each) if path.stem != "__init__"]
    # The build has none of the project's dependencies, which only uncompiled modules use.
    options = ["--follow-imports=silent", "--ignore-missing-imports", f"--cache-dir={os.devnull}"]
    found: list[Extension] = mypycify(
        [*options, *sorted(map(str, native))],
        debug_level="0",
        group_name="fireside.engine",
        target_dir=str(BUILD / "mypyc"),
    )
    if sys.platform != "win32":
        for extension in found:
            extension.extra_compile_args = [*extension.extra_compile_args, *UNIX_FLAGS]
    return found


# Only wheels: in an editable install, a stale extension would hide edits to the source.
if "bdist_wheel" in sys.argv:
    # What an earlier build left here would be shipped again.
    shutil.rmtree(BUILD, ignore_errors=True)
    compiled = [] if os.environ.get("FIRESIDE_PURE") else extensions()
    setup(ext_modules=compiled, cmdclass={"build_ext": AllOrNothing})
else:
    setup()
