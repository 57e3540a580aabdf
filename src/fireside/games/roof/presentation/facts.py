"""The facts about a gesture in Roof, as numbers. `reasons.py` has their words."""

from collections.abc import Iterator

from fireside.core.play.cards import Cards
from fireside.core.play.places import DECK, Card, Seat, hand, kept
from fireside.games.roof.components.board import (
    DRAWING,
    MARKET,
    MAY_CHAIN,
    MAY_PLAY,
    TRIMMING,
)
from fireside.games.roof.components.cells import NOWHERE, TRACKS, Cell, in_house
from fireside.games.roof.components.house import House
from fireside.games.roof.components.symbols import (
    NO_TILE,
    SYMBOLS,
    Tally,
    how_many,
    one,
    shortfall,
    size_of,
)
from fireside.games.roof.play.moves import CARRY, DISCARD, DRAW_MARKET, END, KEEP, LINE, RoofMove
from fireside.games.roof.play.turn import RoofState
from fireside.games.roof.presentation.payments import by_symbol
from fireside.hooks.reasons import NOTHING, Gesture, Playout, Values

# --- What is certain ---


def certain(state: RoofState, gesture: Gesture, known: Cards) -> Values:
    moves = [state.moves.all[index] for index in gesture]
    move, pile = moves[0], kept(state.turn)
    # A game that began from a position may have kept cards that nobody saw.
    knows_sets = known.sizes[pile] == state.cards.sizes[pile]
    facts: Values = {("last_turn", NOTHING): state.last_turn or state.house.is_empty()}
    if move.verb == DRAW_MARKET:
        facts |= _taking(state, move.card, knows_sets)
    elif move.verb == CARRY:
        facts |= _carrying(state, move)
    elif move.verb == END:
        facts["overflows", NOTHING] = state.over_hand_limit()
    elif state.phase == TRIMMING:
        facts["throws", NOTHING] = sum(state.rules.value[each.card] for each in moves)
        symbols = [state.rules.symbol[each.card] for each in moves]
        facts["twins", NOTHING] = len(by_symbol(state)[symbols[0]]) - symbols.count(symbols[0])
    elif move.verb in (LINE, DISCARD, KEEP):
        facts["keeps", NOTHING], facts["set", NOTHING] = _paying(state, moves, knows_sets)
        if move.verb == LINE and not facts["keeps", NOTHING]:
            facts["wastes", NOTHING] = size_of(state.house.tiles_on(move.cells))
        facts["earns", NOTHING] = state.rules.chain_draws if state.phase == MAY_CHAIN else 0
    return {key: int(value) for key, value in facts.items() if value > 0}


def _taking(state: RoofState, card: Card, knows_sets: bool) -> Values:
    rules, trial = state.rules, state.copy()
    symbol = rules.symbol[card]
    facts: Values = {("takes", NOTHING): rules.value[card] if _is_high(state, card) else 0}
    facts["lacks", NOTHING] = not by_symbol(state)[symbol]
    if knows_sets and facts["lacks", NOTHING]:
        facts["set_card", NOTHING] = _set_gain(state, state.tally(kept(state.turn)), card)
    if state.phase == DRAWING:
        trial.phase = MAY_PLAY
        without = _longest(trial, _lines(trial))
        trial.cards.move(card, MARKET, hand(state.turn))
        longest = _longest(trial, _lines(trial))
        facts["matches", NOTHING] = longest if longest > max(without, rules.line_discards) else 0
        facts["nears", NOTHING] = _nearer(state, trial, NOWHERE)
    return facts


def _is_high(state: RoofState, card: Card) -> bool:
    """Whether it is worth more than the average card."""
    rules = state.rules
    total = sum(rules.value[each] * rules.copies[each] for each in rules.cards)
    return rules.value[card] * sum(rules.copies) > total


def _set_gain(state: RoofState, pile: Tally, card: Card) -> int:
    symbol = state.rules.symbol[card]
    more = pile + state.rules.as_tally[card]
    return state.set_points(more, symbol) - state.set_points(pile, symbol)


def _lines(state: RoofState) -> list[RoofMove]:
    return [move for index in state.legal() if (move := state.moves.all[index]).verb == LINE]


