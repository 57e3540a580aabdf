"""A hint's sentences, read as a player would and held against what its button really does.

True facts can still be put together wrongly, or leave out what matters most.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from benchmarks.hints import reasons_roast as roast
from benchmarks.hints import reasons_roof as roof
from benchmarks.hints.reasons_kit import after, happened
from fireside import Event, Game, Move, games
from fireside.bots.coach import Hint


class Press:
    """What a gesture did in the true game."""

    def __init__(self, game: Game, moves: Sequence[Move]) -> None:
        self.game, self.seat, self.then = game, game.to_act or 0, after(game, *moves)

    def events(self, kind: str) -> list[Event]:
        return happened(self.then, self.game, kind)

    def cards(self, kind: str) -> list[str]:
        return [str(card) for event in self.events(kind) for card in event.cards]

    def gain(self, measure: Callable[[Game, int], int]) -> int:
        return measure(self.then, self.seat) - measure(self.game, self.seat)

    def worth(self, seat: int, letter: str) -> int:
        """Of a stick, before the gesture."""
        return roast.worth(self.game, self.game.position()["sticks"][seat]["abcd".index(letter)])

    def given(self) -> list[int]:
        return [self.worth(self.seat, each.details["own_stick"]) for each in self.events("trade")]

    def taken(self) -> list[int]:
        return [self.worth(e.details["owner"], e.details["stick"]) for e in self.events("trade")]

    def burnt(self) -> list[int]:
        own = [each for each in self.events("burn") if each.details["owner"] == self.seat]
        return [self.worth(self.seat, each.details["stick"]) for each in own]

    def due(self) -> int:
        """The best stick that the mover could score next, and that would otherwise burn."""
        position, level = self.then.position(), self.game.rules["burn_level"]
        if self.then.to_act != self.seat or self.events("turn") or position["turn"] != self.seat:
            return 0
        top = [each for each in position["sticks"][self.seat] if each and each["level"] == level]
        points = max((roast.worth(self.then, each) for each in top), default=0)
        return points if roast.has_fixings(position, self.seat) else 0


# Each phrase, and what its number may truly be.
PHRASES: dict[str, Callable[[Press], list[int]]] = {
    r"scores (\d+) points? now": lambda it: [it.gain(lambda game, seat: game.scores()[seat])],
    r"starts (\d+) mallows? roasting": lambda it: [len(it.cards("roast"))],
    r"trades (\d+) cards? for": lambda it: [len(it.cards("swap"))],
    r"trades your (\d+)-point stick": Press.given,
    r"for a rival's (\d+)-point stick": Press.taken,
    r"lets your (\d+)-point stick burn": Press.burnt,
    r"scores (\d+) points? in cards": lambda it: [it.gain(roof.kept_value)],
    r"makes a set for a bonus of (\d+)": lambda it: [it.gain(roof.set_bonus)],
    r"spends (\d+) cards and scores nothing": lambda it: [len(it.cards("discard"))],
    r"throws away (\d+) points?": lambda it: [sum(map(roof.value, it.cards("discard")))],
}


def check_words(game: Game, hint: Hint, tally: Counter[str]) -> list[str]:
    """What a hint says that its button does not do, and what it does that had to be said."""
    if not hint.other_moves:
        return []
    ours, theirs = Press(game, hint.moves), Press(game, hint.other_moves)
    faults = []
    for clause, is_ours in _clauses(game, hint):
        press, rest = (ours, theirs) if is_ours else (theirs, ours)
        if press.events("block") and "if nobody blocks it" in clause:
            continue
        for phrase, truth in PHRASES.items():
            if said := re.search(rf"{phrase}(?:[a-z ]*, against (\d+))?", clause):
                tally["words"] += 1
                if int(said[1]) not in truth(press):
                    faults.append(f"'{said[0]}' is {truth(press)}")
                if said[2] and int(said[2]) not in truth(rest):
                    faults.append(f"'{said[0]}' is against {truth(rest)}")
        future = re.search(r"your (\d+)-point stick is worth more|soon score your (\d+)-", clause)
        if future and _only_stick_worth(press, int(future[1] or future[2])) in press.given():
            faults.append(f"'{future[0]}' is about a stick that was given away")
    if game.name == "roast" and not ours.events("block"):
        needed = [f"{points}-point stick" for points in ours.taken()]
        needed += ["s'more before your"] if ours.due() else []
        tally["words"] += len(needed)
        faults += [f"it leaves out '{each}'" for each in needed if each not in hint.reason]
    return [f"move {game.move_count + 1}, {hint.move}, {hint.reason!r}: {each}" for each in faults]


def _only_stick_worth(press: Press, points: int) -> int | None:
    """The points, unless two of the mover's sticks go by that name."""
    sticks = press.game.position()["sticks"][press.seat]
    return points if [roast.worth(press.game, each) for each in sticks].count(points) == 1 else None


def _clauses(game: Game, hint: Hint) -> Iterator[tuple[str, bool]]:
    """Each clause, and whether it speaks of the hint rather than of the other gesture."""
    ours, theirs = (tuple(move.index for move in each) for each in (hint.moves, hint.other_moves))
    state = game.observe(game.to_act).knowledge.state
    other = games.hooks(game.box).reasons.name(state, theirs, ours).lower()
    for clause in re.split(r"\. |, but ", hint.reason.lower()):
        yield clause, not clause.startswith((f"{other} ", f"after {other},"))
