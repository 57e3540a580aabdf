"""From a downloaded folder to a running game: the launchers, run.py and setup.py.

The Windows launcher is run by tools/wine.py.
"""

import os
import platform
import re
import runpy
import shutil
import subprocess
import sys
import threading
from pathlib import Path
from types import ModuleType, SimpleNamespace

import pytest

import run
from tests.server.running import eventually

ROOT = Path(__file__).parents[1]
MAC, WINDOWS = ROOT / "Play on Mac.command", ROOT / "Play on Windows.bat"
unix = pytest.mark.skipif(sys.platform == "win32", reason="needs sh")


def program(path, script):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path.parent


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "Zoë's games & 火 [1]"
    folder.mkdir()
    shutil.copy(MAC, folder)
    (folder / "run.py").write_text("import sys; print('ran', sys.argv[1:])")
    return folder


@pytest.fixture
def python(tmp_path):
    return program(tmp_path / "new python" / "python3.12", f'exec "{sys.executable}" "$@"')


def double_click(folder, *path, arguments=()):
    """The status and output, and whether it waited for the line that was typed."""
    tools = program(folder.parent / "tools" / "dirname", f'exec {shutil.which("dirname")} "$@"')
    (folder.parent / "typed").write_text("\n")
    with (folder.parent / "typed").open() as typed:
        done = subprocess.run(
            [folder / MAC.name, *arguments],
            env={"PATH": ":".join(map(str, [*path, tools]))},
            cwd="/",
            stdin=typed,
            capture_output=True,
            text=True,
        )
        return done.returncode, done.stdout, os.lseek(typed.fileno(), 0, os.SEEK_CUR) > 0


@unix
def test_the_mac_launcher_looks_past_an_old_python(folder, python, tmp_path):
    old = program(tmp_path / "old" / "python3", "exit 1")
    assert double_click(folder, old, python, arguments=["a b"]) == (0, "ran ['a b']\n", False)


@unix
def test_the_mac_launcher_says_where_to_get_python_and_leaves_apples_stub_alone(folder, tmp_path):
    apple = program(tmp_path / "apple" / "python3", f': >"{tmp_path}/offered"')
    program(apple / "xcode-select", "exit 2")
    status, shown, waited = double_click(folder, apple)
    assert (status, waited) == (1, True)
    assert "https://www.python.org/downloads/" in shown
    assert not (tmp_path / "offered").exists()


@unix
def test_the_mac_launcher_says_when_it_is_alone(folder, python):
    (folder / "run.py").unlink()
    status, shown, waited = double_click(folder, python)
    assert (status, waited) == (1, True)
    assert "zip" in shown


@unix
@pytest.mark.parametrize(("status", "waits"), [(1, True), (130, False)])
def test_the_mac_launcher_waits_after_a_failure_but_not_after_ctrl_c(folder, python, status, waits):
    (folder / "run.py").write_text(f"raise SystemExit({status})")
    assert double_click(folder, python)[::2] == (status, waits)


def test_the_windows_launcher_is_a_file_that_cmd_reads_on_any_code_page():
    text = WINDOWS.read_bytes().decode("ascii")
    assert text.count("\n") == text.count("\r\n")
    assert set(re.findall(r"(?:goto |call :)(\w+)", text)) == set(re.findall(r"\n:(\w+)", text))


def test_the_launchers_ask_for_the_python_that_the_project_needs():
    minor = re.search(r'requires-python = ">=3\.(\d+)"', (ROOT / "pyproject.toml").read_text())[1]
    for file in (MAC, WINDOWS, ROOT / "run.py"):
        assert f"sys.version_info < (3, {minor})" in file.read_text()
        assert f"needs Python 3.{minor} or later" in file.read_text()


@pytest.mark.parametrize(
    ("maker", "cleared"), [(platform.python_version(), False), ("3.1.0", True)]
)
def test_only_another_pythons_environment_is_made_afresh(tmp_path, monkeypatch, maker, cleared):
    game = tmp_path / ".venv" / "game"
    for python in ("bin/python", "Scripts/python.exe"):
        (game / python).parent.mkdir(parents=True)
        (game / python).touch()
    (game / "pyvenv.cfg").write_bytes(f"home = C:\\Zoë\r\nversion = {maker}\r\n".encode())
    steps = []
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "attempt", lambda *step: steps.append(step))
    run.game_python()
    (tmp_path / "src" / "fireside").mkdir(parents=True)
    (tmp_path / "src" / "fireside" / ".DS_Store").touch()
    run.game_python()
    making, installing = steps
    assert installing[-1] == tmp_path.as_uri()
    assert ("--clear" in making) == cleared


