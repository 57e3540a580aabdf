"""From a position to its puzzles: the best that can be done, the obvious play, and a difficulty."""

import hashlib
import json
import math
from collections.abc import Iterator
from typing import Any, NamedTuple

from fireside import games
from fireside.bots.planner import Planner
from fireside.bots.puzzles import gestures_of, set_out
from fireside.core.box import Json
from fireside.core.edition import Edition
from fireside.core.play.state import State
from fireside.hooks.puzzle_mining import Mining
from fireside.hooks.puzzles import Amounts, Puzzle, added
from fireside.hooks.strategy import Strategy
from fireside.hooks.turn_model import Transition, TurnModel

# A turn with more ways to go than this takes far longer than a minute to solve.
MOST_WORK = 1500
EASIEST, HARDEST = 400, 2200
# What a difficulty is made of. These are our own guesses, and were fitted to nobody's play.
PER_HALVING, PER_GESTURE, PER_THING, PER_DEMAND = 80, 70, 30, 100


class Found(NamedTuple):
    puzzle: Puzzle
    # Equal for puzzles that feel alike.
    pattern: str


class _WholeTurn(TurnModel):
    """Plans that run to the end of the turn. Those that achieve the same count as one."""

    def __init__(self, mining: Mining[Any], start: State) -> None:
        super().__init__()
        self.hook, self.mining = mining.puzzles, mining
        self.achieved: dict[State, Amounts] = {start: {}}
        self.outcomes: dict[tuple[int, ...], Amounts] = {}
        self._numbers: dict[frozenset[tuple[str, int]], int] = {}

    def step(self, state: State, move: int) -> Transition:
        after = self.hook.after(state, move)
        achieved = added(self.achieved[state], self.hook.gains(state, move, after))
        self.achieved[after] = achieved
        # A step's key is whole numbers, so each outcome so far is given one.
        key = (self._numbers.setdefault(frozenset(achieved.items()), len(self._numbers)),)
        if self.hook.is_turn_over(after):
            self.outcomes[key] = achieved
            return Transition(after, key, True, False)
        return Transition(after, (*key, *self.mining.key(after)), False, False)


class _Options(Strategy):
    def __init__(self, mining: Mining[Any]) -> None:
        super().__init__({})
        self.mining = mining

    def weigh(self, state: State) -> None:
        for move, appeal in self.mining.options(state, {}).items():
            self.consider(move, appeal)


def outcomes(mining: Mining[Any], start: State) -> list[Amounts]:
    """All that the turn can achieve, or nothing if it has too many ways to go."""
    model = _WholeTurn(mining, start)
    planner = Planner(model, _Options(mining))
    planner.plans([start], MOST_WORK)
    return list(model.outcomes.values()) if planner.work < MOST_WORK else []


class _Line(NamedTuple):
    worth: float
    moves: tuple[int, ...]


class _Player:
    """Someone who goes by each move's appeal, and never looks ahead."""

    def __init__(self, mining: Mining[Any], goal: Amounts) -> None:
        self.hook, self.mining, self.goal = mining.puzzles, mining, goal
        self._obvious: dict[object, _Line] = {}
        self._odds: dict[object, tuple[float, _Line]] = {}

    def _after(self, state: State, achieved: Amounts, move: int) -> tuple[State, Amounts]:
        after = self.hook.after(state, move)
        return after, added(achieved, self.hook.gains(state, move, after))

    def _key(self, state: State, achieved: Amounts) -> object:
        return (self.mining.key(state), *[achieved.get(name, 0) for name in self.goal])

    def _options(self, state: State, achieved: Amounts) -> dict[int, float]:
        wanted = {name: least - achieved.get(name, 0) for name, least in self.goal.items()}
        return self.mining.options(state, wanted)

    def obvious(self, state: State, achieved: Amounts) -> _Line:
        """Always the most appealing move, and of equals the one that turns out best.

        Its worth is how far it falls short, as a negative number.
        """
        if self.hook.is_solved(self.goal, achieved, state) or self.hook.is_turn_over(state):
            return _Line(sum(min(0, achieved.get(n, 0) - v) for n, v in self.goal.items()), ())
        key = self._key(state, achieved)
        if key not in self._obvious:
            options, lines = self._options(state, achieved), []
            for move in [move for move in options if options[move] == max(options.values())]:
                rest = self.obvious(*self._after(state, achieved, move))
                lines.append(_Line(rest.worth, (move, *rest.moves)))
            self._obvious[key] = max(lines, key=lambda line: line.worth)
        return self._obvious[key]

    def odds(self, state: State, achieved: Amounts) -> tuple[float, _Line]:
        """The chance of stumbling on a solution, and the shortest, likeliest one.

        Each move is picked with the softmax of the appeals.
        """
        if self.hook.is_solved(self.goal, achieved, state):
            return 1.0, _Line(1.0, ())
        if self.hook.is_turn_over(state):
            return 0.0, _Line(0.0, ())
        key = self._key(state, achieved)
        if key not in self._odds:
            weights = {m: math.exp(a) for m, a in self._options(state, achieved).items()}
            chance, lines = 0.0, []
            for move, weight in weights.items():
                share = weight / sum(weights.values())
                then, rest = self.odds(*self._after(state, achieved, move))
                chance += share * then
                lines.append(_Line(share * rest.worth, (move, *rest.moves)))
            # Rounded, so that a machine's last digit breaks no tie.
            best = max(
                lines, key=lambda it: (it.worth > 0, -len(it.moves), float(f"{it.worth:.6g}"))
            )
            self._odds[key] = chance, best
        return self._odds[key]


def puzzles_in(edition: Edition, rules: Json, layout: Json) -> Iterator[Found]:
    mining, players = games.hooks(edition.box).mining, int(edition.rules.players)
    start = mining.puzzles.sealed(set_out(edition, layout)[0])
    possible = outcomes(mining, start)
    for goal in mining.goals(start, possible) if possible else ():
        player = _Player(mining, goal)
        obvious = player.obvious(start, {})
        if obvious.worth > -mining.margin:
            continue
        chance, best = player.odds(start, {})
        solution, tempting = ([edition.moves.all[m].text for m in e.moves] for e in (best, obvious))
        turn = gestures_of(edition, start, solution)
        kind = mining.kind(turn, goal)
        if kind not in mining.kinds:
            continue
        estimate = (
            mining.kinds[kind].surprise
            - PER_HALVING * math.log2(chance)
            + PER_GESTURE * len(turn)
            + PER_THING * mining.clutter(start)
            + PER_DEMAND * (len(goal) - 1)
        )
        if estimate <= HARDEST:
            name = lasting_id(edition.box.name, rules, players, layout, goal)
            difficulty = max(EASIEST, round(estimate / 10) * 10)
            puzzle = Puzzle(
                name, kind, difficulty, goal, rules, players, layout, solution, tempting
            )
            yield Found(puzzle, f"{kind} {' '.join(goal)}: {mining.pattern(turn)}")


def lasting_id(game: str, rules: Json, players: int, layout: Json, goal: Amounts) -> str:
    content = json.dumps([game, rules, players, layout, goal], sort_keys=True)
    return hashlib.sha256(content.encode()).hexdigest()[:8]
