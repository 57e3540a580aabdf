"""Sets Fireside up in this folder and runs it. Needs only Python 3.11 or later.

python3 run.py              play in the browser
python3 run.py play roof    any other `fireside` command
python3 run.py test         run the tests (further arguments go to pytest)

On Windows, type `py` for `python3`.
"""

from __future__ import annotations

import hashlib
import os
import platform
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent
SETUP_FILES = [ROOT / name for name in ("pyproject.toml", "setup.py", "constraints.txt")]
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def say(text: str, end: str = "\n") -> None:
    print(text, end=end, file=sys.stderr, flush=True)


def attempt(doing: str, *command: str | Path, **settings: str) -> str | None:
    """Run a step with a sign of life, and return its output if it failed."""
    say(doing, end=" ")
    with subprocess.Popen(
        command,
        cwd=ROOT,
        # A pipe on Windows has an encoding that cannot spell every folder's name.
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **settings},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as step:
        while True:
            try:
                output = step.communicate(timeout=3)[0]
                break
            except subprocess.TimeoutExpired:
                say(".", end="")
    say(" failed." if step.returncode else " done.")
    return output.decode(errors="replace").replace("\r\n", "\n") if step.returncode else None


def stop_at(failure: str | None) -> None:
    if failure is not None:
        advice = "Setting up needs the internet, and a folder that you can write to."
        sys.exit(f"{failure[-4000:].rstrip()}\n\nFireside could not be set up. {advice}")


def is_held_elsewhere(lock: int) -> bool:
    """If it is not, it is ours until it is closed."""
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(lock, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as fault:
        # Any other fault is a disk that has no locks.
        return isinstance(fault, (BlockingIOError, PermissionError))
    return False


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    """A second double-click must not install over the first."""
    try:
        folder.parent.mkdir(exist_ok=True)
        lock = folder.with_suffix(".lock").open("a")
    except OSError as fault:
        stop_at(str(fault))
    with lock:
        if is_held_elsewhere(lock.fileno()):
            say("Another window is setting Fireside up. Waiting for it...")
            while is_held_elsewhere(lock.fileno()):
                time.sleep(0.2)
        yield


def fingerprint(files: list[Path]) -> str:
    digest = hashlib.sha256(f"{sys.version} {ROOT}".encode())
    for file in sorted(files):
        digest.update(str(file).encode() + file.read_bytes())
    return digest.hexdigest()


def made_by_another_python(folder: Path) -> bool:
    settings = folder / "pyvenv.cfg"
    ours = f"version = {platform.python_version()}".encode()
    return settings.exists() and ours not in settings.read_bytes().splitlines()


def install(folder: Path, python: Path, doing: str, *what: str) -> None:
    # pip would keep the other Python's compiled packages, which this one cannot load.
    afresh = ["--clear"] if made_by_another_python(folder) or not python.exists() else []
    making = "Making a private Python environment"
    stop_at(attempt(making, sys.executable, "-m", "venv", *afresh, folder))
    pip = ("-m", "pip", "install", "--no-compile", "--constraint", "constraints.txt", *what)
    failure = attempt(doing, python, *pip)
    # setup.py outlasts mypyc's errors, but not its running out of memory or stack.
    if failure is not None and "Building wheel for fireside" in failure:
        failure = attempt("Installing it as plain Python instead", python, *pip, FIRESIDE_PURE="1")
    stop_at(failure)


def environment(name: str, doing: str, watched: list[Path], *what: str) -> Path:
    """The Python of a private environment, which is brought up to date if a file has changed."""
    folder = ROOT / ".venv" / name
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    stamp, wanted = folder / "installed-from", fingerprint(watched)

    def is_current() -> bool:
        return python.exists() and stamp.exists() and stamp.read_text() == wanted

    if not is_current():
        with alone_in(folder):
            if not is_current():
                stamp.unlink(missing_ok=True)
                install(folder, python, doing, *what)
                stamp.write_text(wanted)
    return python


def game_python() -> Path:
    # Python, Finder and Explorer leave files of their own, which are no reason to install again.
    litter = {"__pycache__", ".DS_Store", "Thumbs.db", "desktop.ini"}
    source = (ROOT / "src" / "fireside").rglob("*")
    files = [path for path in source if path.is_file() and litter.isdisjoint(path.parts)]
    doing = "Installing Fireside and compiling its engine (a few minutes, the first time only)"
    # Given a path, pip would read brackets in the folder's name as extras.
    return environment("game", doing, SETUP_FILES + files, ROOT.as_uri())


def test_python() -> Path:
    doing = "Installing Fireside and its test tools"
    return environment("test", doing, SETUP_FILES, "--editable", ".[test]")


def provide_browser(python: Path) -> None:
    if os.environ.get("FIRESIDE_CHROMIUM") or any(map(shutil.which, BROWSERS)):
        return
    doing = "Installing Chromium for the browser tests"
    # In a bare container, the system's package also brings the libraries that Chromium needs.
    if sys.platform == "linux" and os.geteuid() == 0 and shutil.which("apt-get"):
        install = "DEBIAN_FRONTEND=noninteractive apt-get install -y"
        script = f"apt-get update && ({install} chromium-headless-shell || {install} chromium)"
        if attempt(doing, "sh", "-c", script) is None:
            return
    if attempt(doing, python, "-m", "playwright", "install", "chromium") is not None:
        say("The browser tests will be skipped. Install Chromium, or set FIRESIDE_CHROMIUM.")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (any Python may be asked to run this file)
        say(f"Fireside needs Python 3.11 or later, and this is {platform.python_version()}.")
        sys.exit("Install it, for free, from https://www.python.org/downloads/")
    # Installing skips byte-compiling, which is then done once, for only the modules that are used.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if arguments[:1] == ["test"]:
        python = test_python()
        provide_browser(python)
        os.chdir(ROOT)
        command = [str(python), "-m", "pytest", "-n", "auto", "--maxprocesses=4", *arguments[1:]]
    else:
        command = [str(game_python()), "-m", "fireside", *arguments]
    if sys.platform == "win32":
        # Ctrl-C reaches the command too. Interrupted here, Python would kill it as it tidies up.
        signal.signal(signal.SIGINT, lambda *_: None)
        return subprocess.call(command)
    # Becoming the command lets Ctrl-C and other signals reach it directly.
    os.execv(command[0], command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
