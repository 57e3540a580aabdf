"""One table at one moment. It never changes: each change makes a new one."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

from fireside import games
from fireside.core.box import AnyBox
from fireside.core.edition import edition_of
from fireside.core.errors import IllegalMove
from fireside.core.game import Game, begin
from fireside.core.start import Start
from fireside.table import tokens
from fireside.table.model.records import Change, Play, Seat, Seating, Setup, Undo
from fireside.table.model.seats import without_you
from fireside.table.refusals import Refused
from fireside.table.shapes import Status


@dataclass(frozen=True, slots=True)
class Table:
    id: str
    code: str
    setup: Setup
    seating: Seating
    # The change that led here. Its version counts every change, and `step` only the game's.
    change: Change
    step: int = 0
    game: Game | None = None
    # The game before each gesture that can still be taken back.
    undoable: tuple[Game, ...] = ()
    # When the table began to wait for the seat to act.
    waiting_since: float = 0.0
    # The holders that have had several seats at once in this game. Anyone may have such a device.
    shared: frozenset[str] = frozenset()

    @property
    def box(self) -> AnyBox:
        return games.find(self.setup.game)

    @property
    def version(self) -> int:
        return self.change.version

    @property
    def status(self) -> Status:
        return "waiting" if self.game is None else "over" if self.game.over else "playing"

    @property
    def to_act(self) -> int | None:
        return None if self.game is None else self.game.to_act

    @property
    def acting(self) -> Seat | None:
        seat = self.to_act
        return None if seat is None else self.seating.seats[seat]

    def may_undo(self, seat: int | None) -> bool:
        if not self.undoable or seat is None or seat != self.to_act:
            return False
        return self.seating.seats[seat].bot is None

    def in_play(self, step: int | None = None) -> Game:
        """The unfinished game, as long as it has not moved on from `step`."""
        if step is not None and step != self.step:
            raise Refused("stale", "The game had already moved on. This is the table now.")
        if self.game is None or self.game.over:
            why = "has not started" if self.game is None else "is over"
            raise Refused("forbidden", f"The game {why}.")
        return self.game

    def finished(self) -> Game:
        if self.game is None or not self.game.over:
            raise Refused("forbidden", "That has to wait until the game is over.")
        return self.game

    def after(self, change: Change) -> Table:
        """The table after a change that is already decided."""
        match change.what:
            case Seating() as seating:
                return self._reseated(change, without_you(seating))
            case Play(moves=moves):
                game = self.in_play().copy()
                for move in moves:
                    game.play(move)
                return self._moved(change, game)
            case Undo():
                *earlier, game = self.undoable
                return replace(
                    self, change=change, step=self.step + 1, game=game, undoable=tuple(earlier)
                )

    def next(self, what: Seating | Play | Undo, request: str | None = None) -> Table:
        return self.after(self._change(what, request))

    def play(self, moves: Sequence[str], request: str | None) -> tuple[Table, IllegalMove | None]:
        """The table after a person's gesture, and the fault that cut it short, if one did.

        A gesture that fails changes nothing, unless it had already turned up something hidden.
        Then its earlier moves stand, or "draw, then discard a six" would be a way to peek.
        """
        before = self.in_play()
        game, seat = before.copy(), before.to_act
        undoable, fault = True, None
        for move in moves:
            try:
                if game.to_act != seat:
                    raise IllegalMove("it is not your move")
                game.play(move)
            except IllegalMove as illegal:
                fault = illegal
                break
            undoable = undoable and game.to_act == seat and game.observe(seat).can_undo()
        count = before.move_count
        if fault is not None and not any(event.reveals for event in game.events(count)):
            raise fault
        played = tuple(move.text for move in game.history()[count:])
        change = self._change(Play(moves=played, undoable=undoable), request)
        return self._moved(change, game), fault

    def _change(self, what: Seating | Play | Undo, request: str | None) -> Change:
        return Change(self.version + 1, time.time(), request, what)

    def _moved(self, change: Change, game: Game) -> Table:
        before = self.in_play()
        undoable = isinstance(change.what, Play) and change.what.undoable
        same_wait = (game.turn, game.to_act) == (before.turn, before.to_act)
        return Table(
            self.id,
            self.code,
            self.setup,
            self.seating,
            change,
            self.step + 1,
            game,
            (*self.undoable, before) if undoable else (),
            self.waiting_since if same_wait else change.at,
            self.shared,
        )

    def _reseated(self, change: Change, seating: Seating) -> Table:
        shared = self.shared | seating.sharers() if seating.started else self.shared
        table = replace(self, change=change, seating=seating, shared=shared)
        if seating.started and self.game is None:
            setup = self.setup.with_house_rules(seating.house_rules)
            edition = edition_of(self.box, setup.settings, len(seating.seats))
            game = begin(edition, Start(setup.seed, seating.first or 0, setup.position))
            return replace(table, setup=setup, game=game, waiting_since=change.at)
        # A new clock, or a player back from a stand-in, gets the full time.
        was, now = self.acting, table.acting
        if seating.clock != self.seating.clock or (was and now and was.bot != now.bot):
            return replace(table, waiting_since=change.at)
        return table


def opened(table_id: str, code: str, setup: Setup, first: Change) -> Table:
    """A table after its first change, which seats it."""
    if not isinstance(first.what, Seating):
        raise ValueError("a table's first change must seat it")
    return Table(table_id, code, setup, first.what, first).after(first)


def new_table(setup: Setup, seating: Seating, moves: Sequence[str] = ()) -> list[Table]:
    """A new table after each of its first changes. `moves` carries on from an earlier game."""
    first = Change(1, time.time(), None, seating)
    table = opened(tokens.new_table_id(), tokens.new_code(), setup, first)
    return [table, table.next(Play(moves=tuple(moves)))] if moves else [table]
