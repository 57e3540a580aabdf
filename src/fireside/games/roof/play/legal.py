"""When each of Roof's moves may be made."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from fireside.core.i18n import tr_noop
from fireside.core.play.moves import Obstacle
from fireside.core.play.places import DECK, Card, hand
from fireside.core.play.vectors import Numbers, lowest_bit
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
    OVER,
    TRIMMING,
    Board,
)
from fireside.games.roof.components.cells import NOWHERE, TRACKS, Cell, Heading, in_house, inward
from fireside.games.roof.components.symbols import (
    NO_TILE,
    SYMBOLS,
    Symbol,
    Tally,
    how_many,
    one,
    shortfall,
    size_of,
)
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

# --- The order of a turn ---

_VERBS_IN: Final = {
    DRAWING: [DRAW_DECK, DRAW_MARKET],
    MAY_PLAY: [LINE, END],
    DISCARDING: [DISCARD],
    KEEPING: [KEEP],
    EARNING: [DRAW_DECK, DRAW_MARKET],
    CARRYING: [CARRY],
    MAY_CHAIN: [LINE, END],
    MUST_END: [END],
    TRIMMING: [DISCARD],
}
# Against any other verb: the step that is unfinished or, between steps, when that verb is due.
_UNFINISHED: Final = {
    # Translators: {draws_left} is "a card" or "2 cards".
    DRAWING: Obstacle(tr_noop("a turn begins with drawing: take {draws_left} first")),
    # Translators: {discards_left} is a bare number.
    DISCARDING: Obstacle(tr_noop("first discard {discards_left} of the line's cards")),
    KEEPING: Obstacle(tr_noop("first keep the rest of the line's cards")),
    EARNING: Obstacle(tr_noop("first draw the card that your chain earned")),
    CARRYING: Obstacle(tr_noop("first carry one of the line's House tiles to the Yard")),
    MUST_END: Obstacle(
        tr_noop("that chain had no House tile, so all that is left is to end the turn")
    ),
    TRIMMING: Obstacle(tr_noop("first discard down to the hand limit of {hand_limit}")),
}
NO_DRAWS_LEFT: Final = Obstacle(tr_noop("you have no draws left this turn"))
_UNTIMELY: Final = {
    DRAW_DECK: NO_DRAWS_LEFT,
    DRAW_MARKET: NO_DRAWS_LEFT,
    DISCARD: Obstacle(
        tr_noop("you discard only for a line, or if you end your turn over the hand limit")
    ),
    KEEP: Obstacle(tr_noop("cards are kept only from a line")),
    CARRY: Obstacle(tr_noop("a tile is carried only after a line")),
}


def obstacle(board: Board, moves: RoofMoves, move: RoofMove) -> Obstacle | None:
    verb = move.verb
    if verb not in _VERBS_IN[board.phase]:
        return _UNFINISHED.get(board.phase) or _UNTIMELY[verb]
    if verb == DRAW_DECK:
        return _deck_obstacle(board)
    if verb == DRAW_MARKET:
        return (
            _market_obstacle(board, move.card)
            if board.cards.count(MARKET, move.card)
            else NOT_IN_MARKET
        )
    if verb in (DISCARD, KEEP):
        held = board.cards.count(hand(board.turn), move.card)
        return _payment_obstacle(board, move.card) if held else NOT_HELD
    if verb == LINE:
        return _line_obstacle(board, move)
    return _carry_obstacle(board, moves.all[board.line], move) if verb == CARRY else None


def add_legal(board: Board, moves: RoofMoves, legal: Numbers) -> None:
    """The same for all moves at once. It tries only those that have a chance."""
    phase = board.phase
    if phase in (DRAWING, EARNING):
        _add_draws(board, moves, legal)
    elif phase in (DISCARDING, KEEPING, TRIMMING):
        _add_payments(board, moves.first_keep if phase == KEEPING else moves.first_discard, legal)
    elif phase == CARRYING:
        add_carries(board, moves, moves.all[board.line], legal)
    elif phase != OVER:
        if phase != MUST_END:
            _add_lines(board, moves, legal)
        legal.add(END)


# --- Drawing ---

DECK_EMPTY: Final = Obstacle(tr_noop("the deck is empty"))
NOT_IN_MARKET: Final = Obstacle(tr_noop("{card} is not in the market"))
CHOSE_DECK: Final = Obstacle(
    tr_noop("a turn's draws all come from one place, and you chose the deck")
)
CHOSE_MARKET: Final = Obstacle(
    tr_noop("a turn's draws all come from one place, and you chose the market")
)
TOO_DEAR: Final = Obstacle(
    tr_noop(
        "your market cards may add up to {market_limit} at most, and this would make {market_total}"
    )
)


def _deck_obstacle(board: Board) -> Obstacle | None:
    if board.cards.sizes[DECK] == 0:
        return DECK_EMPTY
    return CHOSE_MARKET if board.source == MARKET else None


def _market_obstacle(board: Board, card: Card) -> Obstacle | None:
    if board.source == DECK:
        return CHOSE_DECK
    return TOO_DEAR if board.rules.value[card] > _dearest(board) else None


def _dearest(board: Board) -> i64:
    """The card that a chain earns may be of any value. The last card has the highest."""
    return board.allowance if board.phase == DRAWING else board.rules.value[-1]


def _add_draws(board: Board, moves: RoofMoves, legal: Numbers) -> None:
    if _deck_obstacle(board) is None:
        legal.add(DRAW_DECK)
    if board.source != DECK:
        # As `Cards.add_moves`, for those that are cheap enough.
        cards, dearest, first_move = board.cards, _dearest(board), moves.first_draw
        items, size, card = legal.make_room(cards.kinds), legal.size, i64(0)
        start = MARKET * cards.kinds
        for value in board.rules.value:
            items[size] = first_move + card
            size += i64(cards.counts[start + card] > 0) & i64(value <= dearest)
            card += 1
        legal.size = size


def can_draw(board: Board) -> bool:
    return _deck_obstacle(board) is None or any(
        board.cards.count(MARKET, card) > 0 and _market_obstacle(board, card) is None
        for card in board.rules.cards
    )


# --- Lines and chains ---

NO_TILE_THERE: Final = Obstacle(
    "there is no tile on {hole}", tr_noop("a line cannot cross an empty space")
)
GAP: Final = Obstacle(
    "a line cannot cross the emptied stack on {hole}",
    tr_noop("a line cannot cross an emptied stack"),
)
NOT_A_CHAIN: Final = Obstacle(
    "a chain starts at the tile just carried, on {carried}, and runs toward the House",
    tr_noop("a chain starts at the tile just carried, and runs toward the House"),
)
MISSES_HOUSE: Final = Obstacle(tr_noop("a turn's first line must include a tile in the House"))
# Translators: {shortest_line} is such as "3 tiles".
TOO_SHORT: Final = Obstacle(tr_noop("a line needs at least {shortest_line}"))
UNMATCHED: Final = Obstacle(
    # Translators: {shortfall} is a list of symbols, such as "drop ×1 and wheel ×2".
    tr_noop("a line needs a matching card for each tile, and you are short of {shortfall}")
)


def _line_obstacle(board: Board, line: RoofMove) -> Obstacle | None:
    hole = hole_in(board, line)
    if hole != NOWHERE:
        return GAP if in_house(hole) and hole not in (line.start, line.end) else NO_TILE_THERE
    if board.phase == MAY_CHAIN:
        if not line.runs_inward_from(board.carried):
            return NOT_A_CHAIN
    elif not board.house.any_tile_on(line.stacks):
        return MISSES_HOUSE
    tiles = board.house.tiles_on(line.cells)
    if size_of(tiles) < board.rules.shortest_line:
        return TOO_SHORT
    return UNMATCHED if shortfall(tiles, board.tally(hand(board.turn))) else None


def hole_in(board: Board, line: RoofMove) -> Cell:
    """The first cell that needs a tile for this to be a line, and has none. Or NOWHERE."""
    for cell in line.cells:
        is_end = cell in (line.start, line.end)
        if board.house.tiles[cell] == NO_TILE and (is_end or not board.house.is_skipped(cell)):
            return cell
    return NOWHERE


def _add_lines(board: Board, moves: RoofMoves, legal: Numbers) -> None:
    held = board.tally(hand(board.turn))
    if board.phase == MAY_CHAIN:
        _add_walk(board, moves, held, board.carried, inward(board.carried), legal)
        return
    tiles = board.house.tiles
    for track in TRACKS:
        for start in track.starts:
            matched = tiles[start] != NO_TILE and how_many(held, tiles[start]) > 0
            reaches = matched and _add_walk(board, moves, held, start, track.forward, legal)
            # What stops a line from here short of the House stops those from further out too.
            if not reaches and not in_house(start):
                break


def _add_walk(
    board: Board, moves: RoofMoves, held: Tally, start: Cell, heading: Heading, legal: Numbers
) -> bool:
    """Add each line that the hand can match from one tile, and say if any got to the House."""
    house, cell, may_stop = board.house, start, board.phase == MAY_CHAIN
    length: i64 = 0
    while cell != NOWHERE and how_many(held, house.tiles[cell]):
        held -= one(house.tiles[cell])
        length += 1
        may_stop = may_stop or in_house(cell)
        if may_stop and length >= board.rules.shortest_line:
            legal.add(moves.line(start, cell))
        cell = house.next_in_line(cell, heading)
    return may_stop


# --- Discarding and keeping ---

NOT_HELD: Final = Obstacle(tr_noop("you do not hold {card}"))
NOT_OWED: Final = Obstacle(tr_noop("{card} matches none of the line's remaining tiles"))


def _may_pay(board: Board, symbol: Symbol) -> bool:
    """Over the hand limit, any card will do."""
    return board.phase == TRIMMING or how_many(board.owed, symbol) > 0


def _payment_obstacle(board: Board, card: Card) -> Obstacle | None:
    return None if _may_pay(board, board.rules.symbol[card]) else NOT_OWED


def _add_payments(board: Board, first_move: i64, legal: Numbers) -> None:
    ranks, place = board.rules.ranks, hand(board.turn)
    # A bit for each symbol, since a test of each in turn would be a toss-up.
    symbols: i64 = 0
    for symbol in SYMBOLS:
        symbols |= i64(_may_pay(board, symbol)) << symbol
    while symbols:
        first = lowest_bit(symbols) * ranks
        board.cards.add_moves(place, first, first + ranks, first_move, legal)
        symbols &= symbols - 1


# --- Carrying ---

NOT_IN_LINE: Final = Obstacle(
    "the tile must be one of your line's, and {start} is not",
    tr_noop("the tile must be one of your line's"),
)
SPACE_TAKEN: Final = Obstacle(
    "there is already a tile on {end}", tr_noop("there is already a tile there")
)
RING_UNFILLED: Final = Obstacle(
    "ring {open_ring} must be full before a tile goes further out",
    tr_noop("the spaces nearer the House must be filled first"),
)


def _carry_obstacle(board: Board, line: RoofMove, carry: RoofMove) -> Obstacle | None:
    tiles = board.house.tiles
    if carry.start not in line.stacks or tiles[carry.start] == NO_TILE:
        return NOT_IN_LINE
    if tiles[carry.end] != NO_TILE:
        return SPACE_TAKEN
    return None if carry.end in board.house.open_ring() else RING_UNFILLED


def add_carries(board: Board, moves: RoofMoves, line: RoofMove, legal: Numbers) -> None:
    """The carries that a line leads to."""
    tiles, ring = board.house.tiles, board.house.open_ring()
    for stack in line.stacks:
        if tiles[stack] != NO_TILE:
            for space in ring:
                if tiles[space] == NO_TILE:
                    legal.add(moves.carry(stack, space))
