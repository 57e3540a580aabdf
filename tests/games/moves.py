"""Shorthand for playing on a little table and seeing what came of it."""

import pytest

import fireside
from fireside import games

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def offered(game, start=""):
    return {str(move) for move in game.legal_moves() if str(move).startswith(start)}


def at(game, field):
    return game.position()[field]


def hand(game, seat=0):
    return sorted(at(game, "hands")[seat])


def discards(game):
    return sorted(at(game, "discards"))


def refusal(game, move):
    """Why a move is refused, having checked that trying it changed nothing."""
    before = game.position()
    with pytest.raises(fireside.IllegalMove) as refused:
        game.play(move)
    assert game.position() == before
    return str(refused.value)


def last_events(game, seat):
    """What a seat saw of the latest move, without the event that names the move."""
    return game.observe(seat).events(game.move_count - 1)[1:]


def told(game, seat):
    """The latest move, in the sentences that a seat is told."""
    observation = game.observe(seat)
    events = observation.events(game.move_count - 1)
    return list(filter(None, (observation.narrate(event, NAMES) for event in events)))


def guide(observation):
    return games.hooks(observation.box).guide(observation)
