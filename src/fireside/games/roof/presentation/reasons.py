"""Why a move in Roof is a good one: facts that the seat to act can check for itself."""

from fireside.core.play.places import DECK, Card, hand
from fireside.core.presentation.narration import counted
from fireside.games.roof.bot.strategy import known_row
from fireside.games.roof.components.board import DRAWING, MARKET, MAY_CHAIN, MAY_PLAY, TRIMMING
from fireside.games.roof.components.cells import CELLS
from fireside.games.roof.components.symbols import SYMBOL_NAMES, how_many, shortfall, size_of
from fireside.games.roof.play.moves import (
    CARRY,
    DISCARD,
    DRAW_DECK,
    DRAW_MARKET,
    END,
    KEEP,
    LINE,
    RoofMove,
)
from fireside.games.roof.play.turn import RoofState
from fireside.games.roof.presentation import payments
from fireside.games.roof.presentation.narration import card_name


def reason(state: RoofState, index: int) -> str:
    move = state.moves.all[index]
    if move.verb == DRAW_DECK:
        return _draw_unseen(state)
    if move.verb == DRAW_MARKET:
        return _take(state, move)
    if move.verb == LINE:
        return _line(state, move)
    if move.verb == CARRY:
        return _carry(state, move)
    if move.verb == END:
        return _wait(state)
    return _keep(state, move.card) if move.verb == KEEP else _discard(state, move.card)


def _offered(state: RoofState, verb: int) -> list[RoofMove]:
    return [move for index in state.legal() if (move := state.moves.all[index]).verb == verb]


def _longest(state: RoofState, lines: list[RoofMove]) -> int:
    return max((size_of(state.house.tiles_on(line.cells)) for line in lines), default=0)


def _longest_with(state: RoofState, card: Card | None) -> int:
    """The longest first line that the hand could play on these tiles, given one more card."""
    trial = state.copy()
    trial.phase = MAY_PLAY
    if card is not None:
        trial.cards.move(card, MARKET, hand(state.turn))
    return _longest(trial, _offered(trial, LINE))


def _alike_in_hand(state: RoofState, card: Card) -> list[Card]:
    return payments.by_symbol(state)[state.rules.symbol[card]]


def _alike_showing(state: RoofState, card: Card) -> int:
    return how_many(state.house.tiles_on(CELLS), state.rules.symbol[card])


def _take(state: RoofState, draw: RoofMove) -> str:
    rules, card = state.rules, draw.card
    name, value = card_name(rules, card), rules.value[card]
    longer = _longest_with(state, card)
    if longer > _longest_with(state, None):
        return f"With {name}, your hand matches a line of {longer} on the table."
    if value == max(rules.value[other.card] for other in _offered(state, DRAW_MARKET)) > 1:
        return f"No card that you can take is worth more than {name}, if a line lets you keep it."
    showing = _alike_showing(state, card)
    if showing and not _alike_in_hand(state, card):
        symbol = SYMBOL_NAMES[rules.symbol[card]]
        return f"You hold no {symbol}, and it shows on {counted(showing, 'tile')}."
    if state.phase == DRAWING and state.draws_left > 1:
        trial = state.copy()
        trial.apply(draw.index)
        # What refills the market is unknown, so only the cards that are there now count.
        affordable = [
            other.card
            for other in _offered(trial, DRAW_MARKET)
            if state.cards.count(MARKET, other.card) > (other.card == card)
        ]
        if affordable:
            second = card_name(rules, max(affordable, key=lambda other: rules.value[other]))
            return f"Taking {name} still leaves room for {second} from the market."
    return f"Kept from a line, {name} scores {value} and counts toward a set."


def _draw_unseen(state: RoofState) -> str:
    market = [move.card for move in _offered(state, DRAW_MARKET)]
    if not market:
        return "There is no market card that you can take."
    longest = _longest_with(state, None)
    if all(_longest_with(state, card) == longest for card in market):
        return "No market card that you can take makes a longer line, so try your luck."
    best = max(state.rules.value[card] for card in market)
    unseen = counted(state.cards.sizes[DECK], "card")
    return f"The best card that you can take is worth {best}. The deck has {unseen} to try."


def _line(state: RoofState, line: RoofMove) -> str:
    rules, tiles = state.rules, state.house.tiles_on(line.cells)
    payment = payments.for_line(state, payments.by_symbol(state), tiles, rules.line_discards)
    if kept := len(payment["keep"]):
        gain = f"{counted(kept, 'card')} worth {payment['points']}"
        text = f"This line of {size_of(tiles)} lets you keep {gain}"
    else:
        text = "This line keeps nothing"
    joiner = ", and" if kept else ", but"
    if state.phase == MAY_CHAIN and rules.chain_draws:
        return f"{text}{joiner} a chain earns a draw."
    if state.last_turn and kept:
        return f"{text}, and this is the last turn."
    if state.over_hand_limit():
        return f"{text}{joiner} you are over the hand limit and must lose cards anyway."
    if kept or not state.house.any_tile_on(line.stacks):
        return f"{text}."
    return f"{text}, but it carries a tile to the Yard, where longer lines are made."


def _wait(state: RoofState) -> str:
    longest = _longest(state, _offered(state, LINE))
    keeps = longest - state.rules.line_discards
    gain = counted(keeps, "card") if keeps else "nothing"
    text = f"Your longest line spends {counted(longest, 'card')} and keeps {gain}."
    return text if state.last_turn else f"{text} Saved, those cards may make a better one."


def _discard(state: RoofState, card: Card) -> str:
    value, name = state.rules.value, card_name(state.rules, card)
    if value[card] == min(value[move.card] for move in _offered(state, DISCARD)):
        return f"Of the cards that you could discard, none is worth less than {name}."
    if state.phase != TRIMMING:
        return (
            f"Giving up {name} leaves the line's other cards free to be kept, for points and sets."
        )
    if spares := len(_alike_in_hand(state, card)) - 1:
        return f"You would still hold {spares} more of that symbol."
    showing = counted(_alike_showing(state, card), "tile")
    return f"That symbol shows on {showing}, and something has to go."


def _keep(state: RoofState, card: Card) -> str:
    best = ", and you hold no higher one" if card == _alike_in_hand(state, card)[-1] else ""
    return f"Keeping {card_name(state.rules, card)} scores {state.rules.value[card]}{best}."


def _carry(state: RoofState, carry: RoofMove) -> str:
    stack, trial = carry.start, state.copy()
    trial.apply(carry.index)
    # The tile underneath is unknown, so only chains that do without it are certain.
    uncovers = trial.house.height(stack)
    certain = [chain for chain in _offered(trial, LINE) if not (uncovers and stack in chain.stacks)]
    if certain:
        return f"From there, your hand can chain a line of {_longest(trial, certain)}."
    row = known_row(state.house, stack, carry.end)
    matched = size_of(row - shortfall(row, state.tally(hand(state.turn))))
    if not matched:
        return "Your hand matches no known tile in line with it, but it has to go somewhere."
    return (
        f"With the tile there, your hand matches {matched} of the "
        f"{counted(size_of(row), 'known tile')} in line with it."
    )
