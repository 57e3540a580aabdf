import json
import sys
from pathlib import Path

import pytest
from rich.cells import cell_len

import fireside
from fireside import games
from fireside.bots.coach import hint
from fireside.terminal import playing
from tests.core.samples import FIXTURES
from tests.games.roast import table as roast
from tests.games.roof import table as roof
from tests.terminal.players import moves_in, only_saved_game, piped, set_out

PLUG_IN = """
class Last:
    def choose(self, observation):
        return observation.legal_moves()[-1]

class Cheat:
    def choose(self, observation):
        return "keep arrow6"

class Broken:
    def choose(self, observation):
        raise KeyError("oops")
"""


def played(game, *lines, bots=("random",)):
    """The run, and the moves that these lines made on a little table."""
    run = piped(set_out(game, *bots), *lines)
    assert run.error is None
    return run, moves_in("game.json")[game.move_count :]


@pytest.fixture
def plug_in(monkeypatch):
    Path("friend.py").write_text(PLUG_IN)
    monkeypatch.syspath_prepend(Path.cwd())
    yield
    sys.modules.pop("friend", None)


@pytest.mark.parametrize(("name", "players"), [("roast", 2), ("roast", 8), ("roof", 5)])
def test_a_whole_game_can_be_played_through_a_pipe_in_80_plain_columns(name, players):
    run = piped(f"play {name} --players {players} --seed 1", *["1"] * 2000)
    game = only_saved_game().game
    assert (run.error, game.over) == (None, True)
    assert game.ending.text in run.text
    assert f"with {max(game.scores())} points." in run.text
    assert "\x1b" not in run.out
    assert max(map(cell_len, run.out.splitlines()[:-1])) <= 80


def test_bots_alone_play_a_game_to_watch():
    run = piped("play roast --players 2 --bots easy,medium --seed 1")
    assert only_saved_game().game.over
    assert "made a s'more" in run.text


def test_the_same_seed_and_answers_give_the_same_game():
    for path in ("one.json", "two.json"):
        piped(f"play roof --seed 3 --bots random,easy --save {path}", *["1"] * 20)
    assert moves_in("one.json") == moves_in("two.json") != []


@pytest.mark.parametrize("name", games.names())
def test_a_whole_game_can_be_typed_in_notation(name):
    game = fireside.load_game(FIXTURES / f"{name}-game-v1.json").game
    moves = [str(move) for move in game.history()]
    assert played(game.rewound(0), *moves, bots=())[1] == moves


def test_a_move_may_be_typed_at_any_step_of_a_menu():
    assert played(roast.table("gram"), "swap", "  ROAST mallow ")[1] == ["roast mallow"]


@pytest.mark.parametrize("answer", ["5 7", "7,5", "gram mallow", "mallow 7"])
def test_cards_are_picked_by_number_or_by_name(answer):
    assert played(roast.table("gram"), "2", answer)[1] == ["swap gram mallow"]


@pytest.mark.parametrize("answer", ["back", ""])
def test_a_step_can_be_backed_out_of(answer):
    assert played(roast.table(), "2", answer, "1", "1")[1] == ["roast mallow"]


@pytest.mark.parametrize(
    ("lines", "reply"),
    [
        (["9"], "Choose one number from 1 to 3."),
        (["0"], "Choose one number from 1 to 3."),
        (["smore a"], "Those mallows need a turn on the fire first."),
        (["hnit"], "That is not a choice (did you mean 'hint'?)."),
        (["1", "1 1"], "Card 1 can be chosen only once."),
        (["1", "8"], "The cards are numbered 1 to 7."),
        (["1", "1 2 3 4"], "A stick holds 3 mallows at most."),
        (["\x1b[31m[bold]"], "is not a move"),
    ],
)
def test_a_bad_answer_is_explained_and_asked_for_again(lines, reply):
    run, moves = played(roast.table(sticks={"0a": roast.stick(0)}), *lines, "swap mallow")
    assert reply in run.text
    assert "\x1b" not in run.out
    assert moves == ["swap mallow"]


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("help", "Take back a move"),
        ("?", "Take back a move"),
        ("rules", "a mode called Advanced Play"),
        ("rules", "Gain 2 actions this turn."),
        ("cards", "Gain 2 actions this turn."),
    ],
)
def test_help_comes_on_request_and_keeps_your_place_in_the_menu(command, shown):
    run, moves = played(roast.table(), "2", command, "1")
    assert shown in run.text
    assert moves == ["swap mallow"]


