"""The input features of Roof's network.

They include the next player's hand, which is mostly known but not wholly. So the network must be
given sampled worlds, and its ratings averaged. Nothing here reads the order of the deck or the
buried tiles.
"""

from __future__ import annotations

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64
from typing_extensions import override

from fireside.core.play.places import DECK, DISCARDS, Card, Place, Seat, hand
from fireside.core.play.state import State
from fireside.core.play.vectors import Numbers
from fireside.games.roof.bot.appraisal import HIGHEST, Appraisal
from fireside.games.roof.bot.chains import Chains
from fireside.games.roof.bot.lines import LineFeatures
from fireside.games.roof.components.board import (
    CARRYING,
    DISCARDING,
    DRAWING,
    EARNING,
    KEEPING,
    MARKET,
    MAY_CHAIN,
    MAY_PLAY,
    TRIMMING,
    Board,
)
from fireside.games.roof.components.cells import (
    NOWHERE,
    RING_SIZE,
    SPACES,
    STACKS,
    in_house,
    inward,
    ring_of,
)
from fireside.games.roof.components.rules import RoofRules
from fireside.games.roof.components.symbols import (
    NO_TILE,
    SYMBOLS,
    Symbol,
    Tally,
    how_many,
    one,
    size_of,
)
from fireside.games.roof.play.moves import (
    DRAW_DECK,
    END,
    KEEP,
    RoofMove,
    RoofMoves,
)
from fireside.games.roof.play.rehearsal import UNKNOWN, rehearsal_of
from fireside.games.roof.play.turn import RoofState
from fireside.hooks.network_strategy import NetworkStrategy
from fireside.hooks.strategy import Weights
from fireside.neural.features import Feature, Features

RANKS: Final = 6
LOWEST: Final = 0
TOP: Final = 5
FIRST_RING: Final = SPACES[:RING_SIZE]


class PileFeatures:
    """How many cards of each value lie in one place."""

    def __init__(self, features: Features, most: i64) -> None:
        self.features = features
        self.size = features.numeric(most)
        self.ranks = vec[Feature](
            [features.numeric(min(most, 6 if n > 1 else 12)) for n in range(RANKS)]
        )

    def encode(self, board: Board, place: Place) -> None:
        cards = board.cards
        self.features.put(self.size, cards.sizes[place])
        for rank in range(RANKS):
            copies: i64 = 0
            for symbol in SYMBOLS:
                copies += cards.count(place, Card(symbol * RANKS + rank))
            self.features.put(self.ranks[rank], copies)


