"""The adapters' inner loops, over one game or many. Compiled, so there is no NumPy here."""

from __future__ import annotations

from typing import Any

from librt.vecs import vec
from mypy_extensions import i16, i64, u8

from fireside.core.game import Game, blinded, on_offer, recall_of, state_for
from fireside.core.play.places import Seat
from fireside.parts.encoder import Encoder
from fireside.parts.planes import Rows
from fireside.parts.strategy import Strategy


def tensors(encoder: Encoder, memory: bool, games: list[Game], seats: list[int]) -> vec[i16]:
    """Each game as its seat sees it, row after row."""
    rows = Rows(len(games) * encoder.size(memory))
    for number, game in enumerate(games):
        seat = Seat(seats[number])
        recall = recall_of(game, seat) if memory else None
        encoder.write(state_for(game, seat), seat, recall, rows)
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
        if game.to_act == seats[number]:
            legal = on_offer(game)
            moves = legal.items
            for position in range(legal.size):
                marks[start + moves[position]] = 1
        start += actions
    return marks


def to_act(games: list[Game]) -> list[int | None]:
    return [game.to_act for game in games]


def first_refused(games: list[Game], actions: list[int]) -> int | None:
    """The first game in which its action is not legal."""
    for number, game in enumerate(games):
        action = actions[number]
        if not (0 <= action < len(game.edition.moves.all) and on_offer(game).has(action)):
            return number
    return None


def play(games: list[Game], actions: list[int]) -> list[int]:
    """Make a move in each game, and say which of them ended."""
    ended = []
    for number, game in enumerate(games):
        game.play(game.edition.moves.all[actions[number]])
        if game.over:
            ended.append(number)
    return ended


def play_rivals(strategy: Strategy, games: list[Game], seats: list[int]) -> None:
    """Follow the rules of thumb in each game until it ends, or its seat is to act."""
    for number, game in enumerate(games):
        while (rival := game.to_act) is not None and rival != seats[number]:
            game.play(game.edition.moves.all[strategy.best(blinded(game, Seat(rival)))])


def rewards(game: Game) -> list[float]:
    """1 for winning alone, with the losers sharing −1. Always 0 in total, and 0 until the end."""
    players, winners = game.players, game.winners()
    if not winners:
        return [0.0] * players
    won, lost = (players - len(winners)) / (len(winners) * (players - 1)), -1 / (players - 1)
    return [won if seat in winners else lost for seat in range(players)]
