"""A game in progress: the one interface that every part of Fireside plays through."""

from __future__ import annotations

import json
import operator
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, SupportsIndex

from fireside.core.chance import Chance, seeded
from fireside.core.errors import IllegalMove, InputError, MalformedMove, quoted
from fireside.core.events import Event, events_since
from fireside.core.log import MOVE, NOBODY, Log, details_of, heading, kind_of, new_log
from fireside.core.move import Move
from fireside.core.rules import Rules
from fireside.core.start import Start
from fireside.core.table import NOT_OVER, Table
from fireside.core.vectors import Numbers, vector

if TYPE_CHECKING:
    from fireside.core.box import AnyBox, Ending
    from fireside.core.observation import Observation

MAX_MOVE_LENGTH = 500


class Game:
    """The whole game, secrets included. Hand a player only `observe(seat)`."""

    def __init__(self, rules: Rules, table: Table, log: Log, start: Start | None) -> None:
        self._rules = rules
        self._table = table
        self._log = log
        self._start = start
        # Made when first asked for, and emptied by each move.
        self._legal: Numbers | None = None
        table.log = log

    @property
    def box(self) -> AnyBox:
        return self._rules.box

    @property
    def name(self) -> str:
        return self._rules.box.name

    @property
    def players(self) -> int:
        return self._table.players

    @property
    def rules(self) -> dict[str, Any]:
        """The complete settings, in a form that `rules=` accepts."""
        settings: dict[str, Any] = json.loads(self._rules.settings)
        return settings

    @property
    def start(self) -> Start | None:
        """The seed and first seat or position. A sampled game has none."""
        return self._start

    @property
    def over(self) -> bool:
        return self._table.ending != NOT_OVER

    @property
    def ending(self) -> Ending | None:
        """Why the game ended, once it has."""
        return self._rules.box.endings[self._table.ending] if self.over else None

    @property
    def to_act(self) -> int | None:
        """The seat that must move now, which is not always the one whose turn it is."""
        seat = self._table.to_act
        return None if seat == NOBODY else seat

    @property
    def turn(self) -> int:
        """The seat whose turn it is, or was when the game ended."""
        return self._table.turn

    @property
    def move_count(self) -> int:
        return self._log.moves

    def scores(self) -> list[int]:
        return [self._table.score(seat) for seat in range(self._table.players)]

    def winners(self) -> list[int]:
        return self._table.winners()

    def all_moves(self) -> Sequence[Move]:
        """Every move that these rules could ever allow, each at its `index`."""
        return tuple(self._rules.moves)

    def legal_moves(self) -> list[Move]:
        # Untyped, which saves the compiled build from checking each move's class.
        moves: list[Any] = self._rules.moves
        legal = self._on_offer()
        result: list[Any] = [None] * legal.size
        for position in range(legal.size):
            result[position] = moves[legal.at(position)]
        return result

    def play(self, move: object) -> None:
        """Make a move, given as a `Move` or its notation, or raise `IllegalMove`."""
        table = self._table
        if table.ending != NOT_OVER:
            raise IllegalMove("the game is over")
        known = read_move(self._rules, move)
        index = known.index
        legal = self._on_offer()
        if not legal.has(index):
            # The seat's own view words the refusal, so that it cannot give a secret away.
            raise IllegalMove(self.observe(table.to_act).why_not(known))
        self._log.add(heading(MOVE, table.to_act, index, 0, 0))
        self._log.moves += 1
        legal.size = 0
        table.apply(index)

    def _on_offer(self) -> Numbers:
        if self._legal is None:
            self._legal = Numbers()
        if self._legal.size == 0:
            self._table.add_legal(self._legal)
        return self._legal

    def history(self) -> list[Move]:
        """The moves made so far."""
        moves = self._rules.moves
        return [moves[details_of(item)[0]] for item in self._log.entries if kind_of(item) == MOVE]

    def events(self, since: int | None = None) -> list[Event]:
        """As `Observation.events`, but with every card's face showing."""
        return events_since(self._rules, self._log, since)

    def observe(self, seat: SupportsIndex | None) -> Observation:
        """All that a seat sees or has seen, and no more. `None` is a spectator."""
        # Imported here because an observation's samples are games.
        from fireside.core.observation import observe

        number = NOBODY if seat is None else operator.index(seat)
        if seat is not None and not 0 <= number < self.players:
            raise InputError(f"the seats are 0 to {self.players - 1}, not {quoted(number)}")
        return observe(self._rules, self._table, self._log, number)

    def position(self) -> dict[str, Any]:
        """The whole table, secrets included, as JSON data."""
        return self._rules.box.write_position(self._table)

    def copy(self) -> Game:
        return Game(self._rules, self._table.copy(), self._log.copy(), self._start)

    def rewound(self, move_count: int) -> Game:
        """A new game: this one as it stood after so many moves."""
        if self._start is None:
            raise InputError("a sampled game has no seed, so it cannot be replayed")
        if not 0 <= move_count <= self.move_count:
            raise InputError(f"the game has {self.move_count} moves, not {quoted(move_count)}")
        game = begin(self._rules, self._start)
        for move in self.history()[:move_count]:
            game.play(move)
        return game

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return (_unpickle, (self._rules, flatten(self._rules, self._table, self._log), self._start))

    def __repr__(self) -> str:
        state = "over" if self.over else f"seat {self.to_act} to act"
        return f"<{self.box.title}: {self.players} players, {self.move_count} moves, {state}>"


def begin(rules: Rules, start: Start) -> Game:
    log = new_log()
    chance = seeded(str(start.seed))
    if start.position is None:
        table = rules.box.deal(rules, chance, log, start.first)
    else:
        table = rules.box.read_position(rules, json.loads(start.position), chance, log)
    return Game(rules, table, log, start)


def read_move(rules: Rules, move: object) -> Move:
    """These rules' own `Move` for a move or its notation, whether or not it is legal now."""
    if isinstance(move, Move):
        if 0 <= move.index < len(rules.moves) and rules.moves[move.index] is move:
            return move
        move = move.text
    if not isinstance(move, str):
        raise MalformedMove(f"a move is a Move or its notation, not {quoted(move)}")
    if len(move) > MAX_MOVE_LENGTH:
        raise MalformedMove(f"a move is at most {MAX_MOVE_LENGTH} characters long")
    known = rules.notation.get(move)
    if known is None:
        known = rules.box.parse_move(rules, move.lower().replace(",", " ").split())
    return known


def flatten(rules: Rules, table: Table, log: Log) -> tuple[Any, ...]:
    """A table and its log as plain data, for pickling."""
    return (rules.box.write_position(table), table.chance.state(), list(log.entries), log.moves)


def unflatten(rules: Rules, flat: tuple[Any, ...]) -> tuple[Table, Log]:
    position, state, entries, moves = flat
    chance = Chance(state[0], state[1], state[2], state[3])
    table: Table = rules.box.read_position(rules, position, chance, new_log())
    table.log = None
    return table, Log(vector(entries), moves)


def _unpickle(rules: Rules, flat: tuple[Any, ...], start: Start | None) -> Game:
    table, log = unflatten(rules, flat)
    return Game(rules, table, log, start)
