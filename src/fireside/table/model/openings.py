"""The ways to a new table: the set-up form, a saved game, and part-way through a replay."""

from collections.abc import Sequence
from typing import NamedTuple

from fireside import games
from fireside.bots import LEVELS
from fireside.core import saved_game
from fireside.core.edition import edition_of
from fireside.core.errors import InputError, SavedGameError
from fireside.core.game import Game
from fireside.core.saved_game import Player
from fireside.table.messages import NewTable, NextTable, PlayOn
from fireside.table.model import lineup, people, seats
from fireside.table.model.records import (
    Seat,
    Seating,
    Setup,
    fresh_setup,
    settings_for,
    setup_of,
)
from fireside.table.model.table import Table


class Opening(NamedTuple):
    setup: Setup
    seating: Seating
    # The moves of an earlier game, to carry on from.
    moves: Sequence[str] = ()


def from_form(wanted: NewTable, holder: str) -> Opening:
    seating = _seating_for(wanted, holder, Seating(host=holder, seats=()))
    return Opening(
        _setup_for(wanted), seats.start(seating, None) if all(seating.names()) else seating
    )


def from_next_form(last: Table, wanted: NextTable, holder: str) -> Opening:
    """The same form, in a room that has played before. The game is not yet dealt."""
    seating = _seating_for(wanted, holder, lineup.handed_on(last))
    if not wanted.keep_rules:
        return Opening(_setup_for(wanted), seating)
    if wanted.rules is not None or games.find(wanted.game) is not last.box:
        raise InputError("rules can be kept only for the same game, with no rules file")
    setup = fresh_setup(last.setup.game, last.setup.settings)
    setup = setup.with_house_rules(wanted.house_rules or {})
    edition_of(last.box, setup.settings, len(wanted.seats))
    return Opening(setup, seating)


def from_saved_game(content: bytes, holder: str, most_moves: int) -> Opening:
    record = saved_game.read_record(content)
    if len(record.moves) > most_moves:
        raise SavedGameError(f"this server opens games of at most {most_moves:,} moves")
    saved = record.replay(games.find(record.game))
    return _carried_on(saved.game, saved.game.move_count, saved.players, holder)


def from_replay(table: Table, wanted: PlayOn, holder: str) -> Opening:
    game = table.finished()
    seats.seat_at(table.seating, wanted.seat)
    if wanted.move >= game.move_count:
        raise InputError("the game was over by then: choose an earlier move")
    seating = table.seating
    if wanted.name is not None:
        seating = seats.rename(seating, wanted.seat, wanted.name)
    players = [
        Player(name, None if number == wanted.seat else wanted.level or seat.bot or seats.STAND_IN)
        for number, (name, seat) in enumerate(zip(seating.names(), seating.seats, strict=True))
    ]
    return _carried_on(game, wanted.move, players, holder)


def _carried_on(game: Game, move_count: int, players: Sequence[Player], holder: str) -> Opening:
    """The first moves of a game, with this device in every person's seat."""
    setup, first = setup_of(game)
    seated = tuple(
        # A file may name any class as its bot. That is only a label, and is never imported.
        Seat(bot=player.bot if player.bot in LEVELS else seats.STAND_IN)
        if player.bot
        else Seat(holder=holder)
        for player in players
    )
    seating = Seating(host=holder, seats=seated, first=first, started=True)
    for number, player in enumerate(players):
        seating = seats.rename(seating, number, player.name)
    moves = [move.text for move in game.history()[:move_count]]
    return Opening(setup.but(resumed_at=move_count), seating, moves)


def _setup_for(wanted: NewTable) -> Setup:
    box = games.find(wanted.game)
    settings = settings_for(box, wanted.rules, wanted.house_rules)
    edition = edition_of(box, settings, len(wanted.seats))
    return fresh_setup(box.name, edition.settings)


def _seating_for(wanted: NewTable, holder: str, room: Seating) -> Seating:
    empty = tuple(Seat() for _ in wanted.seats)
    seating = room.but(seats=empty, hints=wanted.hints, clock=wanted.clock, slow=wanted.slow)
    for number, seat in enumerate(wanted.seats):
        if seat.bot is None and seat.person is not None:
            seating = seats.give_seat(seating, number, people.person_in(seating, seat.person))
    for number, seat in enumerate(wanted.seats):
        if seat.bot is None and seat.person is None and seat.name is not None:
            seating = seats.give_seat(seating, number, people.called(seating, holder, seat.name))
    for number, seat in enumerate(wanted.seats):
        if seat.bot is not None:
            seating = seats.set_seat(seating, number, seat.bot)
    if wanted.first is not None:
        seats.seat_at(seating, wanted.first)
    return seating.but(first=wanted.first)
