"""A game under one set of settings, for one number of players."""

from __future__ import annotations

import json
from functools import lru_cache
from typing import Any, Final

from fireside.core.box import AnyBox, Json
from fireside.core.chance import Chance
from fireside.core.errors import MalformedMove, quoted
from fireside.core.move import Move
from fireside.core.play.log import Log
from fireside.core.play.moves import Moves
from fireside.core.play.places import Seat
from fireside.core.play.rules import Rules
from fireside.core.play.state import State
from fireside.core.positions import write_shared
from fireside.core.presentation.event_reader import EventReader

MAX_MOVE_LENGTH: Final = 500


class Edition:
    """All that games dealt alike have in common. Get one from `edition_of`, which shares them."""

    def __init__(self, box: AnyBox, settings: str, players: int) -> None:
        self.box = box
        self.settings = settings
        self.rules: Final[Rules] = box.make_rules(json.loads(settings), players)
        self.moves: Final[Moves[Move]] = box.list_moves(self.rules)
        self.events = EventReader(self.rules, self.moves, box.events, box.endings)
        self._changes = ""

    def deal(self, chance: Chance, log: Log, first: Seat) -> State:
        state: State = self.box.deal(self.rules, self.moves, chance, log, first)
        return state

    def read_move(self, move: object) -> Move:
        """This edition's own `Move` for a move or its notation, whether or not it is legal now."""
        moves = self.moves
        if isinstance(move, Move):
            if 0 <= move.index < len(moves.all) and moves.all[move.index] is move:
                return move
            move = move.text
        if not isinstance(move, str):
            raise MalformedMove(f"a move is a Move or its notation, not {quoted(move)}")
        if len(move) > MAX_MOVE_LENGTH:
            raise MalformedMove(f"a move is at most {MAX_MOVE_LENGTH} characters long")
        known = moves.by_text.get(move)
        if known is None:
            known = self.box.parse_move(self.rules, moves, move.lower().replace(",", " ").split())
        return known

    def check_position(self, position: Json) -> Json:
        return self.box.check_position(self.rules, self.moves, position)

    def read_position(self, position: Json, chance: Chance, log: Log) -> State:
        state: State = self.box.read_position(self.rules, self.moves, position, chance, log)
        return state

    def write_position(self, state: State) -> Json:
        position = {"game": self.box.name} | write_shared(self.rules, state)
        if changes := self.changes():
            position["rules"] = changes
        return position | self.box.write_position(state)

    def changes(self) -> Json:
        """The smallest `rules=` argument that gives these settings."""
        self._changes = self._changes or json.dumps(self.box.changes(json.loads(self.settings)))
        changes: Json = json.loads(self._changes)
        return changes

    def __reduce__(self) -> tuple[Any, ...]:
        return (edition_of, (self.box, self.settings, self.rules.players))


def edition_of(box: AnyBox, settings: str, players: object) -> Edition:
    """For settings that are complete and already checked, as `Box.settings` gives them."""
    return _shared(box, settings, box.check_players(players))


# Few, because the largest edition allowed takes 14 MB. A game keeps its own alive.
_shared: Final = lru_cache(maxsize=16)(Edition)
