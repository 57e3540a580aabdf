from pathlib import Path

from tests.core.samples import FIXTURES, fixture
from tests.games.moves import play
from tests.games.roof.table import drawn
from tests.terminal.players import piped, set_out

FINISHED = FIXTURES / "roof-game-v1.json"


def unfinished():
    """Ann kept bricks 4 two rounds ago, and holds the hammers that she drew from the deck."""
    game = drawn("bricks4 drop1 wheel2", yard={"e6": "bricks"}, seed=8675309)
    play(game, "line e6 g6", "discard drop1", "discard wheel2", "keep bricks4", "carry f6 h7")
    set_out(play(game, "end", *["draw deck", "draw deck", "end"] * 2), "medium")


def test_a_finished_game_is_told_from_start_to_end_with_every_card_shown():
    run = piped(["replay", FINISHED])
    assert run.error is None
    assert "Players: Zoë and Ember (medium bot)." in run.text
    assert "tiles_per_symbol = 2" in run.text
    assert "1 Ember took bricks 1 from the market; took arrow 2 from the market." in run.text
    assert "drew a card" not in run.text
    assert run.text.endswith("Ember wins with 10 points.")


def test_a_replay_can_stop_at_a_move():
    run = piped(["replay", FINISHED, "--move", 1])
    assert run.text.endswith("Ember 0 points [bricks1]")
    assert "the game has 129 moves, not 130" in piped(["replay", FINISHED, "--move", 130]).error


def test_an_unfinished_game_keeps_its_secrets():
    unfinished()
    run = piped("replay game.json")
    assert "The game is unfinished: 14 moves" in run.text
    assert "Bo drew a card from the deck" in run.text
    for secret in ("hammers", "bricks 4", "bricks4", "8675309", "4 points"):
        assert secret not in run.text


def test_an_unfinished_game_shows_them_when_asked():
    unfinished()
    run = piped("replay game.json --reveal")
    for secret in ("drew hammers 1", "kept bricks 4", "Seed: 8675309", "Ann 4 points [hammers1]"):
        assert secret in run.text


def test_the_first_bad_move_of_a_damaged_file_is_named():
    damaged = fixture("roof-game-v1.json").replace('"draw arrow1"', '"draw arrow6"', 1)
    Path("bad.json").write_text(damaged, encoding="utf-8")
    run = piped("replay bad.json")
    assert run.error == (
        "fireside: in 'bad.json': move 5, 'draw arrow6': arrow 6 is not in the market"
    )
    assert run.out == ""