def test_a_failed_step_shows_its_own_words_and_then_plain_ones():
    with pytest.raises(SystemExit, match=r"^no 火\n\nFireside could not be set up"):
        run.stop_at(run.attempt("Trying", sys.executable, "-c", "raise SystemExit('no 火')"))


def test_a_build_that_dies_outright_is_tried_again_as_plain_python(tmp_path, monkeypatch):
    answers, settings = [None, "Building wheel for fireside: exit code: -9", None], []
    monkeypatch.setattr(run, "attempt", lambda *_, **given: settings.append(given) or answers.pop())
    run.install(tmp_path, tmp_path / "python", "Installing")
    assert settings == [{}, {}, {"FIRESIDE_PURE": "1"}]


def test_a_second_double_click_waits_for_the_first_ones_install(tmp_path, monkeypatch):
    installs, said = [], []

    def install(_, python, *__):
        installs.append(python)
        if len(installs) == 1:
            second.start()
            eventually(lambda: said or installs[1:])
        python.parent.mkdir(parents=True, exist_ok=True)
        python.touch()

    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "install", install)
    monkeypatch.setattr(run, "say", said.append)
    second = threading.Thread(target=run.game_python)
    python = run.game_python()
    second.join()
    assert installs == [python] and "Another window" in said[0]


def test_a_folder_that_cannot_be_written_to_gets_plain_words(tmp_path, monkeypatch):
    (tmp_path / ".venv").touch()
    monkeypatch.setattr(run, "ROOT", tmp_path)
    with pytest.raises(SystemExit, match="a folder that you can write to"):
        run.game_python()


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Runs setup.py for a wheel with a stand-in for mypyc, and gives what it would compile."""

    def build(mypycify):
        given = {}
        # A private environment has neither setuptools nor mypyc.
        stand_ins = {
            "setuptools": {"Extension": object, "setup": given.update},
            "setuptools.command.build_ext": {"build_ext": object},
            "setuptools.errors": {"BaseError": OSError, "CCompilerError": OSError},
            "mypyc.build": {"mypycify": mypycify},
        }
        for name, members in stand_ins.items():
            monkeypatch.setitem(sys.modules, name, ModuleType(name))
            vars(sys.modules[name]).update(members)
        runpy.run_path(str(ROOT / "setup.py"))
        return given["ext_modules"]

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["setup.py", "bdist_wheel"])
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("FIRESIDE_PURE", raising=False)
    monkeypatch.setenv("PROGRAMFILES", str(tmp_path))
    monkeypatch.delenv("PROGRAMFILES(X86)", raising=False)
    (tmp_path / "Microsoft Visual Studio").mkdir()
    return build


@pytest.mark.parametrize("fault", [SystemExit(2), AssertionError(), ImportError("DLL load failed")])
def test_a_failure_inside_mypyc_leaves_plain_python(build, capsys, fault):
    def mypycify(*_, **__):
        raise fault

    assert build(mypycify) == []
    assert f"pure Python, since mypyc failed: {fault!r}" in capsys.readouterr().out


@unix
@pytest.mark.parametrize("has_tools", [True, False])
def test_a_mac_compiles_only_if_it_has_the_tools(build, tmp_path, has_tools):
    program(tmp_path / "xcode-select", f"exit {0 if has_tools else 2}")
    engine = SimpleNamespace(extra_compile_args=[])
    assert build(lambda *_, **__: [engine]) == ([engine] if has_tools else [])


def test_windows_translates_to_c_only_if_it_may_have_a_compiler(build, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(shutil, "which", lambda _: None)
    assert build(lambda *_, **__: ["engine"]) == ["engine"]
    (tmp_path / "Microsoft Visual Studio").rmdir()
    assert build(lambda *_, **__: ["engine"]) == []
