"""What Windows does differently, acted out."""

import asyncio
import errno
import os
import select
import socket
import sys
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest

from fireside import folders
from fireside.core.errors import InputError
from fireside.server import listening
from fireside.server.addresses import listen
from fireside.server.config import Config
from fireside.server.storage.database import sqlite_file
from fireside.terminal import autosave


@pytest.mark.parametrize("number", [errno.EACCES, 10013])
def test_reserved_ports_are_passed_over_unless_one_was_asked_for(monkeypatch, number):
    create = socket.create_server
    tried = []

    def reserving(address, **options):
        tried.append(address[1])
        if address[1] < 8200:
            raise OSError(number, "forbidden by its access permissions")
        return create(("127.0.0.1", 0), **options)

    monkeypatch.setattr(socket, "create_server", reserving)
    with listen("127.0.0.1", None):
        assert tried[-1] == 8200
    with pytest.raises(InputError, match=r"port 8080: .*reserved.*--port"):
        listen("127.0.0.1", 8080)


def test_on_windows_the_listener_outlasts_resets_and_more_sockets_than_select_takes(
    monkeypatch, caplog
):
    accept = socket.socket.accept
    faults = [OSError(errno.ECONNRESET, "reset"), OSError(errno.ENOTCONN, "not connected")]

    def resetting(listener):
        if faults:
            raise faults.pop()
        return accept(listener)

    def small_select(readers, *others):
        assert len(readers) <= 3
        return select.select(readers, *others)

    async def greet(_, writer):
        writer.write(b"Hello")
        open_writers.callback(writer.close)

    async def greetings():
        heard = []
        listener = listen("127.0.0.1", 0)
        async with await asyncio.start_server(greet, sock=listener):
            with open_writers:
                for _ in range(8):
                    reader, writer = await asyncio.open_connection(*listener.getsockname())
                    open_writers.callback(writer.close)
                    heard.append(await reader.readexactly(5))
        return heard

    open_writers = ExitStack()
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        factory = listening.options_for(None, Config()).get_loop_factory()
    monkeypatch.setattr(listening, "_SOCKETS_AT_ONCE", 3)
    monkeypatch.setattr("selectors.SelectSelector._select", staticmethod(small_select))
    monkeypatch.setattr(socket.socket, "accept", resetting)
    with asyncio.Runner(loop_factory=factory) as runner:
        assert isinstance(runner.get_loop(), asyncio.SelectorEventLoop)
        assert runner.run(greetings()) == [b"Hello"] * 8
    assert faults == [] and caplog.text == ""


@pytest.fixture
def app_data(tmp_path, monkeypatch):
    """`%LOCALAPPDATA%`, in a home of its own."""
    local = tmp_path / "AppData/Local"
    monkeypatch.setattr(folders, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: local / name)
    return local


def keep_games(folder, text):
    folder.mkdir(parents=True)
    (folder / "tables.db").write_text(text)
    return folder


def store_folder(app_data, version):
    package = f"PythonSoftwareFoundation.Python.{version}_qbz5n2kfra8p0"
    return app_data / "Packages" / package / "LocalCache/Local/fireside"


def test_new_files_are_kept_where_windows_diverts_nothing(tmp_path, app_data):
    (app_data / "fireside/Cache").mkdir(parents=True)
    assert sqlite_file(None) == tmp_path / ".fireside/tables.db"
    assert autosave.folder().parent == folders.cache_folder().parent == tmp_path / ".fireside"


def test_games_that_every_python_can_see_stay_where_they_are(app_data):
    usual = keep_games(app_data / "fireside", "Games")
    assert folders.data_folder() == usual


@pytest.mark.parametrize("running", ["3.12", "another"])
def test_games_that_a_store_python_hid_are_brought_out(tmp_path, app_data, running):
    os.utime(keep_games(store_folder(app_data, "3.12"), "3.12"), (0, 0))
    keep_games(store_folder(app_data, "3.13"), "3.13")
    if running == "3.12":
        (app_data / "fireside").symlink_to(store_folder(app_data, running))
    for _ in range(2):
        assert folders.data_folder() == tmp_path / ".fireside"
    brought = (tmp_path / ".fireside/tables.db").read_text()
    assert brought == ("3.13" if running == "another" else running)


def test_hidden_games_that_are_in_use_are_given_by_their_true_path(app_data, monkeypatch):
    def in_use(*_):
        raise PermissionError

    hidden = keep_games(store_folder(app_data, "3.13"), "Games")
    monkeypatch.setattr(Path, "rename", in_use)
    assert folders.data_folder() == hidden
