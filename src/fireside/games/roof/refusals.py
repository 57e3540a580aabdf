"""Which of Roof's rules forbids a move. The table here holds only what the mover can see."""

from fireside.core.log import DECK, hand
from fireside.core.narration import counted, listed
from fireside.games.roof import play
from fireside.games.roof.board import (
    CELL_NAMES,
    HOUSE_START,
    NO_TILE,
    STACKS,
    SYMBOLS,
    cell_at,
    ring_of,
    step_of,
    track_of,
)
from fireside.games.roof.play import MARKET, RoofTable
from fireside.games.roof.rules import CARRY, DISCARD, DRAW_DECK, DRAW_MARKET, KEEP, LINE, RoofMove
from fireside.games.roof.tally import how_many


def why_not(table: RoofTable, move: RoofMove) -> str:
    phase = table.phase
    if move.verb in (DRAW_DECK, DRAW_MARKET) and phase in (play.DRAWING, play.EARNING):
        return _draw(table, move)
    if move.verb == LINE and phase in (play.MAY_PLAY, play.MAY_CHAIN):
        return _line(table, move)
    if move.verb == CARRY and phase == play.CARRYING:
        return _carry(table, move)
    if (move.verb, phase) in (
        (DISCARD, play.DISCARDING),
        (DISCARD, play.TRIMMING),
        (KEEP, play.KEEPING),
    ):
        return _card(table, move.card)
    return _out_of_order(table, move)


def _out_of_order(table: RoofTable, move: RoofMove) -> str:
    match table.phase:
        case play.DRAWING:
            return f"a turn begins with drawing: take {counted(table.draws_left, 'card')} first"
        case play.DISCARDING:
            return f"first discard {table.discards_left} of the line's cards"
        case play.KEEPING:
            return "first keep the rest of the line's cards"
        case play.EARNING:
            return "first draw the card that your chain earned"
        case play.CARRYING:
            return "first carry one of the line's House tiles to the Yard"
        case play.TRIMMING:
            return f"first discard down to {counted(table.rules.hand_limit, 'card')}"
        case play.MUST_END:
            return "that chain had no House tile, so all that is left is to end the turn"
    if move.verb == CARRY:
        return "a tile is carried only after a line"
    if move.verb == DISCARD:
        return "cards are discarded for a line, or over the hand limit once the turn is ended"
    if move.verb == KEEP:
        return "cards are kept only from a line"
    return "you have no draws left this turn"


def _draw(table: RoofTable, move: RoofMove) -> str:
    rules = table.rules
    if move.verb == DRAW_DECK and table.cards.sizes[DECK] == 0:
        return "the deck is empty"
    if move.verb == DRAW_MARKET and not table.cards.count(MARKET, move.card):
        return f"{rules.cards[move.card]} is not in the market"
    if table.source == (MARKET if move.verb == DRAW_DECK else DECK):
        source = "market" if table.source == MARKET else "deck"
        return f"a turn's draws all come from one place, and you chose the {source}"
    total = rules.market_limit - table.allowance + rules.value[move.card]
    return f"cards from the market may total {rules.market_limit} at most, and that makes {total}"


def _line(table: RoofTable, line: RoofMove) -> str:
    tiles = table.house.tiles
    cells = [cell_at(line.track, step) for step in range(line.low, line.high + 1)]
    for cell in cells:
        if tiles[cell] != NO_TILE:
            continue
        if cell >= STACKS or cell in (cells[0], cells[-1]):
            return f"there is no tile on {CELL_NAMES[cell]}"
        if not table.rules.cross_gaps:
            return f"a line cannot cross the emptied stack on {CELL_NAMES[cell]}"
    if table.phase == play.MAY_CHAIN:
        start = step_of(table.carried)
        outer_end = line.low if start < HOUSE_START else line.high
        if line.track != track_of(table.carried) or outer_end != start:
            return (
                f"a chain starts at the tile just carried, on {CELL_NAMES[table.carried]}, "
                "and runs toward the House"
            )
    elif not table.stacks_in(line):
        return "a turn's first line must include a tile in the House"
    if sum(tiles[cell] != NO_TILE for cell in cells) < table.rules.shortest_line:
        return f"a line needs at least {table.rules.shortest_line} tiles"
    wanted, held = table.tiles_in(line), table.tally(hand(table.turn))
    short = [(how_many(wanted, s) - how_many(held, s), name) for s, name in enumerate(SYMBOLS)]
    lacking = listed(f"{copies} {name}" for copies, name in short if copies > 0)
    return f"a line needs a matching card for each tile, and you are short of {lacking}"


def _card(table: RoofTable, card: int) -> str:
    name = table.rules.cards[card]
    if not table.cards.count(hand(table.turn), card):
        return f"you do not hold {name}"
    return f"{name} matches none of the line's remaining tiles"


def _carry(table: RoofTable, move: RoofMove) -> str:
    if not table.stacks_in(table.rules.plays[table.line]) >> move.stack & 1:
        return f"the tile must be one of your line's, and {CELL_NAMES[move.stack]} is not"
    if table.house.tiles[move.space] != NO_TILE:
        return f"there is already a tile on {CELL_NAMES[move.space]}"
    return f"ring {ring_of(table.house.open_ring())} must be full before a tile goes further out"
