"""What lies around Roast's fire, and the facts about it that the rules speak of."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64
from typing_extensions import override

from fireside.core.chance import Chance
from fireside.core.ending import Ending
from fireside.core.play.cards import Cards
from fireside.core.play.places import DISCARDS, FACE_UP, NOBODY, Card, Seat, hand
from fireside.core.play.state import State
from fireside.core.play.vectors import NO_NUMBERS, filled
from fireside.games.roast.components.events import BURNED, LevelEvent
from fireside.games.roast.components.lists import EMPTY
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.components.sticks import NO_STICK, RAW, Stick, smore_points


class Campfire(State):
    def __init__(self, rules: RoastRules, cards: Cards, chance: Chance) -> None:
        super().__init__(rules.players, cards, chance)
        self.rules: Final = rules
        # By stick: which of `rules.loads` is on it, and its level.
        self.loads = NO_NUMBERS
        self.levels = NO_NUMBERS
        # By seat. Guards are a bit each.
        self.points = NO_NUMBERS
        self.guards: i64 = 0
        # The actions that each will lose next turn, in four bits each.
        self.stalls: i64 = 0
        # Who began the game, and so begins each round.
        self.first = NOBODY
        # Whether this round began with the fire out, as only `finish_round` allows.
        self.in_last_round = False
        self.actions_left: i64 = 0
        # Bears still to go round, counting any that `to_act` must feed now.
        self.bears_waiting: i64 = 0
        self.fires_drawn: i64 = 0
        # Whether this turn has drawn anything but events.
        self.drew = False
        # On a Long night, the fire cards are among this many at the bottom of the deck.
        self.fire_depth: i64 = 0

    def set_out_sticks(self) -> None:
        self.loads = filled(self.players * self.rules.sticks_each, EMPTY)
        self.levels = filled(self.players * self.rules.sticks_each, 0)
        self.points = filled(self.players, 0)

    def copy_campfire_to(self, twin: Campfire) -> None:
        self.copy_turn_to(twin)
        twin.loads = self.loads[:]
        twin.levels = self.levels[:]
        twin.points = self.points[:]
        twin.guards = self.guards
        twin.stalls = self.stalls
        twin.first = self.first
        twin.in_last_round = self.in_last_round
        twin.actions_left = self.actions_left
        twin.bears_waiting = self.bears_waiting
        twin.fires_drawn = self.fires_drawn
        twin.drew = self.drew
        twin.fire_depth = self.fire_depth

    # --- A stick ---

    def is_loaded(self, stick: Stick) -> bool:
        return self.loads[stick] != EMPTY

    def is_ready(self, stick: Stick) -> bool:
        """Whether it has mallows that have had a turn on the fire."""
        return self.levels[stick] >= RAW

    def is_about_to_burn(self, stick: Stick) -> bool:
        return self.levels[stick] == self.rules.burn_level

    def cards_on(self, stick: Stick) -> vec[Card]:
        load = self.loads[stick]
        return self.rules.cards[:0] if load == EMPTY else self.rules.loads.cards[load]

    def mallows_on(self, stick: Stick) -> i64:
        load = self.loads[stick]
        return 0 if load == EMPTY else self.rules.loads.sizes[load]

    def bonus_on(self, stick: Stick) -> i64:
        load = self.loads[stick]
        return 0 if load == EMPTY else self.rules.load_bonus[load]

    def points_at(self, stick: Stick, level: i64) -> i64:
        return smore_points(self.mallows_on(stick), level, self.bonus_on(stick))

    def points_on(self, stick: Stick) -> i64:
        return self.points_at(stick, self.levels[stick])

    def bring_to(self, stick: Stick, level: i64, event: LevelEvent) -> None:
        """Change a stick's level. Past the top one it burns, and its cards are discarded."""
        if self.rules.burns(level):
            BURNED.tell(self, stick, self.levels[stick])
            self.clear(stick)
        else:
            event.tell(self, stick, level)
            self.levels[stick] = level

    def clear(self, stick: Stick) -> None:
        for card in self.cards_on(stick):
            self.show(card, FACE_UP, DISCARDS)
        self.loads[stick] = EMPTY
        self.levels[stick] = 0

    def drop_last(self, stick: Stick) -> None:
        cards = self.cards_on(stick)
        self.show(cards[len(cards) - 1], FACE_UP, DISCARDS)
        self.loads[stick] = self.rules.loads.without_last[self.loads[stick]]
        if not self.is_loaded(stick):
            self.levels[stick] = 0

    # --- A seat ---

    @override
    def score(self, seat: Seat) -> i64:
        return self.points[seat]

    def empty_stick(self, seat: Seat) -> Stick:
        """The seat's first, or NO_STICK."""
        for stick in self.rules.sticks_of[seat]:
            if self.loads[stick] == EMPTY:
                return stick
        return NO_STICK

    def is_roasting(self, seat: Seat) -> bool:
        for stick in self.rules.sticks_of[seat]:  # noqa: SIM110
            if self.is_loaded(stick):
                return True
        return False

    def holds(self, seat: Seat, card: Card) -> bool:
        return self.cards.count(hand(seat), card) > 0

    def fixings(self, seat: Seat) -> i64:
        """How many s'mores the seat has the chocolate and the gram for."""
        cards, place = self.cards, hand(seat)
        chocolate = cards.count(place, self.rules.chocolate_card)
        return min(chocolate, cards.count(place, self.rules.gram_card)) if chocolate else 0

    def is_guarded(self, seat: Seat) -> bool:
        return self.guards >> seat & 1 == 1

    def guard(self, seat: Seat) -> None:
        self.guards |= 1 << seat

    def unguard(self, seat: Seat) -> None:
        self.guards &= ~(1 << seat)

    def actions_lost(self, seat: Seat) -> i64:
        return self.stalls >> 4 * seat & 15

    def next_actions(self, seat: Seat) -> i64:
        return self.rules.actions - self.actions_lost(seat)

    def stall(self, seat: Seat, actions: i64) -> None:
        self.stalls += actions << 4 * seat

    def must_feed_bears(self, seat: Seat) -> bool:
        done = seat != self.turn and self.has_had_last_turn(seat)
        return self.is_roasting(seat) and not self.is_guarded(seat) and not done

    # --- The fire ---

    def is_fire_out(self) -> bool:
        return self.fires_drawn >= self.rules.fires_to_end

    def must_stop(self) -> bool:
        """Whether the fire ends the game this instant."""
        rules = self.rules
        # Cards that draw and give an action back could keep a last round going for ever.
        grace = 2 * rules.copies[rules.fire_card] if rules.finish_round else 0
        return self.fires_drawn >= rules.fires_to_end + grace

    def seats_on(self, start: Seat, seat: Seat) -> i64:
        return (seat - start + self.players) % self.players

    def place_in_round(self, seat: Seat) -> i64:
        return self.seats_on(self.first, seat)

    def has_had_last_turn(self, seat: Seat) -> bool:
        """Or is having it now."""
        return self.in_last_round and self.place_in_round(seat) <= self.place_in_round(self.turn)

    @override
    def finish(self, ending: Ending) -> None:
        self.bears_waiting = self.actions_left = 0
        super().finish(ending)
