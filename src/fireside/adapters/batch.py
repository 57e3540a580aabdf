"""The adapters' inner loops, over one game or many. Compiled, so there is no NumPy here."""

from __future__ import annotations

from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i16, i64, u8

from fireside.core.edition import Edition
from fireside.core.game import (
    Game,
    blinded,
    card_count_of,
    on_offer,
    play_unchecked,
    seat_to_act,
    state_for,
)
from fireside.core.play.places import NOBODY, Seat
from fireside.hooks.encoder import Encoder
from fireside.hooks.planes import Rows
from fireside.hooks.strategy import Strategy

# Past any game's actions, and small enough for an i64.
_NO_SUCH_ACTION: Final = 1 << 24


def tensors(encoder: Encoder, memory: bool, games: list[Game], seats: list[int]) -> vec[i16]:
    """Each game as its seat sees it, row after row."""
    rows = Rows(len(games) * encoder.size(memory))
    for number, game in enumerate(games):
        seat = Seat(seats[number])
        count = card_count_of(game, seat) if memory else None
        encoder.write(state_for(game, seat), seat, count, rows)
    return rows.values


def looked_up(values: vec[i16], table: list[Any]) -> list[Any]:
    """Sharing a table's floats is several times quicker than making each afresh."""
    return [table[value] for value in values]


def legal_actions(game: Game) -> list[int]:
    actions: list[int] = [index for index in on_offer(game).to_vec()]  # noqa: C416
    actions.sort()
    return actions


def masks(actions: i64, games: list[Game], seats: list[int]) -> vec[u8]:
    """A 1 for each move that the seat may make now, row after row."""
    size: i64 = len(games) * actions
    marks = vec[u8]([0] * size)
    start: i64 = 0
    for number, game in enumerate(games):
        if seat_to_act(game) == seats[number]:
            legal = on_offer(game)
            moves = legal.items
            for position in range(legal.size):
                marks[start + moves[position]] = 1
        start += actions
    return marks


def to_act(games: list[Game], movers: list[int]) -> list[int]:
    """The seat that must move in each game, or its latest mover if it is over."""
    seats = movers.copy()
    for number, game in enumerate(games):
        if (seat := seat_to_act(game)) != NOBODY:
            seats[number] = int(seat)
    return seats


def finished(games: list[Game]) -> list[int]:
    return [number for number, game in enumerate(games) if game.over]


def first_refused(games: list[Game], actions: list[int]) -> int | None:
    """The first game in play in which its action is not legal."""
    for number, game in enumerate(games):
        action = actions[number]
        if not (game.over or (0 <= action < _NO_SUCH_ACTION and on_offer(game).has(action))):
            return number
    return None


def play(games: list[Game], actions: list[int]) -> None:
    """Make a move in each game that is in play. `first_refused` must have passed them."""
    for number, game in enumerate(games):
        if not game.over:
            play_unchecked(game, actions[number])


def play_rivals(edition: Edition, strategy: Strategy, games: list[Game], seats: list[int]) -> None:
    """Follow an edition's rules of thumb in each of its games, until the end or its seat's move."""
    for number, game in enumerate(games):
        if game.edition is edition:
            while (rival := seat_to_act(game)) != NOBODY and rival != seats[number]:
                game.play(edition.moves.all[strategy.best(blinded(game, rival))])


def rewards(game: Game) -> list[float]:
    """1 for winning alone, with the losers sharing −1. Always 0 in total, and 0 until the end."""
    players, winners = game.players, game.winners()
    if not winners:
        return [0.0] * players
    won, lost = (players - len(winners)) / (len(winners) * (players - 1)), -1 / (players - 1)
    return [won if seat in winners else lost for seat in range(players)]
