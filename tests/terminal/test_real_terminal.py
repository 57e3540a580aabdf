"""What only a real terminal shows: colour, clearing, its height, and its keys."""

import re
import signal
import sys

import pytest

from tests.games.roast import table as roast
from tests.games.roof import table as roof
from tests.terminal.players import PATIENCE, Terminal, moves_in, set_out

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

STYLE = re.compile(r"\x1b\[[0-9;]*m")
PROMPT = "> "


def test_the_table_is_in_colour_and_ctrl_c_loses_nothing():
    with Terminal(set_out(roof.table(), "random")) as terminal:
        assert STYLE.search(terminal.read_until(PROMPT))
        terminal.type("draw logs2\n")
        terminal.read_until("Take 1 more")
        terminal.process.send_signal(signal.SIGINT)
        # Python notices a signal that came just before it began to wait only at the next key.
        terminal.type("\n")
        assert "Traceback" not in terminal.read_until("fireside play --resume game.json")
        assert terminal.process.wait(PATIENCE) == 130
    assert moves_in("game.json") == ["draw logs2"]


def test_no_color_turns_every_style_off_and_ctrl_d_leaves():
    with Terminal(set_out(roof.table(), "random"), NO_COLOR="1") as terminal:
        assert not STYLE.search(terminal.read_until(PROMPT))
        terminal.type("\x04")
        terminal.read_until("Saved.")
        assert terminal.process.wait(PATIENCE) == 0


def test_a_hand_over_wipes_the_screen_and_what_has_scrolled_off_it():
    with Terminal(set_out(roast.table("zippy", "ranger"))) as terminal:
        terminal.read_until(PROMPT)
        terminal.type("\n")
        assert "Zippy" in terminal.read_until(PROMPT)
        terminal.type("end\n")
        waiting = terminal.read_until(PROMPT)
        assert "\x1b[2J" in waiting
        assert "Pass the keyboard to Bo." in waiting.partition("\x1b[3J")[2]
        assert "Zippy" not in waiting
        assert "Ranger" not in waiting


def test_on_a_short_screen_the_recap_waits_to_be_read():
    with Terminal(set_out(roof.drawn(), "random"), rows=20) as terminal:
        terminal.read_until(PROMPT)
        terminal.type("end\n")
        recap = terminal.read_until("Press Enter for the table.")
        assert "Bo " in recap
        assert "Market" not in recap
        terminal.type("\n")
        terminal.read_until("Take 2 cards.")
