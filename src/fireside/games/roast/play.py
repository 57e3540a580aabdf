"""Roast's rules of play."""

from __future__ import annotations

from librt.vecs import append, vec
from mypy_extensions import i64

from fireside.core.cards import Cards, all_in_deck
from fireside.core.chance import Chance
from fireside.core.log import DEAL, DECK, DISCARDS, FACE_UP, TURN, Log, hand
from fireside.core.table import NOT_OVER
from fireside.core.vectors import Numbers
from fireside.games.roast import happenings as event
from fireside.games.roast.campfire import Campfire
from fireside.games.roast.rules import (
    END,
    FEED,
    NONE,
    ROAST,
    SMORE,
    SWAP,
    USE,
    RoastMove,
    RoastRules,
)
from fireside.games.roast.specials import NOTHING, obstacle, use


class RoastTable(Campfire):
    def __init__(self, rules: RoastRules, cards: Cards, chance: Chance) -> None:
        super().__init__(rules, cards, chance)
        self.actions_left: i64 = 0
        # Bears still to go round the table, counting any that `to_act` must feed now.
        self.bears: i64 = 0
        self.fires: i64 = 0
        # Whether this turn has drawn anything but events.
        self.drew = False
        # On a Long night, the fire cards are among this many at the bottom of the deck.
        self.fire_depth: i64 = 0

    def copy(self) -> RoastTable:
        twin = RoastTable(self.rules, self.cards.copy(), self.chance.copy())
        self.copy_turn_to(twin)
        twin.loads = self.loads[:]
        twin.levels = self.levels[:]
        twin.points = self.points[:]
        twin.guards = self.guards
        twin.actions_left = self.actions_left
        twin.bears = self.bears
        twin.fires = self.fires
        twin.drew = self.drew
        twin.fire_depth = self.fire_depth
        return twin

    def has_fixings(self, seat: i64) -> bool:
        """Whether the seat holds the chocolate and the gram for a s'more."""
        cards, rules = self.cards, self.rules
        return (
            cards.count(hand(seat), rules.chocolate) > 0 and cards.count(hand(seat), rules.gram) > 0
        )

    # --- What may be played ---

    def add_legal(self, moves: Numbers) -> None:
        if self.ending != NOT_OVER:
            return
        if self.bears:
            self._add_feeds(moves)
            return
        rules, seat = self.rules, self.turn
        if self.has_fixings(seat):
            for own in range(rules.sticks):
                if self.levels[self.stick(seat, own)] >= 1:
                    moves.add(rules.first_smore + own)
        if self.empty_stick(seat) != NONE:
            mallows = self._listable(rules.stick_capacity, True)
            self._add_lists(moves, mallows, 0, rules.first_roast, rules.stick_capacity)
        self.add_uses(moves)
        held = self._listable(rules.swap_limit, False)
        self._add_lists(moves, held, 0, rules.first_swap, rules.swap_limit)
        moves.add(END)

    def add_uses(self, moves: Numbers) -> None:
        rules = self.rules
        for card in range(rules.holdable):
            if self.cards.count(hand(self.turn), card):
                for index in range(rules.first_use[card], rules.first_use[card + 1]):
                    if obstacle(self, rules.plays[index]) == NOTHING:
                        moves.add(index)

    def _listable(self, most: i64, mallows_only: bool) -> vec[i64]:
        """The hand's ranks in order, without the copies that no list has room for."""
        rules, place = self.rules, hand(self.turn)
        ranks = vec[i64](capacity=16)
        for card in range(rules.holdable):
            rank = rules.mallow_rank[card] if mallows_only else card
            if rank != NONE:
                for _ in range(min(most, self.cards.count(place, card))):
                    ranks = append(ranks, rank)
        return ranks

    def _add_lists(self, moves: Numbers, ranks: vec[i64], start: i64, base: i64, most: i64) -> None:
        """Add each distinct choice of up to `most` of the sorted cards from `start` on."""
        previous: i64 = NONE
        for position in range(start, len(ranks)):
            rank = ranks[position]
            if rank != previous:
                previous = rank
                moves.add(base + rank)
                if most > 1 and position + 1 < len(ranks):
                    longer = self.rules.longer[base + rank]
                    self._add_lists(moves, ranks, position + 1, longer, most - 1)

    def _add_feeds(self, moves: Numbers) -> None:
        rules, seat = self.rules, self.to_act
        if self.cards.count(hand(seat), rules.chocolate):
            moves.add(rules.feed_chocolate)
        if self.cards.count(hand(seat), rules.gram):
            moves.add(rules.feed_gram)
        for own in range(rules.sticks):
            if self.loads[self.stick(seat, own)] != NONE:
                moves.add(rules.first_feed + own)

    # --- Playing ---

    def apply(self, index: i64) -> None:
        move = self.rules.plays[index]
        verb = move.verb
        if verb == FEED:
            self._feed(move)
            self._move_bears_on()
        else:
            self.actions_left -= 1
            if verb == SWAP:
                self._swap(move)
            elif verb == ROAST:
                self._roast(move)
            elif verb == SMORE:
                self._make_smore(self.stick(self.turn, move.own))
            elif verb == USE:
                self.actions_left += use(self, move)
            else:
                self.actions_left = 0
        self._find_feeder()
        if self.actions_left == 0 and self.bears == 0 and self.ending == NOT_OVER:
            self._end_turn()

    def begin_turn(self, seat: i64) -> None:
        self.turn = self.to_act = seat
        self.tell(TURN, seat)
        if self.guarded(seat):
            self.tell(event.UNGUARDED, seat)
            self.guards ^= 1 << seat
        self.actions_left = self.rules.actions
        self.drew = False
        self._draw(self.rules.hand_size - self.cards.sizes[hand(seat)])
        self._find_feeder()

    def _end_turn(self) -> None:
        for stick in range(self.stick(self.turn, 0), self.stick(self.turn + 1, 0)):
            if self.loads[stick] != NONE:
                self.heat(stick, 1, event.ROSE)
        self.idle_turns = 0 if self.drew else self.idle_turns + 1
        if self.idle_turns >= self.rules.idle_limit:
            self.finish(event.IDLE)
        else:
            self.begin_turn(self.next_seat(self.turn))

    def _roast(self, move: RoastMove) -> None:
        stick = self.empty_stick(self.turn)
        self.tell(event.ROASTED, self.turn, stick)
        for card in move.cards:
            self.show(card, hand(self.turn), FACE_UP)
        self.loads[stick] = move.index

    def _make_smore(self, stick: i64) -> None:
        level, mallows = self.levels[stick], self.mallows(stick)
        self.tell(event.MADE_SMORE, self.turn, stick, level, mallows)
        self.points[self.turn] += level * mallows
        self.clear(stick)
        self.show(self.rules.chocolate, hand(self.turn), DISCARDS)
        self.show(self.rules.gram, hand(self.turn), DISCARDS)

    def _swap(self, move: RoastMove) -> None:
        self.tell(event.SWAPPED, self.turn)
        for card in move.cards:
            self.show(card, hand(self.turn), DISCARDS)
        self._draw(len(move.cards))

    def _draw(self, wanted: i64) -> None:
        """Draw so many cards, setting events aside until the drawing is finished."""
        cards, rules = self.cards, self.rules
        told = False
        while wanted > 0 and self.fires < rules.fires_to_end:
            if cards.sizes[DECK] == 0:
                if cards.sizes[DISCARDS] == 0:
                    self.tell(event.DRAW_SHORT, self.turn)
                    break
                self.reshuffle()
                self.fire_depth = 0
                told = False
            card = cards.top()
            if card >= rules.holdable:
                self._set_aside(card)
                told = False
                continue
            if not told:
                self.tell(event.DREW, self.turn)
                told = True
            self.slip(card, DECK, hand(self.turn))
            self.drew = True
            wanted -= 1
        self._clear_events()
        if self.fires >= rules.fires_to_end:
            self.finish(event.FIRE_OUT)

    def _set_aside(self, card: i64) -> None:
        if card == self.rules.fire:
            self.fires += 1
            self.tell(event.DREW_FIRE, self.turn, self.fires)
        else:
            self.bears += 1
            self.tell(event.DREW_BEARS, self.turn)
        self.show(card, DECK, FACE_UP)

    def _clear_events(self) -> None:
        cards, rules = self.cards, self.rules
        if cards.count(FACE_UP, rules.bears) or cards.count(FACE_UP, rules.fire):
            self.tell(event.CLEARED, self.turn)
            for card in range(rules.holdable, rules.kinds):
                while cards.count(FACE_UP, card):
                    self.show(card, FACE_UP, DISCARDS)

    def _feed(self, move: RoastMove) -> None:
        if move.food != NONE:
            self.tell(event.FED_CARD, self.to_act)
            self.show(move.food, hand(self.to_act), DISCARDS)
        else:
            stick = self.stick(self.to_act, move.own)
            self.tell(event.FED_STICK, self.to_act, stick, self.levels[stick])
            self.clear(stick)

    def must_feed(self, seat: i64) -> bool:
        return self.is_roasting(seat) and not self.guarded(seat)

    def _find_feeder(self) -> None:
        while self.bears and not self.must_feed(self.to_act):
            self._move_bears_on()

    def _move_bears_on(self) -> None:
        self.to_act = self.next_seat(self.to_act)
        if self.to_act == self.turn:
            self.bears -= 1

    def finish(self, ending: i64) -> None:
        self.bears = self.actions_left = 0
        super().finish(ending)

    # --- What is hidden ---

    def shuffle_secrets(self) -> None:
        deck = self.cards.sorted_at(DECK)
        size, fires = len(deck), self.cards.count(DECK, self.rules.fire)
        if self.fire_depth:
            # Fire cards sort last. Start them at the bottom, and let them spread only so far.
            for position in range(fires):
                deck[size - fires + position] = deck[position]
                deck[position] = self.rules.fire
            self.chance.shuffle(deck, fires, size)
            self.chance.shuffle(deck, 0, min(size, self.fire_depth))
        else:
            self.chance.shuffle(deck, 0, size)
        self.cards.deck = deck


def deal(rules: RoastRules, chance: Chance, log: Log, first: int) -> RoastTable:
    cards = all_in_deck(rules, rules.copies)
    table = RoastTable(rules, cards, chance)
    table.log = log
    table.set_out_sticks()
    # Events sort last, and are never dealt.
    deck = cards.sorted_at(DECK)
    chance.shuffle(deck, 0, len(deck) - rules.copies[rules.bears] - rules.copies[rules.fire])
    for seat in range(rules.players):
        table.tell(DEAL, seat)
        for position in range(seat * rules.hand_size, (seat + 1) * rules.hand_size):
            table.slip(deck[position], DECK, hand(seat))
    if rules.long_night:
        table.fire_depth = bottom_half(cards.sizes[DECK])
    table.shuffle_secrets()
    table.begin_turn(first)
    return table


def bottom_half(deck_size: i64) -> i64:
    return max(1, deck_size // 2)
