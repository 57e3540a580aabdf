"""The Roof is on Fire's rules of play."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from fireside.core.cards import Cards, all_in_deck
from fireside.core.chance import Chance
from fireside.core.log import DECK, DISCARDS, FACE_UP, NOBODY, TURN, Log, hand, pile
from fireside.core.table import Table
from fireside.core.vectors import Numbers, vector
from fireside.games.roof import happenings as event
from fireside.games.roof.board import (
    HOUSE_END,
    HOUSE_START,
    NO_TILE,
    RING_SIZE,
    STACKS,
    STEPS,
    SYMBOL_COUNT,
    TRACKS,
    cell_at,
    step_of,
    track_of,
)
from fireside.games.roof.house import House, build_house
from fireside.games.roof.rules import (
    CARRY,
    DISCARD,
    DRAW_DECK,
    DRAW_MARKET,
    END,
    KEEP,
    LINE,
    RoofMove,
    RoofRules,
)
from fireside.games.roof.tally import how_many, one

MARKET: Final = FACE_UP
EITHER: Final = -1
NONE: Final = -1

# The phases of a turn.
DRAWING: Final = 0
MAY_PLAY: Final = 1
DISCARDING: Final = 2
KEEPING: Final = 3
EARNING: Final = 4
CARRYING: Final = 5
MAY_CHAIN: Final = 6
MUST_END: Final = 7
TRIMMING: Final = 8
OVER: Final = 9
PHASES: Final = (
    "draw",
    "line",
    "discard",
    "keep",
    "earn",
    "carry",
    "chain",
    "end",
    "hand_limit",
    "over",
)


class RoofTable(Table):
    def __init__(self, rules: RoofRules, cards: Cards, chance: Chance, house: House) -> None:
        super().__init__(rules.players, cards, chance)
        self.rules = rules
        self.house = house
        self.phase: i64 = DRAWING
        self.draws_left: i64 = 0
        # The value that may still come from the market, and where the next card must come from.
        self.allowance: i64 = 0
        self.source: i64 = EITHER
        # The latest line's move, and a tally of the cards still owed to it.
        self.line: i64 = NONE
        self.owed: i64 = 0
        self.discards_left: i64 = 0
        # Where this turn last carried a tile. A line played after that is a chain.
        self.carried: i64 = NONE
        self.last_turn = False

    def copy(self) -> RoofTable:
        twin = RoofTable(self.rules, self.cards.copy(), self.chance.copy(), self.house.copy())
        self.copy_turn_to(twin)
        twin.phase = self.phase
        twin.draws_left = self.draws_left
        twin.allowance = self.allowance
        twin.source = self.source
        twin.line = self.line
        twin.owed = self.owed
        twin.discards_left = self.discards_left
        twin.carried = self.carried
        twin.last_turn = self.last_turn
        return twin

    def tally(self, place: i64) -> i64:
        cards, ranks = self.cards, self.rules.ranks
        tally: i64 = 0
        for symbol in range(SYMBOL_COUNT):
            copies: i64 = 0
            for card in range(symbol * ranks, (symbol + 1) * ranks):
                copies += cards.count(place, card)
            tally += copies * one(symbol)
        return tally

    def score(self, seat: i64) -> i64:
        rules, kept = self.rules, self.tally(pile(seat))
        points: i64 = 0
        for card in range(rules.kinds):
            points += self.cards.count(pile(seat), card) * rules.value[card]
        for symbol in range(SYMBOL_COUNT):
            points += rules.set_bonus[how_many(kept, symbol)]
        return points

    # --- What may be played ---

    def add_legal(self, moves: Numbers) -> None:
        phase = self.phase
        if phase in (DRAWING, EARNING):
            self._add_draws(moves)
        elif phase in (DISCARDING, KEEPING, TRIMMING):
            self._add_cards(moves)
        elif phase == CARRYING:
            self._add_carries(moves)
        elif phase != OVER:
            if phase == MAY_PLAY:
                self._add_lines(moves)
            elif phase == MAY_CHAIN:
                self._add_chains(moves)
            moves.add(END)

    def _add_cards(self, moves: Numbers) -> None:
        phase, rules = self.phase, self.rules
        first = rules.first_keep if phase == KEEPING else rules.first_discard
        for symbol in range(SYMBOL_COUNT):
            if phase == TRIMMING or how_many(self.owed, symbol):
                for card in range(symbol * rules.ranks, (symbol + 1) * rules.ranks):
                    if self.cards.count(hand(self.turn), card):
                        moves.add(first + card)

    def _add_draws(self, moves: Numbers) -> None:
        cards, rules = self.cards, self.rules
        if cards.sizes[DECK] and self.source != MARKET:
            moves.add(DRAW_DECK)
        if self.source != DECK:
            for card in range(rules.kinds):
                if cards.count(MARKET, card) and (
                    self.phase == EARNING or rules.value[card] <= self.allowance
                ):
                    moves.add(rules.first_draw + card)

    def _add_lines(self, moves: Numbers) -> None:
        held = self.tally(hand(self.turn))
        for track in range(TRACKS):
            for start in range(HOUSE_END, -1, -1):
                if self.house.tiles[cell_at(track, start)] != NO_TILE:
                    self._add_walk(moves, held, track, start, 1)
                elif start < HOUSE_START:
                    break

    def _add_chains(self, moves: Numbers) -> None:
        start = step_of(self.carried)
        inward: i64 = 1 if start < HOUSE_START else -1
        held = self.tally(hand(self.turn))
        self._add_walk(moves, held, track_of(self.carried), start, inward)

    def _add_walk(self, moves: Numbers, held: i64, track: i64, start: i64, way: i64) -> None:
        """Add each line that the hand can match from one tile, going one way."""
        rules = self.rules
        may_stop = self.phase == MAY_CHAIN
        length: i64 = 0
        step = start
        while 0 <= step < STEPS:
            cell = cell_at(track, step)
            tile = self.house.tiles[cell]
            if tile == NO_TILE:
                if cell >= STACKS or not rules.cross_gaps:
                    break
            elif how_many(held, tile) == 0:
                break
            else:
                held -= one(tile)
                length += 1
                may_stop = may_stop or cell < STACKS
                if may_stop and length >= rules.shortest_line:
                    moves.add(rules.line(track, start, step))
            step += way

    def _add_carries(self, moves: Numbers) -> None:
        stacks, ring = self.stacks_in(self.rules.plays[self.line]), self.house.open_ring()
        for stack in range(STACKS):
            if stacks >> stack & 1:
                for space in range(ring, ring + RING_SIZE):
                    if self.house.tiles[space] == NO_TILE:
                        moves.add(self.rules.carry(stack, space))

    def stacks_in(self, line: RoofMove) -> i64:
        """A bit for each House stack that has a tile in this line."""
        stacks: i64 = 0
        for step in range(HOUSE_START, HOUSE_END + 1):
            stack = cell_at(line.track, step)
            if line.low <= step <= line.high and self.house.tiles[stack] != NO_TILE:
                stacks |= 1 << stack
        return stacks

    def tiles_in(self, line: RoofMove) -> i64:
        """A tally of the line's tiles."""
        tally: i64 = 0
        for step in range(line.low, line.high + 1):
            tile = self.house.tiles[cell_at(line.track, step)]
            if tile != NO_TILE:
                tally += one(tile)
        return tally

    # --- Playing ---

    def apply(self, index: i64) -> None:
        move = self.rules.plays[index]
        verb = move.verb
        if verb in (DRAW_DECK, DRAW_MARKET):
            self._draw(move)
        elif verb == DISCARD:
            self._discard(move.card)
        elif verb == KEEP:
            self.tell(event.KEPT, self.turn)
            self._pay(move.card, pile(self.turn))
            self._continue_line()
        elif verb == LINE:
            self._play_line(move)
        elif verb == CARRY:
            self._carry(move.stack, move.space)
        else:
            self.phase = TRIMMING
            self._continue_trimming()

    def begin_turn(self, seat: i64) -> None:
        self.turn = self.to_act = seat
        self.tell(TURN, seat)
        self.phase = DRAWING
        self.draws_left = self.rules.draws
        self.allowance = self.rules.market_limit
        self.source = EITHER
        self.line = self.carried = NONE
        self._continue_drawing()

    def restock(self) -> None:
        """Remake an empty deck the moment it runs out, and fill the market from it."""
        cards, rules = self.cards, self.rules
        while True:
            if cards.sizes[DECK] == 0:
                if cards.sizes[DISCARDS]:
                    self.reshuffle()
                if cards.sizes[DECK] < rules.smallest_deck and not self.last_turn:
                    self.last_turn = True
                    self.tell(event.LAST_TURN, self.turn)
            if cards.sizes[DECK] == 0 or cards.sizes[MARKET] >= rules.market_size:
                return
            self.tell(event.REFILLED, NOBODY)
            self.show(cards.top(), DECK, MARKET)

    def _draw(self, move: RoofMove) -> None:
        from_market, earned = move.verb == DRAW_MARKET, self.phase == EARNING
        self.tell(event.DREW, self.turn, from_market, earned)
        if from_market:
            self.show(move.card, MARKET, hand(self.turn))
        else:
            self.slip(self.cards.top(), DECK, hand(self.turn))
        if from_market and not earned:
            self.allowance -= self.rules.value[move.card]
        if not earned and not self.rules.mixed_draws:
            self.source = MARKET if from_market else DECK
        self.draws_left -= 1
        self.restock()
        self._continue_drawing()

    def _continue_drawing(self) -> None:
        if self.draws_left:
            if self.cards.sizes[DECK] and self.source != MARKET:
                return
            if len(self.legal()):
                return
            self.tell(event.DRAW_SKIPPED, self.turn)
        self.draws_left = self.allowance = 0
        self.source = EITHER
        if self.phase == DRAWING:
            self.phase = MAY_PLAY
        else:
            self._offer_carry()

    def _play_line(self, line: RoofMove) -> None:
        chain = self.carried != NONE
        self.tell(event.PLAYED_LINE, self.turn, line.index, chain, self.stacks_in(line))
        self.line = line.index
        self.owed = self.tiles_in(line)
        self.discards_left = self.rules.line_discards
        self._continue_line()

    def _discard(self, card: i64) -> None:
        trimming = self.phase == TRIMMING
        self.tell(event.DISCARDED, self.turn, trimming)
        if trimming:
            self.show(card, hand(self.turn), DISCARDS)
            self.restock()
            self._continue_trimming()
        else:
            self._pay(card, DISCARDS)
            self.discards_left -= 1
            self.restock()
            self._continue_line()

    def _pay(self, card: i64, place: i64) -> None:
        self.show(card, hand(self.turn), place)
        self.owed -= one(self.rules.symbol[card])

    def _continue_line(self) -> None:
        if self.owed:
            self.phase = DISCARDING if self.discards_left else KEEPING
        elif self.carried == NONE:
            self._offer_carry()
        else:
            self.phase = EARNING
            self.draws_left = self.rules.chain_draws
            self._continue_drawing()

    def _offer_carry(self) -> None:
        self.phase = CARRYING if self.stacks_in(self.rules.plays[self.line]) else MUST_END

    def _carry(self, stack: i64, space: i64) -> None:
        tiles = self.house.tiles
        self.tell(event.CARRIED, self.turn, stack, space, tiles[stack])
        self.house.carry(stack, space)
        if tiles[stack] != NO_TILE:
            self.tell(event.UNCOVERED, self.turn, stack, tiles[stack])
        self.carried = space
        self.phase = MAY_CHAIN

    def _continue_trimming(self) -> None:
        if self.cards.sizes[hand(self.turn)] > self.rules.hand_limit:
            return
        self.idle_turns = self.idle_turns + 1 if self.line == NONE else 0
        if self.house.is_empty():
            self.finish(event.HOUSE_EMPTY)
        elif self.last_turn:
            self.finish(event.DECK_SPENT)
        elif self.idle_turns >= self.rules.idle_limit:
            self.finish(event.IDLE)
        else:
            self.begin_turn(self.next_seat(self.turn))

    def finish(self, ending: i64) -> None:
        self.phase = OVER
        super().finish(ending)

    # --- What is hidden ---

    def sort_secrets(self) -> None:
        self.house.bury(vector(sorted(list(self.house.unseen()))))  # noqa: C414

    def shuffle_secrets(self) -> None:
        self.shuffle_deck()
        tiles = self.house.unseen()
        self.chance.shuffle(tiles, 0, len(tiles))
        self.house.bury(tiles)

    def promised(self) -> list[tuple[int, int]]:
        ranks = self.rules.ranks
        return [
            (symbol * ranks, (symbol + 1) * ranks)
            for symbol in range(SYMBOL_COUNT)
            for _ in range(how_many(self.owed, symbol))
        ]


def deal(rules: RoofRules, chance: Chance, log: Log, first: int) -> RoofTable:
    tiles = vector(list(range(SYMBOL_COUNT)) * rules.tiles_per_symbol)
    chance.shuffle(tiles, 0, len(tiles))
    shuffled: list[int] = list(tiles)
    house = build_house([shuffled[stack::STACKS] for stack in range(STACKS)], {})
    table = RoofTable(rules, all_in_deck(rules, rules.copies), chance, house)
    table.log = log
    table.turn = first
    table.shuffle_deck()
    table.restock()
    table.begin_turn(first)
    return table
