"""What happens in Roast: the deal, a turn, its actions, the bears and the end."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64
from typing_extensions import override

from fireside.core.chance import Chance
from fireside.core.play.cards import Cards, all_in_deck
from fireside.core.play.log import Log
from fireside.core.play.moves import Obstacle
from fireside.core.play.places import DECK, DISCARDS, FACE_UP, Seat, hand
from fireside.core.play.vectors import Numbers
from fireside.games.roast.components import events
from fireside.games.roast.components.campfire import Campfire
from fireside.games.roast.components.drawing import draw
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.play.legal import add_legal, obstacle
from fireside.games.roast.play.moves import (
    END,
    FEED_FOOD,
    ROAST,
    SMORE,
    SWAP,
    USE,
    RoastMove,
    RoastMoves,
)


def deal(rules: RoastRules, moves: RoastMoves, chance: Chance, log: Log, first: Seat) -> RoastState:
    state = RoastState(rules, moves, all_in_deck(rules, rules.copies), chance)
    state.log = log
    state.set_out_sticks()
    # Events sort last, and are never dealt.
    deck, size = state.cards.sorted_at(DECK), rules.hand_size
    dealable = len(deck) - rules.copies[rules.bears_card] - rules.copies[rules.fire_card]
    state.shuffle(deck, 0, dealable)
    for seat in rules.seats:
        state.lay_out(deck[seat * size : (seat + 1) * size], seat, hand(seat))
    state.sink_fire_cards()
    state.shuffle_secrets()
    state.first = first
    state.begin_turn(first)
    return state


class RoastState(Campfire):
    def __init__(self, rules: RoastRules, moves: RoastMoves, cards: Cards, chance: Chance) -> None:
        super().__init__(rules, cards, chance)
        self.moves: Final = moves

    @override
    def copy(self) -> RoastState:
        twin = RoastState(self.rules, self.moves, self.cards.copy(), self.chance.copy())
        self.copy_campfire_to(twin)
        return twin

    @override
    def obstacle(self, index: i64) -> Obstacle | None:
        return obstacle(self, self.moves.all[index])

    @override
    def add_legal(self, legal: Numbers) -> None:
        if self.ending is None:
            add_legal(self, self.moves, legal)

    # --- A turn ---

    def begin_turn(self, seat: Seat) -> None:
        self.give_turn(seat)
        if self.is_guarded(seat):
            events.UNGUARDED.tell(self)
            self.unguard(seat)
        self.actions_left = self.next_actions(seat)
        self.stall(seat, -self.actions_lost(seat))
        self.drew = False
        draw(self, self.rules.hand_size - self.cards.sizes[hand(seat)])
        self._find_feeder()

    @override
    def apply(self, index: i64) -> None:
        move = self.moves.all[index]
        if self.bears_waiting:
            self._feed(move)
            self._move_bears_on()
        else:
            self._act(move, turns_up=True)
        self._find_feeder()
        if self.actions_left == 0 and self.bears_waiting == 0 and self.ending is None:
            self._end_turn()

    def _end_turn(self) -> None:
        self.toast()
        self.idle_turns = 0 if self.drew else self.idle_turns + 1
        self.go_on(self.next_seat(self.turn))

    def go_on(self, seat: Seat) -> None:
        """Begin this seat's turn, unless the game is over."""
        if self.must_stop() or (self.in_last_round and seat == self.first):
            self.finish(events.FIRE_OUT)
        elif self.idle_turns >= self.rules.idle_limit:
            self.finish(events.IDLE)
        else:
            if seat == self.first:
                self.in_last_round = self.is_fire_out()
            self.begin_turn(seat)

    def toast(self) -> None:
        """As a turn ends, each of its player's loaded sticks rises a level."""
        for stick in self.rules.sticks_of[self.turn]:
            if self.is_loaded(stick):
                self.bring_to(stick, self.levels[stick] + 1, events.ROSE)

    # --- Actions ---

    def rehearsed(self, move: RoastMove) -> RoastState:
        """A copy just after a move, with nothing turned up and the same seat still to act."""
        trial = self.copy()
        if self.bears_waiting:
            trial._feed(move)
        else:
            trial._act(move, turns_up=False)
        return trial

    def _act(self, move: RoastMove, turns_up: bool) -> None:
        verb = move.verb
        self.actions_left = 0 if verb == END else self.actions_left - 1
        if verb == SWAP:
            events.SWAPPED.tell(self)
            self._spend(move)
            if turns_up:
                draw(self, len(move.cards))
        elif verb == ROAST:
            self._roast(move)
        elif verb == SMORE:
            self._make_smore(move)
        elif verb == USE:
            events.USED.tell(self)
            self._spend(move)
            move.special.apply(self, move.target, turns_up)

    def _roast(self, move: RoastMove) -> None:
        stick, place = self.empty_stick(self.turn), hand(self.turn)
        events.ROASTED.tell(self, stick)
        for card in move.cards:
            self.show(card, place, FACE_UP)
        self.loads[stick] = move.index - self.moves.first_roast

    def _make_smore(self, move: RoastMove) -> None:
        stick = self.rules.stick(self.turn, move.target.own)
        mallows, bonus = self.mallows_on(stick), self.bonus_on(stick)
        events.MADE_SMORE.tell(self, stick, self.levels[stick], mallows, bonus)
        self.points[self.turn] += self.points_on(stick)
        self.clear(stick)
        self._spend(move)

    def _spend(self, move: RoastMove) -> None:
        place = hand(self.to_act)
        for card in move.cards:
            self.show(card, place, DISCARDS)

    # --- Hungry Bears: for each one drawn, they go round from the drawer ---

    def _find_feeder(self) -> None:
        while self.bears_waiting and not self.must_feed_bears(self.to_act):
            self._move_bears_on()

    def _feed(self, move: RoastMove) -> None:
        if move.verb == FEED_FOOD:
            events.FED_FOOD.tell(self)
            self._spend(move)
        else:
            stick = self.rules.stick(self.to_act, move.target.own)
            events.FED_STICK.tell(self, stick, self.levels[stick])
            self.clear(stick)

    def _move_bears_on(self) -> None:
        self.to_act = self.next_seat(self.to_act)
        if self.to_act == self.turn:
            self.bears_waiting -= 1

    # --- Long night: the fire cards start in the bottom half of the deck ---

    def sink_fire_cards(self) -> None:
        if self.rules.long_night:
            self.fire_depth = max(1, self.cards.sizes[DECK] // 2)

    @override
    def shuffle_secrets(self) -> None:
        if not self.fire_depth:
            self.shuffle_deck()
            return
        deck = self.cards.sorted_at(DECK)
        size, fires = len(deck), self.cards.count(DECK, self.rules.fire_card)
        # Fire cards sort last. Start them at the bottom, and let them spread only so far.
        for position in range(fires):
            deck[size - fires + position] = deck[position]
            deck[position] = self.rules.fire_card
        self.shuffle(deck, fires, size)
        self.shuffle(deck, 0, min(size, self.fire_depth))
        self.cards.deck = deck
