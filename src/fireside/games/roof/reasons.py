"""Why a move in Roof is a good one: facts that the seat to act can check on the table."""

from fireside.core.log import DECK, hand
from fireside.core.narration import counted
from fireside.games.roof import play
from fireside.games.roof.appraisal import length_of
from fireside.games.roof.board import CELL_NAMES, NO_TILE, STEPS, SYMBOLS, cell_at, track_of
from fireside.games.roof.play import MARKET, RoofTable
from fireside.games.roof.rules import CARRY, DRAW_DECK, DRAW_MARKET, END, KEEP, LINE, RoofMove
from fireside.games.roof.tally import how_many
from fireside.games.roof.words import card_name


def reason(table: RoofTable, move: RoofMove) -> str:
    if move.verb == DRAW_DECK:
        return _draw_unseen(table)
    if move.verb == DRAW_MARKET:
        return _take(table, move.card)
    if move.verb == LINE:
        return _line(table, move)
    if move.verb == CARRY:
        return _carry(table, move)
    if move.verb == END:
        return _wait(table)
    return _keep(table, move.card) if move.verb == KEEP else _discard(table, move.card)


def _offered(table: RoofTable, verb: int) -> list[RoofMove]:
    return [table.rules.plays[i] for i in table.legal() if table.rules.plays[i].verb == verb]


def _longest(table: RoofTable) -> int:
    return max((length_of(table, line) for line in _offered(table, LINE)), default=0)


def _longest_with(table: RoofTable, card: int | None) -> int:
    """The longest first line that the hand could play at this table, given one more card."""
    trial = table.copy()
    trial.phase = play.MAY_PLAY
    if card is not None:
        trial.cards.add(hand(table.turn), card, 1)
    return _longest(trial)


def _held(table: RoofTable, symbol: int) -> list[int]:
    """The values in hand of one symbol, highest first."""
    cards = reversed(list(table.cards.sorted_at(hand(table.turn))))
    return [table.rules.value[card] for card in cards if table.rules.symbol[card] == symbol]


def _take(table: RoofTable, card: int) -> str:
    rules, name = table.rules, card_name(table.rules, card)
    value, symbol = rules.value[card], rules.symbol[card]
    longer = _longest_with(table, card)
    if longer > _longest_with(table, None):
        return f"With {name}, your hand matches a line of {longer} on the table."
    others = [move.card for move in _offered(table, DRAW_MARKET)]
    if value == max(rules.value[other] for other in others) and value > 1:
        return f"No card that you can take is worth more than {name}, if a line lets you keep it."
    showing = sum(tile == symbol for tile in table.house.tiles)
    if showing and not _held(table, symbol):
        return f"You hold no {SYMBOLS[symbol]}, and it shows on {counted(showing, 'tile')}."
    if table.phase == play.DRAWING and table.draws_left > 1:
        affordable = [
            other
            for other in others
            if table.cards.count(MARKET, other) > (other == card)
            and rules.value[other] <= table.allowance - value
        ]
        if affordable:
            second = card_name(rules, max(affordable, key=lambda other: rules.value[other]))
            return f"Taking {name} still leaves room for {second} from the market."
    return f"Kept from a line, {name} scores {value} and counts toward a set."


def _draw_unseen(table: RoofTable) -> str:
    market = [move.card for move in _offered(table, DRAW_MARKET)]
    if not market:
        return "There is no market card that you can take."
    longest = _longest_with(table, None)
    if all(_longest_with(table, card) == longest for card in market):
        return "No market card that you can take makes a longer line, so try your luck."
    best = max(table.rules.value[card] for card in market)
    unseen = counted(table.cards.sizes[DECK], "card")
    return f"The best card that you can take is worth {best}. The deck has {unseen} to try."


def _line(table: RoofTable, line: RoofMove) -> str:
    rules, tiles, length = table.rules, table.tiles_in(line), length_of(table, line)
    values = [v for s in range(len(SYMBOLS)) for v in _held(table, s)[: how_many(tiles, s)]]
    kept = sorted(values)[rules.line_discards :]
    if kept:
        text = f"This line of {length} lets you keep {counted(len(kept), 'card')} worth {sum(kept)}"
    else:
        text = "This line keeps nothing"
    joiner = ", and" if kept else ", but"
    if table.phase == play.MAY_CHAIN and rules.chain_draws:
        return f"{text}{joiner} a chain earns a draw."
    if table.last_turn and kept:
        return f"{text}, and this is the last turn."
    if table.cards.sizes[hand(table.turn)] > rules.hand_limit:
        return f"{text}{joiner} you are over the hand limit and must lose cards anyway."
    if kept or not table.stacks_in(line):
        return f"{text}."
    return f"{text}, but it carries a tile to the Yard, where longer lines are made."


def _wait(table: RoofTable) -> str:
    longest = _longest(table)
    keeps = longest - table.rules.line_discards
    gain = counted(keeps, "card") if keeps else "nothing"
    text = f"Your longest line spends {counted(longest, 'card')} and keeps {gain}."
    return text if table.last_turn else f"{text} Saved, those cards may make a better one."


def _discard(table: RoofTable, card: int) -> str:
    rules, name = table.rules, card_name(table.rules, card)
    symbol, value = rules.symbol[card], rules.value[card]
    if value == min(rules.value[move.card] for move in map(rules.plays.__getitem__, table.legal())):
        return f"Of the cards that you could discard, none is worth less than {name}."
    spares = len(_held(table, symbol)) - 1
    if table.phase == play.TRIMMING and spares:
        return f"You would still hold {spares} more of that symbol."
    if table.phase == play.TRIMMING:
        showing = sum(tile == symbol for tile in table.house.tiles)
        return f"That symbol shows on {counted(showing, 'tile')}, and something has to go."
    return f"Giving up {name} leaves the line's other cards free to be kept, for points and sets."


def _keep(table: RoofTable, card: int) -> str:
    symbol, value = table.rules.symbol[card], table.rules.value[card]
    best = ", and you hold no higher one" if value == _held(table, symbol)[0] else ""
    return f"Keeping {card_name(table.rules, card)} scores {value}{best}."


def _carry(table: RoofTable, move: RoofMove) -> str:
    trial = table.copy()
    trial.apply(move.index)
    # The tile underneath is unknown, so only chains that do without it are certain.
    certain = [c for c in _offered(trial, LINE) if not trial.stacks_in(c) >> move.stack & 1]
    space = CELL_NAMES[move.space]
    if certain:
        length = max(length_of(trial, chain) for chain in certain)
        return f"From {space}, your hand can chain a line of {length}."
    cells = [cell_at(track_of(move.space), step) for step in range(STEPS)]
    row = [trial.house.tiles[cell] for cell in cells if cell != move.stack]
    row = [tile for tile in row if tile != NO_TILE]
    matched = sum(min(row.count(s), len(_held(table, s))) for s in range(len(SYMBOLS)))
    return (
        f"With the tile on {space}, your hand matches {matched} of the "
        f"{counted(len(row), 'known tile')} in line with it."
    )