class HandFeatures:
    """One hand. The rules treat all symbols alike, so each is `put` to the same two features."""

    def __init__(
        self, features: Features, rules: RoofRules, moves: RoofMoves, weights: Weights
    ) -> None:
        self.features = features
        self.appraisal = Appraisal(rules, weights)
        self.chains = Chains(self.appraisal, moves, weights)
        self.lines = LineFeatures(features, self.appraisal, self.chains)
        self.pile = PileFeatures(features, 11)
        # Each packs three small counts. `sets`: a symbol's cards kept, held and still to be drawn.
        # `fit`: its best card held, and its tiles on the stacks and in the first ring.
        self.sets = features.categorical(9 * 4 * 3)
        self.fit = features.categorical(4 * 3 * 3)

    def encode(self, board: Board, seat: Seat, allowance: i64, symbols: Symbols) -> None:
        appraisal, features = self.appraisal, self.features
        self.lines.encode(board, allowance)
        self.pile.encode(board, hand(seat))
        for symbol in SYMBOLS:
            held = min(3, how_many(appraisal.held, symbol))
            loose = min(2, (how_many(symbols.loose, symbol) + 1) // 2)
            features.put(
                self.sets, (min(8, how_many(appraisal.kept, symbol)) * 4 + held) * 3 + loose
            )
            best = (appraisal.rules.value[appraisal.highest[symbol]] + 1) // 2 * i64(held > 0)
            tops = min(2, how_many(symbols.tops, symbol))
            features.put(self.fit, (best * 3 + tops) * 3 + min(2, how_many(symbols.ring, symbol)))


class Symbols:
    """The symbols that can still be drawn, that top the stacks, and that lie next to them."""

    def __init__(self) -> None:
        self.loose: Tally = 0
        self.tops: Tally = 0
        self.ring: Tally = 0


class RoofNetworkStrategy(NetworkStrategy):
    def __init__(self, rules: RoofRules, moves: RoofMoves, weights: Weights) -> None:
        super().__init__(weights)
        self.rules = rules
        self.moves = moves
        features = self.features
        self.players = features.numeric(5, 2)
        self.step = features.categorical(4 * (TRIMMING + 1))
        self.allowance = features.numeric(7)
        self.last_turn = features.categorical(2)
        self.idle_turns = features.numeric(10)
        self.own = HandFeatures(features, rules, moves, weights)
        self.next = HandFeatures(features, rules, moves, weights)
        self.market = PileFeatures(features, 4)
        self.deck = PileFeatures(features, 24)
        self.discards = PileFeatures(features, 24)
        self.supply = features.numeric(48)
        self.height = features.numeric(9)
        self.ring = features.numeric(5, 1)
        self.free_spaces = features.numeric(RING_SIZE)
        self.lead = features.numeric(70, -70)
        self.best_rival_over_next = features.numeric(20, -20)
        self.best_rival_over_mean = features.numeric(20, -20)
        self.chain_gain = features.numeric(30)
        self.chain_length = features.numeric(6)
        self.chain_end = features.categorical(4)
        self._symbols = Symbols()
        self._few = Numbers()

    @override
    def weigh(self, state: State) -> None:
        board = cast(RoofState, state)
        if board.phase not in (DISCARDING, KEEPING, TRIMMING):
            self.rate_each(board, self._without_stalling(board))
            return
        # Of a symbol's cards, it is best to keep the highest and discard the lowest.
        appraisal, payments = self.own.appraisal, self._few
        appraisal.read(board, board.turn)
        due = appraisal.held if board.phase == TRIMMING else board.owed
        is_forced = board.phase != TRIMMING and board.discards_left in (0, size_of(due))
        payments.size = 0
        for symbol in SYMBOLS:
            if how_many(due, symbol) and not (is_forced and payments.size):
                keep = self.moves.first_keep + appraisal.highest[symbol]
                discard = self.moves.first_discard + appraisal.lowest[symbol]
                payments.add(keep if board.phase == KEEPING else discard)
        self.rate_each(board, payments)

    def _without_stalling(self, board: RoofState) -> Numbers:
        """The legal moves, without ending the turn if a long-idle table has a line to play.

        A line opens the House to the next player, so a table of networks would otherwise wait for
        ever.
        """
        legal = self.legal(board)
        if (
            board.phase != MAY_PLAY
            or legal.size == 1
            or 2 * board.idle_turns < board.rules.idle_limit
        ):
            return legal
        self._few.size = 0
        for move in legal.to_vec():
            if self.moves.all[move].verb != END:
                self._few.add(move)
        return self._few

    @override
    def is_end_near(self, state: State) -> bool:
        return cast(RoofState, state).last_turn

    @override
    def encode_move(self, state: State, move: i64) -> i64:
        features, made, seat = self.features, self.moves.all[move], state.turn
        board = self._after(cast(RoofState, state), made)
        step = 4 * board.phase + 2 * i64(made.verb == DRAW_DECK)
        features.put(self.players, board.players)
        features.put(self.step, step + i64(board.phase == EARNING and board.line_has_house_tile()))
        features.put(self.allowance, board.allowance * i64(board.phase == DRAWING))
        features.put(self.last_turn, i64(board.last_turn))
        features.put(self.idle_turns, board.idle_turns // board.players)
        self._encode_board(board)
        limit, rival = self.rules.market_limit, board.next_seat(seat)
        self.own.appraisal.read(board, seat)
        self.own.encode(
            board, seat, board.allowance if board.phase == DRAWING else limit, self._symbols
        )
        self.next.appraisal.read(board, rival)
        self.next.encode(board, rival, limit, self._symbols)
        self._encode_chain(board)
        return self._encode_leads(board, seat)

    def _encode_board(self, board: RoofState) -> None:
        features, house, symbols = self.features, board.house, self._symbols
        self.market.encode(board, MARKET)
        self.deck.encode(board, DECK)
        self.discards.encode(board, DISCARDS)
        features.put(self.supply, board.cards.sizes[DECK] + board.cards.sizes[DISCARDS])
        for stack in STACKS:
            features.put(self.height, house.height(stack))
        ring = house.open_ring()
        features.put(self.ring, ring_of(ring[0]))
        features.put(self.free_spaces, RING_SIZE - size_of(house.tiles_on(ring)))
        symbols.loose = board.tally(DECK) + board.tally(DISCARDS) + board.tally(MARKET)
        symbols.tops = house.tiles_on(STACKS)
        symbols.ring = house.tiles_on(FIRST_RING)

    def _encode_chain(self, board: RoofState) -> None:
        """Features of the chain that can follow this turn's line, or its carry."""
        appraisal, house, gain = self.own.appraisal, board.house, 0.0
        used: Tally = 0
        end: i64 = 0
        if board.phase == MAY_CHAIN:
            cell, heading = board.carried, inward(board.carried)
            while cell != NOWHERE and how_many(appraisal.held - used, house.tiles[cell]):
                used += one(house.tiles[cell])
                end |= i64(in_house(cell))
                cell = house.next_in_line(cell, heading)
            end += 2 * i64(cell != NOWHERE and house.tiles[cell] == UNKNOWN)
            gain = appraisal.gain(used, 0) if size_of(used) > self.rules.shortest_line else 0.0
        elif board.phase in (CARRYING, EARNING):
            gain = self.own.chains.best(board, self.moves.all[board.line], 0)
        self.features.put(self.chain_gain, i64(gain))
        self.features.put(self.chain_length, size_of(used))
        self.features.put(self.chain_end, end)

    def _encode_leads(self, board: RoofState, seat: Seat) -> i64:
        own, rival = board.score(seat), board.next_seat(seat)
        best = total = following = board.score(rival)
        while (rival := board.next_seat(rival)) != seat:
            score = board.score(rival)
            best, total = max(best, score), total + score
        self.features.put(self.lead, own - best)
        # With one rival these would say nothing new.
        self.features.put(self.best_rival_over_next, (best - following) // 2)
        self.features.put(self.best_rival_over_mean, (best - total // (board.players - 1)) // 2)
        return own - best

    # --- The state that a move is rated by ---

    def _after(self, before: RoofState, move: RoofMove) -> RoofState:
        """The move is made, and any line that it begins or pays toward is paid for in full."""
        board = rehearsal_of(before)
        # All keeps are rated alike, as keeping the highest cards that the line is owed.
        if move.verb != KEEP:
            board.apply(move.index)
        if board.phase == DISCARDING:
            self.own.appraisal.read(before, before.turn)
        while board.phase == DISCARDING:
            card = self._held(board, self._cheapest(board.owed), LOWEST)
            board.apply(self.moves.first_discard + card)
        if board.phase == KEEPING:
            for symbol in SYMBOLS:
                for _ in range(how_many(board.owed, symbol)):
                    board.apply(self.moves.first_keep + self._held(board, symbol, TOP))
        return board

    def _cheapest(self, owed: Tally) -> Symbol:
        cheapest, least = NO_TILE, HIGHEST
        for symbol in SYMBOLS:
            if how_many(owed, symbol):
                worth = self.own.appraisal.worth(symbol, how_many(owed, symbol) - 1)
                if worth < least:
                    cheapest, least = symbol, worth
        return cheapest

    def _held(self, board: RoofState, symbol: Symbol, rank: i64) -> Card:
        """The mover's card of a symbol that is nearest to a rank, `LOWEST` or `TOP`."""
        cards, way = self.rules.cards_of[symbol], -1 if rank == TOP else 1
        while not board.cards.count(hand(board.turn), cards[rank]):
            rank += way
        return cards[rank]