def _longest(state: RoofState, lines: list[RoofMove]) -> int:
    return max((size_of(state.house.tiles_on(line.cells)) for line in lines), default=0)


def _carrying(state: RoofState, carry: RoofMove) -> Values:
    """Only lines that do without the tile underneath count, since that is unknown."""
    trial = state.copy()
    trial.apply(carry.index)
    unknown = carry.start if trial.house.height(carry.start) else NOWHERE
    chains = [line for line in _lines(trial) if unknown not in line.stacks]
    return {
        ("chains", NOTHING): _longest(trial, chains),
        ("nears", NOTHING): _nearer(state, trial, unknown),
    }


def _nearer(before: RoofState, after: RoofState, unknown: Cell) -> int:
    """The length of the longest line that a move brings within one card, if that is news."""
    near = _longest_lacking(after, 1, unknown)
    known = _longest_lacking(before, 1, NOWHERE), _longest_lacking(after, 0, unknown)
    return near if near > max(*known, before.rules.line_discards) else 0


def _longest_lacking(state: RoofState, most: int, unknown: Cell) -> int:
    held = state.tally(hand(state.turn))
    rows = _rows(state.house, unknown)
    return max((size_of(row) for row in rows if size_of(shortfall(row, held)) <= most), default=0)


def _rows(house: House, unknown: Cell) -> Iterator[Tally]:
    """The tiles of every line on the table, whoever could match it."""
    for track in TRACKS:
        for cell in track.cells:
            tiles, has_house_tile = 0, False
            while cell not in (NOWHERE, unknown) and house.tiles[cell] != NO_TILE:
                tiles += one(house.tiles[cell])
                has_house_tile |= in_house(cell)
                if has_house_tile and size_of(tiles) > 1:
                    yield tiles
                cell = house.next_in_line(cell, track.forward)


def _paying(state: RoofState, moves: list[RoofMove], knows_sets: bool) -> tuple[int, int]:
    """The value of the cards that these moves keep, and the bonus for sets that they add."""
    seat, after = state.turn, state.copy()
    for move in moves:
        after.apply(move.index)
    bonus = _bonus(after, seat) - _bonus(state, seat) if knows_sets else 0
    return after.card_points(seat) - state.card_points(seat), bonus


def _bonus(state: RoofState, seat: Seat) -> int:
    return state.score(seat) - state.card_points(seat)


# --- What a playout shows ---


def measured(playout: Playout[RoofState]) -> Values:
    seat, states = playout.seat, playout.states
    start, done, last = states[0], states[playout.turn_over], states[-1]
    rival, every = start.next_seat(seat), start.moves.all
    gained = last.score(seat) - start.score(seat)
    turn = [(states[step].phase, every[playout.moves[step]]) for step in range(playout.turn_over)]
    facts: Values = {
        ("points", NOTHING): done.score(seat) - start.score(seat),
        ("next_points", NOTHING): last.score(seat) - done.score(seat),
        ("both_turns", NOTHING): gained,
        ("gift", NOTHING): last.score(rival) - start.score(rival),
        ("rivals", NOTHING): sum(last.scores()) - sum(start.scores()) - gained,
        ("sets", NOTHING): _bonus(last, seat) > _bonus(start, seat),
        ("chain", NOTHING): any(at == MAY_CHAIN and move.verb == LINE for at, move in turn[1:]),
        ("trimmed", NOTHING): sum(at == TRIMMING for at, _ in turn),
        ("wins", NOTHING): last.winners() == [seat],
        ("no_turn", start.cards.sizes[DECK]): playout.next_turn is None,
    }
    if playout.next_turn:
        facts["hand", NOTHING] = done.cards.total(hand(seat), start.rules.value)
        if last.ending is None:
            facts["next_hand", NOTHING] = last.cards.total(hand(seat), start.rules.value)
    lacking = [symbol for symbol in SYMBOLS if not how_many(start.tally(hand(seat)), symbol)]
    held = [state.tally(hand(seat)) for state in states[1 : playout.turn_over + 1]]
    facts["variety", NOTHING] = any(how_many(each, symbol) for each in held for symbol in lacking)
    return facts
