"""A state and its log as plain data, for pickling and comparing."""

from typing import Any

from fireside.core.chance import Chance
from fireside.core.edition import Edition
from fireside.core.play.log import Log, new_log
from fireside.core.play.state import State
from fireside.core.play.vectors import vector


def flatten(edition: Edition, state: State, log: Log) -> tuple[Any, ...]:
    return (edition.write_position(state), state.chance.state(), list(log.entries), log.moves)


def unflatten(edition: Edition, flat: tuple[Any, ...]) -> tuple[State, Log]:
    position, words, entries, moves = flat
    chance = Chance(words[0], words[1], words[2], words[3])
    state = edition.read_position(position, chance, new_log())
    state.log = None
    return state, Log(vector(entries), moves)
