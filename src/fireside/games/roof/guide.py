"""What the browser's table needs, beyond the view, to offer Roof's moves without a rule."""

from fireside.core.box import Json
from fireside.core.log import hand
from fireside.core.observation import Observation
from fireside.games.roof import play
from fireside.games.roof.board import (
    CELL_NAMES,
    CELLS,
    HOUSE_END,
    HOUSE_START,
    NO_TILE,
    RING_SIZE,
    STACKS,
    SYMBOL_COUNT,
    cell_at,
    step_of,
    track_of,
)
from fireside.games.roof.play import MARKET, RoofTable
from fireside.games.roof.refusals import why_not
from fireside.games.roof.rules import DRAW_DECK, LINE, RoofMove
from fireside.games.roof.tally import how_many


def guide(observation: Observation) -> Json:
    """Reasons and suggested cards for the seat to act.

    `refusals` is by move for draws, and by cell for tiles. `lines` has each playable line with
    the cards to pay for it, best first. `owed` is the cards to give up now, if any must be.
    """
    table = observation._table
    assert isinstance(table, RoofTable)
    rules = table.rules
    legal = [rules.plays[move.index] for move in observation.legal_moves()]
    offered = {move.index for move in legal}
    draws = [DRAW_DECK, *(rules.first_draw + card for card in table.cards.sorted_at(MARKET))]
    refusals = {
        rules.moves[index].text: why_not(table, rules.plays[index])
        for index in draws
        if index not in offered
    }
    lines: list[Json] = []
    owed: Json | None = None
    if table.phase in (play.MAY_PLAY, play.MAY_CHAIN):
        playable = [move for move in legal if move.verb == LINE]
        refusals |= _idle_tiles(table, playable)
        held = _by_symbol(table)
        for line in playable:
            payment = _payment(table, held, table.tiles_in(line), rules.line_discards)
            lines.append({"move": line.text, **payment})
        lines.sort(key=lambda line: (-line["points"], -len(line["keep"])))
    elif table.phase in (play.DISCARDING, play.KEEPING):
        owed = _payment(table, _by_symbol(table), table.owed, table.discards_left)
    elif table.phase == play.TRIMMING:
        owed = _surplus(table)
    elif table.phase == play.CARRYING:
        refusals |= _idle_stacks(table, legal)
    return {"refusals": refusals, "lines": lines, "owed": owed}


def _by_symbol(table: RoofTable) -> list[list[int]]:
    """The hand's cards of each symbol, lowest first."""
    held: list[list[int]] = [[] for _ in range(SYMBOL_COUNT)]
    for card in table.cards.sorted_at(hand(table.turn)):
        held[table.rules.symbol[card]].append(card)
    return held


def _payment(table: RoofTable, held: list[list[int]], tiles: int, discards: int) -> Json:
    """Keep the highest cards that match the tiles, and discard the lowest.

    Sets are left out of it: counting them would tell what lies in the kept pile.
    """
    rules = table.rules
    wanted = {symbol: n for symbol in range(SYMBOL_COUNT) if (n := how_many(tiles, symbol))}
    highest = [card for symbol, n in wanted.items() for card in held[symbol][-n:]]
    highest.sort(key=lambda card: rules.value[card])
    keep = highest[discards:]
    for card in keep:
        wanted[rules.symbol[card]] -= 1
    return {
        "keep": [rules.cards[card] for card in keep],
        "discard": [rules.cards[card] for symbol, n in wanted.items() for card in held[symbol][:n]],
        "points": sum(rules.value[card] for card in keep),
    }


def _surplus(table: RoofTable) -> Json:
    rules = table.rules
    held = sorted(list(table.cards.sorted_at(hand(table.turn))), key=lambda c: rules.value[c])  # noqa: C414
    lowest = held[: len(held) - rules.hand_limit]
    return {"keep": [], "discard": [rules.cards[card] for card in lowest], "points": 0}


def _idle_tiles(table: RoofTable, playable: list[RoofMove]) -> dict[str, str]:
    """For each tile in no playable line, what is wrong with the shortest line to it."""
    tiles = table.house.tiles
    covered = {
        cell_at(line.track, step) for line in playable for step in range(line.low, line.high + 1)
    }
    reasons: dict[int, str] = {}
    for cell in range(CELLS):
        if tiles[cell] == NO_TILE or cell in covered:
            continue
        inner = cell - RING_SIZE
        if table.phase == play.MAY_PLAY and inner >= STACKS and inner in reasons:
            reasons[cell] = f"no line gets past {CELL_NAMES[inner]} to this tile"
        else:
            reasons[cell] = why_not(table, _shortest_line(table, cell))
    return {CELL_NAMES[cell]: reason for cell, reason in reasons.items()}


def _shortest_line(table: RoofTable, cell: int) -> RoofMove:
    if cell < STACKS:
        track, step = cell // 2, HOUSE_START + cell % 2
        other = HOUSE_START + HOUSE_END - step
    else:
        track, step = track_of(cell), step_of(cell)
        other = HOUSE_START if step < HOUSE_START else HOUSE_END
    if table.phase == play.MAY_CHAIN:
        arm, start = track_of(table.carried), step_of(table.carried)
        if cell == table.carried:
            other = start + 1 if start < HOUSE_START else start - 1
        elif cell in (cell_at(arm, HOUSE_START), cell_at(arm, HOUSE_END)):
            track, other = arm, start
            step = HOUSE_START if cell == cell_at(arm, HOUSE_START) else HOUSE_END
        elif cell >= STACKS and track == arm:
            other = start
    return table.rules.plays[table.rules.line(track, step, other)]


def _idle_stacks(table: RoofTable, carries: list[RoofMove]) -> dict[str, str]:
    rules, movable = table.rules, {move.stack for move in carries}
    return {
        CELL_NAMES[stack]: why_not(table, rules.plays[rules.carry(stack, carries[0].space)])
        for stack in range(STACKS)
        if stack not in movable and table.house.height(stack)
    }
