"""The two ways into the terminal game: a new deal, or a saved game."""

from collections.abc import Sequence
from pathlib import Path

from fireside.core.box import AnyBox
from fireside.core.errors import InputError
from fireside.core.saved_game import Player
from fireside.core.start import checked_seed
from fireside.library import load_game
from fireside.terminal.autosave import Autosave, folder, latest_unfinished
from fireside.terminal.display import Display
from fireside.terminal.keyboard import Keyboard, Leaving
from fireside.terminal.new_game import NewGameQuestions
from fireside.terminal.playing import Playing
from fireside.terminal.seating import hire_bots, reseat_bots


def begin(
    box: AnyBox,
    players: Sequence[Player],
    seed: int | None,
    rules_file: Path | None,
    save: Path | None,
    *,
    ask: bool,
    preset: str | None = None,
) -> None:
    seed = checked_seed(seed)
    bots = hire_bots(players, seed)
    autosave = Autosave.for_new_game(save)
    display = Display()
    keyboard = Keyboard(display)
    questions = NewGameQuestions(display, keyboard if ask and len(bots) < len(players) else None)
    try:
        game = questions.deal(box, players, seed, rules_file, preset)
    except Leaving:
        display.say("No game was started.")
        return
    Playing(game, players, bots, autosave, display, keyboard).play()


def resume(
    file: Path | None, box: AnyBox | None, levels: Sequence[str] | None, save: Path | None
) -> None:
    """Carry on the game in `file`, or else the latest unfinished one. `save` makes it a copy."""
    if file is not None:
        saved = load_game(file)
    elif latest := latest_unfinished(None if box is None else box.name):
        file, saved = latest
    else:
        of_game = "" if box is None else f" of {box.title}"
        raise InputError(f"there is no unfinished game{of_game} in {str(folder())!r}")
    assert saved.game.start is not None
    players = reseat_bots(saved.players, levels)
    bots = hire_bots(players, saved.game.start.seed)
    autosave = Autosave.for_saved_game(file, saved) if save is None else Autosave.for_new_game(save)
    display = Display()
    Playing(saved.game, players, bots, autosave, display, Keyboard(display)).play()
