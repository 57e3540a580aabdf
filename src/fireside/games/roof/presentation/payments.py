"""The cards that a player is advised to pay with."""

from fireside.core.play.places import Card, hand
from fireside.games.roof.components.board import Board
from fireside.games.roof.components.symbols import SYMBOLS, Tally, how_many
from fireside.games.roof.presentation.shapes import Payment


def by_symbol(board: Board) -> list[list[Card]]:
    """The mover's cards of each symbol, lowest first."""
    held: list[list[Card]] = [[] for _ in SYMBOLS]
    for card in board.cards.sorted_at(hand(board.turn)):
        held[board.rules.symbol[card]].append(card)
    return held


def for_line(board: Board, held: list[list[Card]], tiles: Tally, discards: int) -> Payment:
    """Keep the highest cards that match the tiles, and discard the lowest.

    Sets are left out of it: counting them would tell which cards are kept.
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


def for_hand_limit(board: Board) -> Payment:
    rules = board.rules
    held = sorted(board.cards.sorted_at(hand(board.turn)), key=lambda card: rules.value[card])
    lowest = held[: board.over_hand_limit()]
    return {"keep": [], "discard": [rules.keys[card] for card in lowest], "points": 0}
