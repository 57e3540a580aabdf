"""Rules of thumb for Roof: hold out for long lines, keep high cards, plan for chains and sets."""

from typing import cast

from mypy_extensions import i64

from fireside.core.log import DECK, hand
from fireside.core.strategy import Strategy, Weights
from fireside.core.table import Table
from fireside.games.roof import play
from fireside.games.roof.appraisal import Appraisal, length_of
from fireside.games.roof.board import (
    HOUSE_START,
    NO_TILE,
    RING_SIZE,
    STACKS,
    STEPS,
    SYMBOL_COUNT,
    cell_at,
    step_of,
    track_of,
)
from fireside.games.roof.play import MARKET, RoofTable
from fireside.games.roof.rules import DRAW_DECK, END, RoofRules
from fireside.games.roof.tally import how_many, one


class RoofStrategy(Strategy):
    """The weights are explained in `weights.toml`."""

    def __init__(self, rules: RoofRules, weights: Weights) -> None:
        super().__init__(weights)
        self.rules = rules
        self.hand = Appraisal(rules, weights)
        self.card_value: float = weights["card_value"]
        self.card_set: float = weights["card_set"]
        self.card_fit: float = weights["card_fit"]
        self.card_twin: float = weights["card_twin"]
        self.card_first: float = weights["card_first"]
        self.deck_card: float = weights["deck_card"]
        self.second_draw: float = weights["second_draw"]
        self.line_cost: float = weights["line_cost"]
        self.card_cost: float = weights["card_cost"]
        self.spare_card: float = weights["spare_card"]
        self.patience: float = weights["patience"]
        self.chain_cost: float = weights["chain_cost"]
        self.chain_plan: float = weights["chain_plan"]
        self.chain_luck: float = weights["chain_luck"]
        self.carry_fit: float = weights["carry_fit"]
        self.carry_length: float = weights["carry_length"]
        self.carry_deep: float = weights["carry_deep"]
        self.goal_card: float = weights["goal_card"]

    def weigh(self, table: Table) -> None:
        roof = cast(RoofTable, table)
        phase = roof.phase
        if phase == play.MUST_END:
            self.consider(END, 0.0)
            return
        self.hand.read(roof, roof.turn)
        if phase in (play.DRAWING, play.EARNING):
            self._weigh_draws(roof)
        elif phase in (play.MAY_PLAY, play.MAY_CHAIN):
            self._weigh_lines(roof)
        elif phase == play.DISCARDING:
            self._weigh_discards(roof)
        elif phase == play.KEEPING:
            self._weigh_keeps(roof)
        elif phase == play.CARRYING:
            self._weigh_carries(roof)
        else:
            self._weigh_trims(roof)

    # --- Drawing ---

    def _weigh_draws(self, table: RoofTable) -> None:
        rules = self.rules
        self.hand.survey(table)
        unseen = self.deck_card
        for symbol in range(SYMBOL_COUNT):
            unseen += self._symbol_appeal(symbol) / float(SYMBOL_COUNT)
        moves = self.legal(table).to_vec()
        more = table.phase == play.DRAWING and table.draws_left > 1
        for move in moves:
            spent: i64 = 0
            rating = unseen
            if move != DRAW_DECK:
                spent = rules.value[move - rules.first_draw]
                rating = self._appeal(move - rules.first_draw)
            if more:
                # A dear first card leaves less of the market for the second.
                second = unseen
                for other in moves:
                    card = other - rules.first_draw
                    if other not in (move, DRAW_DECK) and (
                        spent + rules.value[card] <= table.allowance
                    ):
                        second = max(second, self._appeal(card))
                rating += self.second_draw * second
            self.consider(move, rating)

    def _appeal(self, card: i64) -> float:
        rules = self.rules
        return self.card_value * float(rules.value[card]) + self._symbol_appeal(rules.symbol[card])

    def _symbol_appeal(self, symbol: i64) -> float:
        mine = self.hand
        twins = how_many(mine.held, symbol)
        fit = max(0.0, mine.with_another[symbol] - max(mine.ready, mine.near))
        variety = self.card_first if twins == 0 else -self.card_twin * float(twins)
        return self.card_fit * fit + self.card_set * mine.set_worth(symbol, 0) + variety

    # --- Lines ---

    def _weigh_lines(self, table: RoofTable) -> None:
        mine, moves = self.hand, self.legal(table).to_vec()
        if len(moves) == 1:
            self.consider(END, 0.0)
            return
        chain = table.phase == play.MAY_CHAIN
        mine.survey(table)
        # Whoever opens up the Yard helps the next player, but somebody has to.
        restless = 2 * table.idle_turns >= self.rules.idle_limit
        self.consider(END, -100.0 if restless else self.patience * mine.time * mine.near)
        spare = max(0, table.cards.sizes[hand(table.turn)] - self.rules.hand_limit)
        for move in moves:
            if move == END:
                continue
            line = self.rules.plays[move]
            tiles, length = table.tiles_in(line), length_of(table, line)
            cost = self.card_cost * float(length) - self.spare_card * float(min(spare, length))
            cost += self.chain_cost if chain else self.line_cost
            rating = mine.gain(tiles, 0) - mine.time * cost
            self.consider(move, rating + self.chain_plan * self._best_chain(table, move, tiles))

    def _best_chain(self, table: RoofTable, move: i64, spent: i64) -> float:
        stacks, ring = table.stacks_in(self.rules.plays[move]), table.house.open_ring()
        best = 0.0
        for stack in range(STACKS):
            if stacks >> stack & 1:
                for space in range(ring, ring + RING_SIZE):
                    if table.house.tiles[space] == NO_TILE:
                        best = max(best, self._chain_after(table, stack, space, spent))
        return best

    def _chain_after(self, table: RoofTable, stack: i64, space: i64, spent: i64) -> float:
        """What a chain would be worth after this carry. The tile underneath is unknown."""
        mine, tiles = self.hand, table.house.tiles
        left = mine.held - spent
        track, step = track_of(space), step_of(space)
        way: i64 = 1 if step < HOUSE_START else -1
        tile = tiles[stack]
        used: i64 = 0
        length: i64 = 0
        luck = 0.0
        while tile != NO_TILE and how_many(used, tile) < how_many(left, tile):
            used += one(tile)
            length += 1
            step += way
            if not 0 <= step < STEPS:
                break
            if cell_at(track, step) == stack:
                luck = self.chain_luck
                break
            tile = tiles[cell_at(track, step)]
        if length < self.rules.shortest_line:
            return luck
        cost = mine.time * (self.card_cost * float(length) + self.chain_cost)
        return max(0.0, mine.gain(used, spent) - cost) + luck

    def _weigh_discards(self, table: RoofTable) -> None:
        """Give up the symbol whose keep is worth least, and pay with its lowest card."""
        for symbol in range(SYMBOL_COUNT):
            owed = how_many(table.owed, symbol)
            if owed:
                card = self.hand.lowest[symbol]
                self.consider(self.rules.first_discard + card, -self.hand.worth(symbol, owed - 1))

    def _weigh_keeps(self, table: RoofTable) -> None:
        for symbol in range(SYMBOL_COUNT):
            if how_many(table.owed, symbol):
                # The order of keeps makes no difference, so there is nothing to search.
                self.consider(self.rules.first_keep + self.hand.highest[symbol], 0.0)
                return

    def _weigh_carries(self, table: RoofTable) -> None:
        for move in self.legal(table).to_vec():
            carry = self.rules.plays[move]
            rating = self._chain_after(table, carry.stack, carry.space, 0)
            rating += self.carry_deep * float(table.house.depths[carry.stack])
            self.consider(move, rating + self._fit(table, carry.stack, carry.space))

    def _fit(self, table: RoofTable, stack: i64, space: i64) -> float:
        """How well the hand matches the row that a carry would lengthen."""
        tiles, track = table.house.tiles, track_of(space)
        left = self.hand.held
        matched: i64 = 0
        length: i64 = 0
        for step in range(STEPS):
            cell = cell_at(track, step)
            tile = tiles[stack] if cell == space else NO_TILE if cell == stack else tiles[cell]
            if tile != NO_TILE:
                length += 1
                if how_many(left, tile):
                    left -= one(tile)
                    matched += 1
        return self.carry_fit * float(matched) + self.carry_length * float(length)

    def _weigh_trims(self, table: RoofTable) -> None:
        mine = self.hand
        mine.survey(table)
        for symbol in range(SYMBOL_COUNT):
            held = how_many(mine.held, symbol)
            if held:
                loss = self.card_value * mine.worth(symbol, held - 1)
                loss += self.card_first if held == 1 else -self.card_twin * float(held - 1)
                if held <= how_many(mine.goal, symbol):
                    loss += self.goal_card
                self.consider(self.rules.first_discard + mine.lowest[symbol], -loss)

    # --- Judging a table ---

    def prospects(self, table: Table, seat: i64) -> list[float]:
        roof, mine, rules = cast(RoofTable, table), self.hand, self.rules
        mine.read(roof, seat)
        mine.survey(roof)
        value = on_offer = sets = 0.0
        for card in range(rules.kinds):
            value += float(roof.cards.count(hand(seat), card) * rules.value[card])
            on_offer += float(roof.cards.count(MARKET, card) * rules.value[card])
        variety = 0.0
        for symbol in range(SYMBOL_COUNT):
            sets += mine.set_worth(symbol, 0)
            variety += 1.0 if how_many(mine.held, symbol) else 0.0
        time, size = mine.time, float(roof.cards.sizes[hand(seat)])
        leads = 1.0 if roof.turn == seat else 0.0
        best = max(mine.ready, mine.near)
        certain_turn = 1.0 if roof.cards.sizes[DECK] > rules.draws else 0.0
        return [
            time * size,
            time * value,
            value,
            time * variety,
            time * sets,
            sets,
            mine.ready,
            mine.near,
            best * certain_turn,
            leads,
            leads * time,
            leads * mine.ready,
            leads * mine.near,
            leads * on_offer,
        ]
