"""Showing a saved game."""

from fireside import games
from fireside.core.presentation.narration import counted, third_person
from fireside.core.saved_game import SavedGame
from fireside.terminal.display import Display


def show_replay(saved: SavedGame, display: Display, *, reveal: bool, stop: int | None) -> None:
    """The game up to move `stop`. An unfinished one keeps its secrets unless told to `reveal`."""
    whole = saved.game
    game = whole if stop is None else whole.rewound(stop)
    names = third_person(player.name for player in saved.players)
    reveal = reveal or whole.over
    spectator = game.observe(None)

    display.heading(f"Replay of {game.box.title}")
    display.introduce(game, saved.players)
    state = "finished" if whole.over else "unfinished"
    display.say(f"The game is {state}: {counted(whole.move_count, 'move')}, none of them illegal.")
    if reveal:
        assert game.start is not None
        display.say(f"Seed: {game.start.seed}")
    else:
        display.say("This is a spectator's view of the last round. --reveal shows everything.")
    display.say()
    events = game.events() if reveal else spectator.recent_events()
    display.story(spectator, events, names, numbered=True)
    display.say()
    display.scene(spectator, names)
    if game.over:
        display.say()
        display.outcome(spectator, game.scores(), names)
    elif reveal:
        display.say()
        screen = games.hooks(game.box).screen
        display.columns(
            (name, counted(score, "point"), screen.hand(game.observe(seat)))
            for seat, (name, score) in enumerate(zip(names, game.scores(), strict=True))
        )
