"""Rules of thumb for Roof: hold out for long lines, keep high cards, plan for chains and sets."""

from __future__ import annotations

from typing import cast

from librt.vecs import vec
from typing_extensions import override

from fireside.core.play.places import DECK, Card, Seat, hand
from fireside.core.play.state import State
from fireside.games.roof.bot.appraisal import Appraisal
from fireside.games.roof.bot.chains import Chains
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
)
from fireside.games.roof.components.cells import Cell, track_of
from fireside.games.roof.components.house import House
from fireside.games.roof.components.rules import RoofRules
from fireside.games.roof.components.symbols import (
    SYMBOL_COUNT,
    SYMBOLS,
    Symbol,
    Tally,
    how_many,
    one,
    shortfall,
    size_of,
)
from fireside.games.roof.play.moves import DRAW_DECK, END, RoofMoves
from fireside.games.roof.play.turn import RoofState
from fireside.hooks.strategy import Strategy, Weights


class RoofStrategy(Strategy):
    """The weights are explained in `weights.toml`."""

    def __init__(self, rules: RoofRules, moves: RoofMoves, weights: Weights) -> None:
        super().__init__(weights)
        self.rules = rules
        self.moves = moves
        self._appeal_of = vec[float]([0.0] * SYMBOL_COUNT)
        self.mine = Appraisal(rules, weights)
        self.chains = Chains(self.mine, moves, weights)
        self.card_value = weights["card_value"]
        self.card_set = weights["card_set"]
        self.card_fit = weights["card_fit"]
        self.card_twin = weights["card_twin"]
        self.card_first = weights["card_first"]
        self.deck_card = weights["deck_card"]
        self.second_draw = weights["second_draw"]
        self.line_cost = weights["line_cost"]
        self.card_cost = weights["card_cost"]
        self.spare_card = weights["spare_card"]
        self.patience = weights["patience"]
        self.chain_cost = weights["chain_cost"]
        self.chain_plan = weights["chain_plan"]
        self.carry_fit = weights["carry_fit"]
        self.carry_length = weights["carry_length"]
        self.carry_deep = weights["carry_deep"]
        self.goal_card = weights["goal_card"]

    @override
    def weigh(self, state: State) -> None:
        board = cast(RoofState, state)
        phase = board.phase
        if phase == MUST_END:
            self.consider(END, 0.0)
            return
        self.mine.read(board, board.turn)
        if phase in (DRAWING, EARNING):
            self._weigh_draws(board)
        elif phase in (MAY_PLAY, MAY_CHAIN):
            self._weigh_lines(board)
        elif phase == DISCARDING:
            self._weigh_discards(board)
        elif phase == KEEPING:
            self._weigh_keeps(board)
        elif phase == CARRYING:
            self._weigh_carries(board)
        else:
            self._weigh_trims(board)

    # --- Drawing ---

    def _weigh_draws(self, board: RoofState) -> None:
        value, draws = self.rules.value, self.legal(board).to_vec()
        first_draw = self.moves.first_draw
        self.mine.survey(board.house)
        unseen = self.deck_card
        for symbol in SYMBOLS:
            self._appeal_of[symbol] = self._symbol_appeal(symbol)
            unseen += self._appeal_of[symbol] / float(SYMBOL_COUNT)
        more = board.phase == DRAWING and board.draws_left > 1
        for draw in draws:
            card = Card(draw - first_draw)
            rating = unseen if draw == DRAW_DECK else self._appeal(card)
            if more:
                # A dear first card leaves less of the market for the second.
                left = board.allowance - (0 if draw == DRAW_DECK else value[card])
                second = unseen
                for other in draws:
                    card = Card(other - first_draw)
                    if other not in (draw, DRAW_DECK) and value[card] <= left:
                        second = max(second, self._appeal(card))
                rating += self.second_draw * second
            self.consider(draw, rating)

    def _appeal(self, card: Card) -> float:
        rules = self.rules
        return self.card_value * float(rules.value[card]) + self._appeal_of[rules.symbol[card]]

    def _symbol_appeal(self, symbol: Symbol) -> float:
        mine = self.mine
        twins = how_many(mine.held, symbol)
        fit = max(0.0, mine.with_another[symbol] - max(mine.ready, mine.near))
        variety = self.card_first if twins == 0 else -self.card_twin * float(twins)
        return self.card_fit * fit + self.card_set * mine.set_worth(symbol, 0) + variety

    # --- Lines ---

    def _weigh_lines(self, board: RoofState) -> None:
        mine, legal = self.mine, self.legal(board).to_vec()
        if len(legal) == 1:
            self.consider(END, 0.0)
            return
        mine.survey(board.house)
        # Whoever opens up the Yard helps the next player, but somebody has to.
        is_stalling = 2 * board.idle_turns >= self.rules.idle_limit
        self.consider(END, -100.0 if is_stalling else self.patience * mine.time * mine.near)
        spare = board.over_hand_limit()
        for index in legal:
            if index == END:
                continue
            line = self.moves.all[index]
            tiles = board.house.tiles_on(line.cells)
            length = size_of(tiles)
            cost = self.card_cost * float(length) - self.spare_card * float(min(spare, length))
            cost += self.chain_cost if board.phase == MAY_CHAIN else self.line_cost
            rating = mine.gain(tiles, 0) - mine.time * cost
            self.consider(index, rating + self.chain_plan * self.chains.best(board, line, tiles))

    def _weigh_discards(self, board: RoofState) -> None:
        """Give up the symbol whose keep is worth least, and pay with its lowest card."""
        for symbol in SYMBOLS:
            owed = how_many(board.owed, symbol)
            if owed:
                card = self.mine.lowest[symbol]
                self.consider(self.moves.first_discard + card, -self.mine.worth(symbol, owed - 1))

    def _weigh_keeps(self, board: RoofState) -> None:
        for symbol in SYMBOLS:
            if how_many(board.owed, symbol):
                # The order of keeps makes no difference, so there is nothing to search.
                self.consider(self.moves.first_keep + self.mine.highest[symbol], 0.0)
                return

    def _weigh_carries(self, board: RoofState) -> None:
        house = board.house
        for index in self.legal(board).to_vec():
            stack, space = self.moves.all[index].start, self.moves.all[index].end
            rating = self.chains.after(house, stack, space, 0)
            rating += self.carry_deep * float(house.depths[stack])
            row = known_row(house, stack, space)
            matched = size_of(row - shortfall(row, self.mine.held))
            fit = self.carry_fit * float(matched) + self.carry_length * float(size_of(row))
            self.consider(index, rating + fit)

    def _weigh_trims(self, board: RoofState) -> None:
        mine = self.mine
        mine.survey(board.house)
        for symbol in SYMBOLS:
            held = how_many(mine.held, symbol)
            if held:
                loss = self.card_value * mine.worth(symbol, held - 1)
                loss += self.card_first if held == 1 else -self.card_twin * float(held - 1)
                if held <= how_many(mine.goal, symbol):
                    loss += self.goal_card
                self.consider(self.moves.first_discard + mine.lowest[symbol], -loss)

    # --- Judging a state ---

    @override
    def add_outlook_terms(self, state: State, seat: Seat) -> None:
        board, mine, rules = cast(RoofState, state), self.mine, self.rules
        mine.read(board, seat)
        mine.survey(board.house)
        sets = variety = 0.0
        for symbol in SYMBOLS:
            sets += mine.set_worth(symbol, 0)
            variety += 1.0 if how_many(mine.held, symbol) else 0.0
        early, value = mine.time, float(board.cards.total(hand(seat), rules.value))
        self.add_term("outlook_hand_size_early", early * float(board.cards.sizes[hand(seat)]))
        self.add_term("outlook_hand_value_early", early * value)
        self.add_term("outlook_hand_value", value)
        self.add_term("outlook_variety_early", early * variety)
        self.add_term("outlook_sets_early", early * sets)
        self.add_term("outlook_sets", sets)
        self.add_term("outlook_ready_line", mine.ready)
        self.add_term("outlook_near_line", mine.near)
        if board.cards.sizes[DECK] > rules.draws:
            self.add_term("outlook_line_with_a_turn_left", max(mine.ready, mine.near))
        if board.turn == seat:
            self.add_term("outlook_on_turn", 1.0)
            self.add_term("outlook_on_turn_early", early)
            self.add_term("outlook_ready_line_on_turn", mine.ready)
            self.add_term("outlook_near_line_on_turn", mine.near)
            self.add_term("outlook_market_on_turn", float(board.cards.total(MARKET, rules.value)))


def known_row(house: House, stack: Cell, space: Cell) -> Tally:
    """The tiles that are sure to be in line with a space, once a stack's top is carried there."""
    cells = track_of(space).cells
    return house.tiles_on(cells) + (0 if stack in cells else one(house.tiles[stack]))
