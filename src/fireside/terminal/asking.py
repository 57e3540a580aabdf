"""Walking through a game's menu, until the player has settled on moves or a command."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from fireside.core.errors import did_you_mean
from fireside.core.game import Observation
from fireside.hooks.menu import Menu, Pick
from fireside.terminal.display import Display
from fireside.terminal.keyboard import Keyboard

BACK = "back"


@dataclass(frozen=True, slots=True)
class Command:
    word: str


@dataclass(frozen=True, slots=True)
class _Refusal:
    reason: str


def number_in(answer: str, count: int) -> int | None:
    """The index that an answer such as "2" or "2." names among so many choices."""
    digits = answer.rstrip(".)")
    return int(digits) - 1 if digits.isdecimal() and 1 <= int(digits) <= count else None


class Asking:
    """One decision. It keeps its place in the menu while commands are dealt with."""

    def __init__(
        self, display: Display, keyboard: Keyboard, observation: Observation, menu: Menu
    ) -> None:
        self._display = display
        self._keyboard = keyboard
        self._observation = observation
        self._trail: list[Menu | Pick] = [menu]

    def ask(self, commands: Collection[str]) -> Sequence[str] | Command:
        self._show()
        while True:
            answer = self._keyboard.read()
            if answer in commands:
                return Command(answer)
            if answer in (BACK, ""):
                self._trail = self._trail[:-1] or self._trail
                self._show()
                continue
            outcome = self._understand(answer, commands)
            if isinstance(outcome, _Refusal):
                self._display.say(f"{outcome.reason[:1].upper()}{outcome.reason[1:]}.", "warning")
            elif isinstance(outcome, Menu | Pick):
                self._trail.append(outcome)
                self._show()
            else:
                return outcome

    def _show(self) -> None:
        step = self._trail[-1]
        if isinstance(step, Menu):
            for warning in step.warnings:
                self._display.say(f"! {warning}", "warning")
            entries = [(choice.label, choice.typed) for choice in step.choices]
        else:
            entries = [(label, "") for _, label in step.cards]
        aside = BACK if len(self._trail) > 1 else "hint, help, quit"
        self._display.question(step.question, aside, entries)

    def _understand(
        self, answer: str, commands: Collection[str]
    ) -> Sequence[str] | Menu | Pick | _Refusal:
        step = self._trail[-1]
        words = answer.replace(",", " ").split()
        if isinstance(step, Pick):
            if all(word.isdecimal() or word in dict(step.cards) for word in words):
                return self._picked(step, words)
        elif (index := number_in(answer, len(step.choices))) is not None:
            return step.choices[index].then
        elif all(word.isdecimal() for word in words):
            return _Refusal(_one_of(len(step.choices)))
        return self._typed(answer, commands)

    def _typed(
        self, answer: str, commands: Collection[str]
    ) -> Sequence[str] | Menu | Pick | _Refusal:
        """A whole move, or else the opening words of a choice, such as "swap"."""
        reason = self._observation.why_not(answer)
        if reason is None:
            return [answer]
        for menu in reversed(self._trail):
            for choice in menu.choices if isinstance(menu, Menu) else ():
                if choice.typed == answer and isinstance(choice.then, Menu | Pick):
                    return choice.then
        if " " not in answer:
            verbs = {str(move).split()[0] for move in self._observation.legal_moves()}
            if answer not in verbs and (guess := did_you_mean(answer, [*commands, *verbs])):
                return _Refusal(f"that is not a choice{guess}")
        return _Refusal(reason)

    def _picked(self, pick: Pick, words: list[str]) -> Sequence[str] | _Refusal:
        cards, numbers = [], set()
        for word in words:
            if not word.isdecimal():
                cards.append(word)
            elif (index := number_in(word, len(pick.cards))) is None:
                return _Refusal(f"the cards are numbered 1 to {len(pick.cards)}")
            elif index in numbers:
                return _Refusal(f"card {index + 1} can be chosen only once")
            else:
                numbers.add(index)
                cards.append(pick.cards[index][0])
        move = " ".join([pick.verb, *cards])
        reason = self._observation.why_not(move)
        return [move] if reason is None else _Refusal(reason)


def _one_of(count: int) -> str:
    return "the only choice is 1" if count == 1 else f"choose one number from 1 to {count}"
