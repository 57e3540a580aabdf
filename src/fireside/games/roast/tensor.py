"""Roast's part of the observation tensor."""

from fireside.core.planes import Plane
from fireside.games.roast.play import RoastTable
from fireside.games.roast.rules import NONE

# Nothing in the rules bounds these two, so the tensor clips them.
MOST_POINTS = 1_000
MOST_ACTIONS = 100


def planes(table: RoastTable, seats: list[int]) -> dict[str, Plane]:
    """What is public around the fire. `seats` starts with the observer."""
    rules = table.rules
    sticks = [[table.stick(seat, letter) for letter in range(rules.sticks)] for seat in seats]
    return {
        "stick_mallows": Plane(
            [[table.mallows(s) for s in own] for own in sticks], rules.stick_capacity
        ),
        "stick_levels": Plane([[table.levels[s] for s in own] for own in sticks], rules.burn_level),
        "stick_cards": Plane(
            [[_load(table, s) for s in own] for own in sticks], rules.stick_capacity
        ),
        "scores": Plane([table.points[seat] for seat in seats], MOST_POINTS),
        "guarded": Plane([table.guarded(seat) for seat in seats]),
        "actions_left": Plane([table.actions_left], MOST_ACTIONS),
        "bears": Plane([table.bears], rules.copies[rules.bears]),
        "fires": Plane([table.fires], rules.fires_to_end),
        "fire_depth": Plane([table.fire_depth], sum(rules.copies)),
        "drew": Plane([table.drew]),
        "idle_turns": Plane([table.idle_turns], rules.idle_limit),
    }


def _load(table: RoastTable, stick: int) -> list[int]:
    counts = [0] * table.rules.kinds
    if table.loads[stick] != NONE:
        for card in table.rules.plays[table.loads[stick]].cards:
            counts[card] += 1
    return counts
