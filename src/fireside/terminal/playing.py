"""A game in the terminal: people and bots take turns until it ends or someone leaves."""

import shlex
import time
from collections.abc import Callable, Mapping, Sequence

from rich.text import Text

from fireside import games
from fireside.bots import Bot
from fireside.bots.coach import hint
from fireside.core.errors import InputError
from fireside.core.game import Game, Observation
from fireside.core.presentation.narration import third_person
from fireside.core.saved_game import Player
from fireside.terminal.asking import Asking, Command
from fireside.terminal.autosave import Autosave
from fireside.terminal.display import Display
from fireside.terminal.keyboard import Keyboard, Leaving

HINT_SECONDS = 1.5
# How long each turn stays on the screen when only bots are playing.
WATCHING_SECONDS = 1.0
_HELP = [
    ("a number", "Make that choice. Where several cards are wanted, list them: 1 3 4."),
    ("a move", "Type it as it is shown beside the choices, and skip the questions."),
    ("back", "Return to the previous question. So does an empty line."),
    ("hint", "Ask what a strong bot would do, knowing only what you know."),
    ("undo", "Take back a move of this turn, if it revealed nothing."),
    ("table", "Show the table again."),
    ("recap", "Tell the whole of the last round."),
    ("cards", "List the cards in this game, and what is in the discards."),
    ("rules", "Read the rules."),
    ("quit", "Stop. The game is saved after every move."),
]


