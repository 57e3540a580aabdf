"""Roast's part of the observation tensor."""

from fireside.core.play.places import Seat
from fireside.games.roast.components.sticks import Stick
from fireside.games.roast.play.turn import RoastState
from fireside.parts.planes import Plane

# Nothing in the rules bounds these two, so the tensor clips them.
MOST_POINTS = 1_000
MOST_ACTIONS = 100


def planes(state: RoastState, seats: list[Seat]) -> dict[str, Plane]:
    """What is public around the fire. `seats` starts with the observer."""
    rules = state.rules
    sticks = [list(rules.sticks_of[seat]) for seat in seats]
    planes = {
        "stick_mallows": Plane(
            [[state.mallows_on(s) for s in own] for own in sticks], rules.stick_capacity
        ),
        "stick_levels": Plane([[state.levels[s] for s in own] for own in sticks], rules.burn_level),
        "stick_cards": Plane(
            [[_load(state, s) for s in own] for own in sticks], rules.stick_capacity
        ),
        "scores": Plane([state.points[seat] for seat in seats], MOST_POINTS),
        "guarded": Plane([state.is_guarded(seat) for seat in seats]),
        "actions_left": Plane([state.actions_left], MOST_ACTIONS),
        "bears": Plane([state.bears_waiting], rules.copies[rules.bears_card]),
        "fires": Plane([min(state.fires_drawn, rules.fires_to_end)], rules.fires_to_end),
        "fire_depth": Plane([state.fire_depth], sum(rules.copies)),
        "drew": Plane([state.drew]),
        "idle_turns": Plane([state.idle_turns], rules.idle_limit),
    }
    if rules.has_effect("stall"):
        planes["stalled"] = Plane([state.actions_lost(seat) for seat in seats], rules.actions)
    if rules.finish_round:
        planes["first"] = Plane([seat == state.first for seat in seats])
        planes["in_last_round"] = Plane([state.in_last_round])
    return planes


def _load(state: RoastState, stick: Stick) -> list[int]:
    counts = [0] * state.rules.kinds
    for card in state.cards_on(stick):
        counts[card] += 1
    return counts
