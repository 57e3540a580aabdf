import os
from pathlib import Path

import pytest

import fireside
from fireside.terminal import autosave
from tests.core.samples import fixture
from tests.games.roof.table import table
from tests.terminal.players import moves_in, only_saved_game, piped, saved_games, set_out

NEW = "play roof --bots random --seed 3"


def press_ctrl_c():
    raise KeyboardInterrupt


def test_the_game_is_saved_after_every_move():
    counts = []

    def look():
        counts.append(len(moves_in("game.json")))

    piped(set_out(table(), "random"), look, "1", look, "1", look)
    assert counts == [0, 1, 2]


@pytest.mark.parametrize(("leave", "error"), [([], None), (["quit"], None), ([press_ctrl_c], 130)])
def test_leaving_keeps_the_game_and_says_how_to_carry_on(leave, error):
    run = piped(NEW, "draw deck", *leave)
    assert run.error == error
    assert str(only_saved_game().game.history()[-1]) == "draw deck"
    assert run.out.endswith(f"  fireside play --resume {saved_games()[0]}\n")


def test_a_resumed_game_goes_on_exactly_as_an_unbroken_one_would():
    piped(f"{NEW} --save whole.json", *["draw deck", "draw deck", "end"] * 3)
    piped(f"{NEW} --save broken.json", "draw deck")
    piped("play broken.json", "draw deck", "end", *["draw deck", "draw deck", "end"] * 2)
    assert Path("whole.json").read_text() == Path("broken.json").read_text()


def test_resume_finds_the_latest_unfinished_game_past_finished_and_damaged_ones():
    autosave.folder().mkdir(parents=True)
    contents = {
        "roof-older.json": fireside.dump_game(fireside.new_game("roof")),
        "roof-newer.json": fireside.dump_game(fireside.new_game("roof")),
        "roast-newest.json": fireside.dump_game(
            fireside.new_game("roast", rules={"long_night": True})
        ),
        "roof-finished.json": fixture("roof-game-v1.json"),
        "roof-damaged.json": "{",
    }
    for second, (name, content) in enumerate(contents.items()):
        (autosave.folder() / name).write_text(content, encoding="utf-8")
        os.utime(autosave.folder() / name, (second, second))
    assert "roast-newest.json" in piped("play --resume").out
    assert "roof-newer.json" in piped("play roof --resume").out


def test_new_games_never_share_a_file():
    for _ in range(3):
        piped(NEW)
    assert len(saved_games()) == 3


def test_a_new_game_is_never_saved_over_an_existing_file():
    Path("precious.json").write_text("mine")
    assert "'precious.json' already exists" in piped(f"{NEW} --save precious.json", "1").error
    assert Path("precious.json").read_text() == "mine"


def test_a_file_that_appears_during_the_questions_is_left_alone():
    run = piped("play roast --save game.json", lambda: Path("game.json").write_text("mine"), "1")
    assert Path("game.json").read_text() == "mine"
    assert f"--resume {saved_games()[0]}" in run.out


def test_if_another_game_takes_over_the_file_this_one_moves_to_a_new_file():
    def take_over():
        fireside.save_game(fireside.new_game("roast", seed=1), "game.json")

    run = piped(set_out(table(), "random"), "1", take_over, "1")
    assert fireside.load_game("game.json").game.name == "roast"
    assert only_saved_game().game.move_count == 2
    assert "something else has changed 'game.json'" in run.text


def test_a_file_deleted_during_play_is_written_again():
    piped(set_out(table(), "random"), "1", Path("game.json").unlink, "1")
    assert len(moves_in("game.json")) == 2


def test_resuming_with_save_plays_on_in_a_copy():
    piped(f"{set_out(table(), 'random')} --save copy.json", "1")
    assert (moves_in("game.json"), moves_in("copy.json")) == ([], ["draw deck"])


def test_merely_opening_a_saved_game_does_not_rewrite_it():
    Path("game.json").write_text(fixture("roof-game-v1.json").replace("\n", " "), encoding="utf-8")
    before = Path("game.json").read_bytes()
    assert "Ember wins with 10 points." in piped("play --resume game.json").out
    assert Path("game.json").read_bytes() == before


def test_when_nothing_can_be_saved_the_players_are_told_once_and_play_goes_on():
    Path("home").write_text("a file, where the data folder should be")
    run = piped(NEW, "draw deck", "draw deck")
    assert run.text.count("This game is not being saved") == 1
    assert run.text.count("You drew") == 2
    assert run.text.endswith("The latest moves could not be saved.")