class Playing:
    def __init__(
        self,
        game: Game,
        players: Sequence[Player],
        bots: Mapping[int, Bot],
        autosave: Autosave,
        display: Display,
        keyboard: Keyboard,
    ) -> None:
        self._game = game
        self._players = players
        self._names = third_person(player.name for player in players)
        self._bots = bots
        self._autosave = autosave
        self._display = display
        self._keyboard = keyboard
        self._screen = games.hooks(game.box).screen
        self._people = [seat for seat in range(game.players) if seat not in bots]
        # Whose hand may be on the screen.
        self._looking = self._people[0] if len(self._people) == 1 else None
        # For each person, how many moves had been made before each of their answers.
        self._answers: dict[int, list[int]] = {seat: [] for seat in self._people}
        self._notices: list[str] = []
        self._commands: dict[str, Callable[[Observation], None]] = {
            "help": self._help,
            "?": self._help,
            "hint": self._hint,
            "undo": self._undo,
            "table": self._scene,
            "recap": self._recap,
            "cards": self._cards,
            "rules": self._how_to_play,
        }

    def play(self) -> None:
        self._display.introduce(self._game, self._players)
        try:
            self._save()
            while (seat := self._game.to_act) is not None:
                if seat in self._bots:
                    self._bot_plays(seat)
                else:
                    self._person_plays(seat)
            self._finish()
        except Leaving:
            pass
        finally:
            # Ctrl-C may have come between a move and its saving.
            self._save()
            self._say_where_it_is_saved()

    def _save(self) -> None:
        if notice := self._autosave.save(self._game, self._players):
            self._notices.append(notice)

    def _bot_plays(self, seat: int) -> None:
        since = self._game.move_count
        with self._display.waiting(f"{self._names[seat]} is thinking…"):
            while self._game.to_act == seat:
                try:
                    self._game.play(self._bots[seat].choose(self._game.observe(seat)))
                except Exception as fault:  # A plugged-in bot can raise anything.
                    raise InputError(
                        f"the bot {self._players[seat].bot!r} in seat {seat} failed at move "
                        f"{self._game.move_count + 1}: {type(fault).__name__}: {fault}"
                    ) from None
                self._save()
        if not self._people:
            self._watch(since)

    def _watch(self, since: int) -> None:
        observation = self._game.observe(None)
        if self._display.live:
            self._display.new_screen()
            self._display.scene(observation, self._names)
        self._display.story(observation, observation.events(since), self._names)
        if self._display.live:
            time.sleep(WATCHING_SECONDS)

    def _person_plays(self, seat: int) -> None:
        if self._looking != seat:
            self._hand_over(seat)
        game = self._game
        observation = game.observe(seat)
        self._draw(observation)
        menu = self._screen.menu(observation, self._names)
        asking = Asking(self._display, self._keyboard, observation, menu)
        while isinstance(answer := asking.ask(self._commands), Command):
            self._commands[answer.word](observation)
            if self._game is not game:
                return
        self._answers[seat].append(game.move_count)
        for move in answer:
            game.play(move)
            self._save()

    def _hand_over(self, seat: int) -> None:
        self._looking = None
        self._display.new_screen(secret=True)
        spectator = self._game.observe(None)
        self._display.scene(spectator, self._names)
        self._display.say()
        self._display.say(f"Pass the keyboard to {self._names[seat]}.", "ember")
        self._pause("Press Enter when nobody else can see the screen.")
        self._looking = seat

    def _pause(self, text: str) -> None:
        self._display.say(text, "dim")
        answer = self._keyboard.read()
        # A move typed ahead, or a script's next line, is not thrown away.
        if self._game.observe(self._game.to_act).why_not(answer) is None:
            self._keyboard.unread(answer)

    def _draw(self, observation: Observation) -> None:
        """The scene, under what has happened since this player last answered."""
        self._display.new_screen()
        answers = [] if observation.seat is None else self._answers[observation.seat]
        news = [
            event
            for event in observation.recent_events()
            if (not answers or event.move > answers[-1])
            and (event.seat == observation.seat or event.kind not in self._screen.ROUTINE_EVENTS)
        ]
        self._display.story(observation, news, self._names)
        of_others = any(event.kind == "move" and event.seat != observation.seat for event in news)
        reading = of_others and not self._keyboard.piped
        if reading and not self._display.fits_scene(observation, self._names):
            self._pause("Press Enter for the table.")
        self._scene(observation)

    def _scene(self, observation: Observation) -> None:
        self._display.scene(observation, self._names)
        self._display.say()
        self._give_notices()

    def _give_notices(self) -> None:
        while self._notices:
            self._display.say(self._notices.pop(0), "warning")

    def _finish(self) -> None:
        observation = self._game.observe(self._looking if len(self._people) == 1 else None)
        if self._people:
            self._draw(observation)
        else:
            self._display.new_screen()
            self._display.scene(observation, self._names)
        self._display.outcome(observation, self._game.scores(), self._names)

    def _say_where_it_is_saved(self) -> None:
        self._display.say()
        self._give_notices()
        if self._autosave.failing:
            self._display.say("The latest moves could not be saved.", "warning")
            return
        over = self._game.over
        self._display.say("Saved. To see it again:" if over else "Saved. To carry on:")
        command = "replay" if over else "play --resume"
        self._display.say_unbroken(f"  fireside {command} {shlex.quote(str(self._autosave.path))}")

    def _help(self, _: Observation) -> None:
        self._display.columns((Text(f"  {word}", "bold"), text) for word, text in _HELP)

    def _hint(self, observation: Observation) -> None:
        with self._display.waiting("Thinking…"):
            advice = hint(observation, seconds=HINT_SECONDS)
        moves, other = (", ".join(map(str, each)) for each in (advice.moves, advice.other_moves))
        self._display.say(Text.assemble(("Hint: ", "ember"), (moves, "bold"), f". {advice.reason}"))
        if other:
            # A reason can say "the other s'more", and here no mark shows which that is.
            self._display.say(Text.assemble("Compared with: ", (other, "bold")))

    def _undo(self, observation: Observation) -> None:
        seat, game = observation.seat, self._game
        assert seat is not None
        if not observation.can_undo():
            self._display.say(
                "Only a move of this turn that revealed nothing can be taken back.", "warning"
            )
            return
        # One answer may have made several moves.
        answers = self._answers[seat]
        before = answers.pop() if answers else game.move_count - 1
        while game.move_count > before and game.observe(seat).can_undo():
            game = game.rewound(game.move_count - 1)
        self._game = game
        self._save()

    def _recap(self, observation: Observation) -> None:
        self._display.story(observation, observation.recent_events(), self._names)

    def _cards(self, observation: Observation) -> None:
        self._display.say(self._screen.cards(observation))

    def _how_to_play(self, observation: Observation) -> None:
        self._display.how_to_play(self._game, observation)