def test_a_line_and_its_best_cards_are_two_answers():
    game = roof.drawn("bricks4 drop1 drop6 wheel2", yard={"e6": "bricks"})
    run, moves = played(game, "1", "1")
    assert "bricks, drop, wheel: keeps 6 points" in run.text
    assert moves == ["line e6 g6", "discard bricks4", "discard wheel2", "keep drop6"]


def test_a_lines_cards_can_be_chosen_one_by_one_instead():
    game = roof.drawn("bricks4 drop1 drop6 wheel2", yard={"e6": "bricks"})
    _, moves = played(game, "1", "2", "1", "1", "1")
    assert moves == ["line e6 g6", "discard drop1", "discard wheel2", "keep bricks4"]


def test_a_stick_about_to_burn_is_warned_of():
    run, _ = played(roast.table("chocolate gram", sticks={"0b": roast.stick(5)}))
    assert "Stick b burns when this turn ends, unless you make a s'more of it." in run.text


def test_each_turn_opens_with_what_the_others_did_and_none_of_their_secrets(plug_in):
    command = set_out(roof.table(deck="hammers1 hammers2 drop5 drop6 logs4"), "friend:Last")
    run = piped(f"{command} --bots friend:Last", "draw deck", "draw deck", "end")
    assert "Bo took arrow 6 from the market; took wheel 1 from the market." in run.text
    assert "logs4" not in run.out


@pytest.mark.parametrize("name", games.names())
def test_a_hint_is_the_coachs_and_changes_nothing(name, monkeypatch):
    given = []

    def quick_hint(observation, seconds):
        given.append(hint(observation, seconds=seconds, effort=0.02))
        return given[-1]

    monkeypatch.setattr(playing, "hint", quick_hint)
    run = piped(f"play {name} --bots random --seed 2 --yes --save one.json", "hint", *["1"] * 9)
    piped(f"play {name} --bots random --seed 2 --yes --save two.json", *["1"] * 9)
    assert f"Hint: {given[0].move}. {given[0].reason}" in run.text
    assert f"Compared with: {given[0].other}" in run.text
    assert moves_in("one.json") == moves_in("two.json")


def test_undo_takes_back_a_whole_answer_that_revealed_nothing():
    assert played(roof.drawn("drop1 wheel2"), "1")[1] != []
    assert played(roof.drawn("drop1 wheel2"), "1", "undo")[1] == []


def test_undo_is_refused_once_something_has_been_seen():
    run, moves = played(roast.table(), "swap mallow", "undo")
    assert "revealed nothing can be taken back" in run.text
    assert moves == ["swap mallow"]


def test_at_a_shared_keyboard_a_hand_shows_only_between_its_own_hand_overs():
    run, moves = played(roast.table("zippy", "ranger"), "", "end", "", "end", bots=())
    opening, *turns = run.out.split("Pass the keyboard to ")
    assert moves == ["end", "end"]
    assert [(turn[:2], "Zippy" in turn, "Ranger" in turn) for turn in turns] == [
        ("An", True, False),
        ("Bo", False, True),
        ("An", False, False),
    ]
    assert "Zippy" not in opening


def test_the_keyboard_is_handed_over_when_the_bears_want_another_player():
    game = roast.table("", "gram", deck="bears zippy", sticks={"1a": roast.stick(1)})
    run, moves = played(game, "", "swap mallow", "", "1", bots=())
    feeding = run.out.split("Pass the keyboard to Bo")[1]
    assert "What do you feed them?" in feeding
    assert "Zippy" not in feeding
    assert moves == ["swap mallow", "feed gram"]


def test_names_are_shown_as_text():
    run = piped(["play", "roof", "--names", "[red]Zoë[/],:fire: 李"])
    assert "Players: [red]Zoë[/] and :fire: 李." in run.out


def test_a_bot_of_your_own_takes_a_seat(plug_in):
    piped("play roast --bots friend:Last --seed 1", "", "1", "end")
    assert [str(move) for move in only_saved_game().game.history()][:2] == ["end", "end"]


@pytest.mark.parametrize(("bot", "fault"), [("Cheat", "IllegalMove"), ("Broken", "KeyError")])
def test_a_bot_that_fails_is_named_and_the_game_is_kept(plug_in, bot, fault):
    command = set_out(roof.drawn(), "random")
    run = piped(f"{command} --bots friend:{bot}", "end")
    assert f"the bot 'friend:{bot}' in seat 1 failed at move 4: {fault}" in run.error
    assert len(moves_in("game.json")) == 3


def test_a_saved_game_never_makes_fireside_import_a_bot(plug_in):
    run = piped(set_out(roof.table(), "friend:Last"))
    assert "name the game's bots again with --bots" in run.error
    assert "friend" not in sys.modules
    assert json.loads(Path("game.json").read_text())["players"][1]["bot"] == "friend:Last"
