"""Roast's part of the observation tensor."""

from typing import Final, cast

from mypy_extensions import i64
from typing_extensions import override

from fireside.core.play.places import Seat
from fireside.core.play.state import State
from fireside.games.roast.components.campfire import Campfire
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.components.sticks import Stick
from fireside.hooks.planes import Planes, Rows, TensorSpec, seat_after

# Nothing in the rules bounds these two, so the tensor clips them.
MOST_POINTS: Final = 1_000
MOST_ACTIONS: Final = 100


class RoastPlanes(Planes):
    """What is public around the fire."""

    def __init__(self, rules: RoastRules, spec: TensorSpec) -> None:
        players, sticks, capacity = rules.players, rules.sticks_each, rules.stick_capacity
        self.stick_mallows: Final = spec.add("stick_mallows", players, sticks, most=capacity)
        self.stick_levels: Final = spec.add("stick_levels", players, sticks, most=rules.burn_level)
        self.stick_cards: Final = spec.add(
            "stick_cards", players, sticks, rules.kinds, most=capacity
        )
        self.scores: Final = spec.add("scores", players, most=MOST_POINTS)
        self.guarded: Final = spec.add("guarded", players)
        self.actions_left: Final = spec.add("actions_left", most=MOST_ACTIONS)
        self.bears: Final = spec.add("bears", most=rules.copies[rules.bears_card])
        self.fires: Final = spec.add("fires", most=rules.fires_to_end)
        self.fire_depth: Final = spec.add("fire_depth", most=sum(rules.copies))
        self.drew: Final = spec.add("drew")
        self.idle_turns: Final = spec.add("idle_turns", most=rules.idle_limit)
        self.stalled = (
            spec.add("stalled", players, most=rules.actions) if rules.has_stalls else None
        )
        self.first = spec.add("first", players) if rules.finish_round else None
        self.in_last_round = spec.add("in_last_round") if rules.finish_round else None

    @override
    def write(self, state: State, observer: Seat, rows: Rows) -> None:
        camp = cast(Campfire, state)
        for step in range(camp.players):
            self._write_seat(camp, seat_after(observer, step, camp.players), step, rows)
        rows.put(self.actions_left, 0, camp.actions_left)
        rows.put(self.bears, 0, camp.bears_waiting)
        rows.put(self.fires, 0, camp.fires_drawn)
        rows.put(self.fire_depth, 0, camp.fire_depth)
        rows.flag(self.drew, 0, camp.drew)
        rows.put(self.idle_turns, 0, camp.idle_turns)
        if self.in_last_round is not None:
            rows.flag(self.in_last_round, 0, camp.in_last_round)

    def _write_seat(self, camp: Campfire, seat: Seat, step: i64, rows: Rows) -> None:
        line = step * camp.rules.sticks_each
        for stick in camp.rules.sticks_of[seat]:
            if camp.is_loaded(stick):
                self._write_stick(camp, stick, line, rows)
            line += 1
        rows.put(self.scores, step, camp.points[seat])
        rows.flag(self.guarded, step, camp.is_guarded(seat))
        if self.stalled is not None:
            rows.put(self.stalled, step, camp.actions_lost(seat))
        if self.first is not None:
            rows.flag(self.first, step, seat == camp.first)

    def _write_stick(self, camp: Campfire, stick: Stick, line: i64, rows: Rows) -> None:
        rows.put(self.stick_mallows, line, camp.mallows_on(stick))
        rows.put(self.stick_levels, line, camp.levels[stick])
        for card in camp.cards_on(stick):
            rows.count(self.stick_cards, line * camp.rules.kinds + card)
