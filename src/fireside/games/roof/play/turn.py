"""What happens in a game of Roof: the deal, the steps of a turn, the deck and the end."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64
from typing_extensions import override

from fireside.core.chance import Chance
from fireside.core.ending import Ending
from fireside.core.play.cards import Cards, all_in_deck
from fireside.core.play.log import Log
from fireside.core.play.moves import Obstacle
from fireside.core.play.places import DECK, DISCARDS, NO_PLACE, Card, Place, Seat, hand, kept
from fireside.core.play.vectors import Numbers, vector
from fireside.games.roof.components.board import (
    CARRYING,
    DISCARDING,
    DRAWING,
    EARNING,
    KEEPING,
    MARKET,
    MAY_CHAIN,
    MAY_PLAY,
    MUST_END,
    NO_LINE,
    OVER,
    TRIMMING,
    Board,
)
from fireside.games.roof.components.cells import NOWHERE, STACK_COUNT, Cell
from fireside.games.roof.components.house import House, build_house
from fireside.games.roof.components.rules import RoofRules
from fireside.games.roof.components.symbols import NO_TILE, SYMBOL_COUNT, spelled_out
from fireside.games.roof.play import events
from fireside.games.roof.play.legal import add_legal, can_draw, obstacle
from fireside.games.roof.play.moves import (
    CARRY,
    DISCARD,
    DRAW_DECK,
    DRAW_MARKET,
    END,
    KEEP,
    LINE,
    RoofMove,
    RoofMoves,
)


def deal(rules: RoofRules, moves: RoofMoves, chance: Chance, log: Log, first: Seat) -> RoofState:
    tiles = vector(list(range(SYMBOL_COUNT)) * rules.tiles_per_symbol)
    chance.shuffle(tiles, 0, len(tiles))
    shuffled: list[int] = list(tiles)
    stacks = [shuffled[stack::STACK_COUNT] for stack in range(STACK_COUNT)]
    house = build_house(stacks, {}, rules.cross_gaps)
    state = RoofState(rules, moves, all_in_deck(rules, rules.copies), chance, house)
    state.log = log
    state.turn = state.to_act = first
    state.shuffle_deck()
    state.restock()
    state.begin_turn(first)
    return state


class RoofState(Board):
    def __init__(
        self, rules: RoofRules, moves: RoofMoves, cards: Cards, chance: Chance, house: House
    ) -> None:
        super().__init__(rules, cards, chance, house)
        self.moves: Final = moves

    @override
    def copy(self) -> RoofState:
        cards, house = self.cards.copy(), self.house.copy()
        twin = RoofState(self.rules, self.moves, cards, self.chance.copy(), house)
        self.copy_board_to(twin)
        return twin

    @override
    def obstacle(self, index: i64) -> Obstacle | None:
        return obstacle(self, self.moves, self.moves.all[index])

    @override
    def add_legal(self, legal: Numbers) -> None:
        add_legal(self, self.moves, legal)

    @override
    def apply(self, index: i64) -> None:
        move = self.moves.all[index]
        verb = move.verb
        if verb in (DRAW_DECK, DRAW_MARKET):
            self._draw(move)
        elif verb == LINE:
            self._play_line(move)
        elif verb == DISCARD and self.phase == TRIMMING:
            self._trim(move.card)
        elif verb == DISCARD:
            self._discard(move.card)
        elif verb == KEEP:
            self._keep(move.card)
        elif verb == CARRY:
            self._carry(move.start, move.end)
        elif verb == END:
            self.phase = TRIMMING
            self._continue_trimming()

    def begin_turn(self, seat: Seat) -> None:
        self.give_turn(seat)
        self.phase = DRAWING
        self.draws_left = self.rules.draws
        self.allowance = self.rules.market_limit
        self.source = NO_PLACE
        self.line, self.carried = NO_LINE, NOWHERE
        self._continue_drawing()

    # --- Draw, from the deck or the market ---

    def _draw(self, move: RoofMove) -> None:
        from_market, earned = move.verb == DRAW_MARKET, self.phase == EARNING
        events.DREW.tell(self, from_market, earned)
        if from_market:
            self.show(move.card, MARKET, hand(self.turn))
        else:
            self._take_from_deck()
        if from_market and not earned:
            self.allowance -= self.rules.value[move.card]
        if not earned and not self.rules.mixed_draws:
            self.source = MARKET if from_market else DECK
        self.draws_left -= 1
        self.restock()
        self._continue_drawing()

    def _take_from_deck(self) -> None:
        self.slip(self.cards.top(), DECK, hand(self.turn))

    def _can_draw(self) -> bool:
        return can_draw(self)

    def _continue_drawing(self) -> None:
        if self.draws_left:
            if self._can_draw():
                return
            events.DRAW_SKIPPED.tell(self)
        self.draws_left = self.allowance = 0
        self.source = NO_PLACE
        if self.phase == DRAWING:
            self.phase = MAY_PLAY
        else:
            self._offer_carry()

    # --- Play a line or a chain: discard some of its cards, and keep the rest ---

    def _play_line(self, line: RoofMove) -> None:
        events.PLAYED_LINE.tell(self, line, self.carried != NOWHERE, self.house)
        self.line = line.index
        self.owed = self.house.tiles_on(line.cells)
        self.discards_left = self.rules.line_discards
        self._continue_line()

    def _discard(self, card: Card) -> None:
        events.DISCARDED.tell(self, over_limit=False)
        self._pay(card, DISCARDS)
        self.discards_left -= 1
        self.restock()
        self._continue_line()

    def _keep(self, card: Card) -> None:
        events.KEPT.tell(self)
        self._pay(card, kept(self.turn))
        self._continue_line()

    def _pay(self, card: Card, place: Place) -> None:
        self.show(card, hand(self.turn), place)
        self.owed -= self.rules.as_tally[card]

    def _continue_line(self) -> None:
        if self.owed:
            self.phase = DISCARDING if self.discards_left else KEEPING
        elif self.carried == NOWHERE:
            self._offer_carry()
        else:
            self.phase = EARNING
            self.draws_left = self.rules.chain_draws
            self._continue_drawing()

    # --- Carry one of its House tiles to the Yard, from where a chain may start ---

    def line_has_house_tile(self) -> bool:
        return self.house.any_tile_on(self.moves.all[self.line].stacks)

    def _offer_carry(self) -> None:
        self.phase = CARRYING if self.line_has_house_tile() else MUST_END

    def _carry(self, stack: Cell, space: Cell) -> None:
        tiles = self.house.tiles
        events.CARRIED.tell(self, stack, space, tiles[stack])
        self.house.carry(stack, space)
        if tiles[stack] != NO_TILE:
            events.UNCOVERED.tell(self, stack, tiles[stack])
        self.carried = space
        self.phase = MAY_CHAIN

    # --- End the turn, discarding down to the hand limit ---

    def _trim(self, card: Card) -> None:
        events.DISCARDED.tell(self, over_limit=True)
        self.show(card, hand(self.turn), DISCARDS)
        self.restock()
        self._continue_trimming()

    def _continue_trimming(self) -> None:
        if self.over_hand_limit():
            return
        self.idle_turns = self.idle_turns + 1 if self.line == NO_LINE else 0
        if self.house.is_empty():
            self.finish(events.HOUSE_EMPTY)
        elif self.last_turn:
            self.finish(events.DECK_SPENT)
        elif self.idle_turns >= self.rules.idle_limit:
            self.finish(events.IDLE)
        else:
            self.begin_turn(self.next_seat(self.turn))

    # --- The deck and the end ---

    def restock(self) -> None:
        """Remake an empty deck the moment it runs out, and fill the market from it."""
        cards, rules = self.cards, self.rules
        while True:
            if cards.sizes[DECK] == 0:
                if cards.sizes[DISCARDS]:
                    self.reshuffle()
                if cards.sizes[DECK] < rules.smallest_deck and not self.last_turn:
                    self.last_turn = True
                    events.LAST_TURN.tell(self)
            if cards.sizes[DECK] == 0 or cards.sizes[MARKET] >= rules.market_size:
                return
            events.REFILLED.tell(self)
            self.show(cards.top(), DECK, MARKET)

    @override
    def finish(self, ending: Ending) -> None:
        self.phase = OVER
        super().finish(ending)

    # --- What is hidden ---

    @override
    def sort_secrets(self) -> None:
        self.house.bury(vector(sorted(list(self.house.unseen()))))  # noqa: C414

    @override
    def shuffle_secrets(self) -> None:
        self.shuffle_deck()
        tiles = self.house.unseen()
        self.chance.shuffle(tiles, 0, len(tiles))
        self.house.bury(tiles)

    @override
    def promised(self) -> list[tuple[Card, Card]]:
        ranges = [self.rules.cards_of[symbol] for symbol in spelled_out(self.owed)]
        return [(cards[0], cards[len(cards) - 1]) for cards in ranges]
