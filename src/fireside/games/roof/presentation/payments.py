"""The cards that a player is advised to pay with."""

from fireside.core.play.places import Card, hand
from fireside.games.roof.components.board import DISCARDING, KEEPING, TRIMMING, Board
from fireside.games.roof.components.symbols import SYMBOLS, Tally, how_many
from fireside.games.roof.play.moves import DISCARD, KEEP, LINE
from fireside.games.roof.play.turn import RoofState
from fireside.games.roof.presentation.shapes import Payment


def by_symbol(board: Board) -> list[list[Card]]:
    """The mover's cards of each symbol, lowest first."""
    held: list[list[Card]] = [[] for _ in SYMBOLS]
    for card in board.cards.sorted_at(hand(board.turn)):
        held[board.rules.symbol[card]].append(card)
    return held


def for_line(board: Board, held: list[list[Card]], tiles: Tally, discards: int) -> Payment:
    """Keep the highest cards that match the tiles, and discard the lowest.

    It ignores sets, since advice that counted them would show which face-down cards were kept.
    """
    rules = board.rules
    wanted = {symbol: n for symbol in SYMBOLS if (n := how_many(tiles, symbol))}
    highest = [card for symbol, n in wanted.items() for card in held[symbol][-n:]]
    highest.sort(key=lambda card: rules.value[card])
    keep = highest[discards:]
    for card in keep:
        wanted[rules.symbol[card]] -= 1
    return {
        "keep": [rules.keys[card] for card in keep],
        "discard": [rules.keys[card] for symbol, n in wanted.items() for card in held[symbol][:n]],
        "points": sum(rules.value[card] for card in keep),
    }


def _for_hand_limit(board: Board) -> Payment:
    rules = board.rules
    held = sorted(board.cards.sorted_at(hand(board.turn)), key=lambda card: rules.value[card])
    lowest = held[: board.over_hand_limit()]
    return {"keep": [], "discard": [rules.keys[card] for card in lowest], "points": 0}


def owed(board: Board) -> Payment | None:
    """What the mover has yet to pay, for a line or for the hand limit."""
    if board.phase in (DISCARDING, KEEPING):
        return for_line(board, by_symbol(board), board.owed, board.discards_left)
    return _for_hand_limit(board) if board.phase == TRIMMING else None


def suggested_gesture(state: RoofState, index: int) -> tuple[int, ...]:
    """A move, and the rest of any payment that it begins or belongs to."""
    moves = state.moves
    if moves.all[index].verb not in (LINE, DISCARD, KEEP):
        return (index,)
    after = state.copy()
    after.apply(index)
    payment = owed(after)
    if payment is None:
        return (index,)
    cards = state.rules.keys
    discards = [moves.first_discard + cards.index(card) for card in payment["discard"]]
    return (index, *discards, *[moves.first_keep + cards.index(card) for card in payment["keep"]])
