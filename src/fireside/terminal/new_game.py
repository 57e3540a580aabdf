"""The questions asked before the deal."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from fireside.core.box import AnyBox
from fireside.core.edition import edition_of
from fireside.core.game import Game
from fireside.core.i18n import listed
from fireside.core.input.rules_file import CLASSIC, read_changes
from fireside.core.input.text import inside
from fireside.core.saved_game import Player
from fireside.library import new_game
from fireside.terminal.asking import number_in
from fireside.terminal.display import Display
from fireside.terminal.keyboard import Keyboard


class NewGameQuestions:
    """Asks the questions, or with no keyboard takes the suggested answers."""

    def __init__(self, display: Display, keyboard: Keyboard | None) -> None:
        self._display = display
        self._keyboard = keyboard

    def deal(
        self,
        box: AnyBox,
        players: Sequence[Player],
        seed: int,
        file: Path | None,
        preset: str | None,
    ) -> Game:
        changes: dict[str, Any] = {} if file is None else read_changes(file, box.name)
        if preset is not None:
            box.check_same_preset(preset, changes.setdefault("preset", preset))
        if file is not None:
            # A bad file is refused before anyone is asked anything.
            with inside(file):
                edition_of(box, box.settings(changes), len(players))
        self._display.heading(box.title)
        self._display.say(box.blurb)
        self._display.say(box.credit, "dim")
        if file is None and preset is None:
            changes["preset"] = self._suggested_preset(box)
        changes |= self._house_rules(box, len(players), changes)
        first = self._first_player(box, players)
        self._display.say()
        if first is None:
            first = random.Random(f"first {seed}").randrange(len(players))
        return new_game(box.name, len(players), seed, changes, first=first)

    def _suggested_preset(self, box: AnyBox) -> str:
        suggested, *others = [preset for preset in box.presets if preset.offered]
        if others:
            keys = listed((preset.key for preset in others), "or")
            self._display.say(f"For another deck, add --preset {keys}.", "dim")
        return suggested.key

    def _house_rules(self, box: AnyBox, seats: int, settled: dict[str, Any]) -> dict[str, bool]:
        chosen, preset = {}, box.defaults(settled.get("preset", CLASSIC))
        for rule in box.house_rules:
            advised = not rule.is_on(box.defaults())
            is_open = rule.key not in settled and rule.is_on(preset) != advised
            if seats in rule.advised_for and is_open:
                labels = {True: f"Yes, with {rule.label}", False: "No, without it"}
                self._display.say()
                self._display.say(rule.explanation)
                answer = self._choose(
                    f"Play with {rule.label}?", [labels[advised], labels[not advised]], 0
                )
                chosen[rule.key] = advised == (answer == 0)
        return chosen

    def _first_player(self, box: AnyBox, players: Sequence[Player]) -> int | None:
        people = [seat for seat, player in enumerate(players) if not player.bot]
        if box.first_player_question is None or not people:
            return None
        labels = [*(players[seat].name for seat in people), "Nobody: pick at random"]
        self._display.say()
        return [*people, None][self._choose(box.first_player_question, labels, len(people))]

    def _choose(self, question: str, labels: list[str], suggested: int) -> int:
        if self._keyboard is None:
            self._display.say(f"{question} {labels[suggested]}.")
            return suggested
        entries = [(label, "suggested" if label is labels[suggested] else "") for label in labels]
        self._display.question(question, f"Enter for {suggested + 1}", entries)
        while answer := self._keyboard.read():
            if (index := number_in(answer, len(labels))) is not None:
                return index
            starting = [label for label in labels if label.casefold().startswith(answer)]
            named = [label for label in starting if label.casefold() == answer] or starting
            if len(named) == 1:
                return labels.index(named[0])
            if self._keyboard.piped:
                # A script may hold nothing but moves, so leave this line for the game.
                self._keyboard.unread(answer)
                break
            self._display.say(f"Choose a number from 1 to {len(labels)}.", "warning")
        return suggested
