"""What differs between two gestures, found by playing both out in the same sampled worlds."""

import math
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from fireside import games
from fireside.bots import gestures
from fireside.bots.levels import search_for
from fireside.bots.plans import sure_moves
from fireside.bots.search import LONGEST_PLAYOUT, Search, play_out
from fireside.core.game import Observation
from fireside.core.play.state import State
from fireside.core.secrets.meter import check_time
from fireside.hooks.reasons import Gesture, Key, Playout

# Not the search's seed: the worlds in which a move won are biased in its favour.
SEED = 1
MOST_WORLDS = 240
# With fewer worlds than this, only exact facts are reported.
FEWEST_WORLDS = 16
# The bar for calling a difference real. It is high, since a comparison tests a dozen facts at once.
STANDARD_ERRORS = 3.0


@dataclass(frozen=True, slots=True)
class Fact:
    """A named number after each of two gestures: exact, or a mean over so many `worlds`."""

    name: str
    about: int
    ours: float
    theirs: float
    # The standard error of the difference.
    error: float = 0.0
    worlds: int = 0

    @property
    def gap(self) -> float:
        return self.ours - self.theirs

    @property
    def differs(self) -> bool:
        return abs(self.gap) > STANDARD_ERRORS * self.error

    def reversed(self) -> "Fact":
        return Fact(self.name, self.about, self.theirs, self.ours, self.error, self.worlds)


@dataclass(frozen=True, slots=True)
class GestureComparison:
    ours: Gesture
    theirs: Gesture
    facts: list[Fact]
    # The mover's lead in points as the search judges it, if there was time to measure.
    lead: Fact | None
    # The plan that each gesture begins. It may be no more than the gesture.
    our_plan: Gesture
    their_plan: Gesture

    def reversed(self) -> "GestureComparison":
        facts = [fact.reversed() for fact in self.facts]
        lead = self.lead and self.lead.reversed()
        return GestureComparison(
            self.theirs, self.ours, facts, lead, self.their_plan, self.our_plan
        )


class _Sums:
    def __init__(self) -> None:
        self.ours = self.theirs = self.squares = 0.0

    def add(self, ours: float, theirs: float) -> None:
        self.ours += ours
        self.theirs += theirs
        self.squares += (ours - theirs) ** 2

    def fact(self, key: Key, worlds: int) -> Fact:
        ours, theirs = self.ours / worlds, self.theirs / worlds
        spread = max(0.0, self.squares / worlds - (ours - theirs) ** 2)
        # The extra 1/worlds keeps the error above zero when all agree, as a rare case may be
        # missed.
        error = math.sqrt((spread + 1 / worlds) / (worlds - 1))
        return Fact(*key, ours, theirs, error, worlds)


def compare(
    observation: Observation,
    our_plan: Gesture,
    their_plan: Gesture,
    work: int,
    deadline: float = math.inf,
    seed: int = SEED,
) -> GestureComparison:
    """Play out two gestures or plans until about `work` moves are made, or the deadline comes."""
    plans = our_plan, their_plan
    ours, theirs = (gestures.first_of(observation, plan) for plan in plans)
    our_moves, their_moves = (sure_moves(observation, plan) for plan in plans)
    reasons, state = games.hooks(observation.box).reasons, observation.knowledge.state
    search = search_for(observation, seed)
    search.close = math.inf
    one, two = (
        reasons.certain(state, each, search.sampler.visible_cards()) for each in (ours, theirs)
    )
    facts = [Fact(*key, one.get(key, 0), two.get(key, 0)) for key in one | two]

    sums: defaultdict[Key, _Sums] = defaultdict(_Sums)
    lead, worlds = _Sums(), 0
    while worlds < MOST_WORLDS and search.spent() < work:
        try:
            world = search.sampler.sample(search.chance, deadline)
            first, ahead = follow(search, world, our_moves, deadline)
            second, behind = follow(search, world, their_moves, deadline)
        except TimeoutError:
            break
        one, two = reasons.measured(first), reasons.measured(second)
        for key in one | two:
            sums[key].add(one.get(key, 0), two.get(key, 0))
        lead.add(ahead, behind)
        worlds += 1
    if worlds < FEWEST_WORLDS:
        return GestureComparison(ours, theirs, facts, None, *plans)
    facts += [sums[key].fact(key, worlds) for key in sums]
    return GestureComparison(ours, theirs, facts, lead.fact(("lead", 0), worlds), *plans)


def follow(
    search: Search, world: State, plan: Gesture, deadline: float = math.inf
) -> tuple[Playout[Any], float]:
    """A plan's playout in one world, and the lead that the search would find for it."""
    seat, state = world.to_act, world.copy()
    move, moves, states = plan[0], [], [world]
    turn_over = 0 if world.turn == seat else 1
    next_turn, turns = None, 0
    while True:
        check_time(deadline)
        turn = state.turn
        state.apply(move)
        moves.append(move)
        states.append(state.copy())
        turns += state.turn != turn
        is_over = state.ending is not None or len(moves) >= LONGEST_PLAYOUT
        if is_over or state.turn != seat:
            turn_over = turn_over or len(moves)
            if is_over or next_turn is not None:
                break
        elif turn_over and next_turn is None:
            next_turn = len(moves)
        is_planned = len(moves) < len(plan)
        move = plan[len(moves)] if is_planned else search.strategy.pick(state, search.chance)
    more = play_out(state, search.strategy, search.chance, search.turns - turns, deadline)
    search.work += len(moves) + more
    return Playout(seat, moves, states, turn_over, next_turn), search.judge(state)
