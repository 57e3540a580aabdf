"""Where Fireside keeps a user's files."""

import sys
from pathlib import Path

import platformdirs

_GAMES = ("tables.db", "saved-games")


def data_folder() -> Path:
    usual = platformdirs.user_data_path("fireside", appauthor=False)
    return _outside_app_data(usual) if sys.platform == "win32" else usual


def cache_folder() -> Path:
    if sys.platform == "win32":
        return data_folder() / "Cache"
    return platformdirs.user_cache_path("fireside", appauthor=False)


def _outside_app_data(usual: Path) -> Path:
    """Windows diverts a new folder in AppData, if the Python that makes it is the Store's.

    It goes to a private place, which no other Python sees and which is deleted with that Python.
    So a new folder is made in the user's home, and one that was diverted is moved there.
    """
    home = Path.home() / ".fireside"
    if home.exists():
        return home
    diverted = usual.parent.glob("Packages/PythonSoftwareFoundation.*/LocalCache/Local/fireside")
    latest_first = sorted(diverted, key=lambda folder: folder.stat().st_mtime, reverse=True)
    # Resolving gives the true place of the folder that this Python sees, if it sees one.
    for folder in [usual.resolve(), *latest_first]:
        if any((folder / name).exists() for name in _GAMES):
            return _moved(folder, home) if "LocalCache" in folder.parts else folder
    return home


def _moved(folder: Path, place: Path) -> Path:
    try:
        return folder.rename(place)
    except OSError:
        # Another Fireside has a file open in it, or has just moved it.
        return folder if folder.exists() else place
