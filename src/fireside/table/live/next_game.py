"""Moving a room on to its next table. The old one names it, in the same commit."""

from collections.abc import Callable

from fireside.core.edition import edition_of
from fireside.core.errors import InputError
from fireside.core.i18n import tr_noop
from fireside.profiles.caller import Caller
from fireside.table.interfaces import Allowance
from fireside.table.live.open_rooms import OpenRooms
from fireside.table.live.permissions import ACTIONS, broken, check
from fireside.table.live.situation import Situation
from fireside.table.messages import NextTable
from fireside.table.model import lineup, openings, seats
from fireside.table.model.changes import Setup, fresh_setup
from fireside.table.model.edits import Edit
from fireside.table.model.openings import Opening
from fireside.table.model.roster import Roster
from fireside.table.model.table import Table, new_table
from fireside.table.refusals import Refused, require


async def same_again(
    rooms: OpenRooms, table_id: str, caller: Caller, allowance: Allowance, deal: bool
) -> str:
    """Set up a rematch, and return its table's id.

    Players on several devices gather in a lobby first, unless the host asks to `deal` at once.
    """

    def plan(asking: Situation) -> Opening:
        check(ACTIONS["rematch"], asking)
        room, table, here = asking.room, asking.table, asking.presence.people
        roster = lineup.same_again(room, table, here, table.box.player_counts)
        try:
            edition_of(table.box, table.setup.settings, len(roster.seating.seats))
        except InputError:
            # A rules file need not have the cards for any other number.
            roster = lineup.same_again(room, table, here, [len(table.seating.seats)])
        alone = {person.id for person in asking.own}.issuperset(roster.seating.people())
        # Only the host deals in someone new unasked. Anyone else gets a lobby, to see who it is.
        seated = (each for each in room.people if each.id in roster.seating.people())
        known = asking.is_proven_host or all(each.dealt_in for each in seated)
        at_once = alone or (deal and known and not broken(ACTIONS["deal"], asking))
        return _opening(
            fresh_setup(table.setup.game, table.setup.settings), roster, asking, at_once
        )

    return await _move_on(rooms, table_id, caller, allowance, plan)


async def from_form(
    rooms: OpenRooms, table_id: str, caller: Caller, allowance: Allowance, wanted: NextTable
) -> str:
    """The host's choice. It may replace a lobby, or end a game that is unfinished."""

    def plan(asking: Situation) -> Opening:
        check(ACTIONS["next"], asking)
        here = asking.presence.people
        setup, room, seating, _ = openings.from_next_form(
            asking.room, asking.table, wanted, caller, here
        )
        roster = Roster(room, seating)
        if asking.provably_belongs:
            seats.deal_in(roster, [seat.person for seat in wanted.seats if seat.person])
        return _opening(setup, roster, asking, at_once=True)

    return await _move_on(rooms, table_id, caller, allowance, plan)


def _opening(setup: Setup, roster: Roster, asking: Situation, at_once: bool) -> Opening:
    """The next table. It is dealt `at_once` only if every seat is taken and all are here."""
    here = asking.presence.people | {each.id for each in roster.room.held_by(asking.caller)}
    seating = roster.seating
    if at_once and all(seating.names()) and (seating.slow or here.issuperset(seating.people())):
        seats.start(roster, None)
    return Opening(setup, roster.room, roster.seating)


async def _move_on(
    rooms: OpenRooms,
    table_id: str,
    caller: Caller,
    allowance: Allowance,
    plan: Callable[[Situation], Opening],
) -> str:
    """The id of the table after this one. Of two asked for at once, the first stands for both."""
    live = await rooms.open(table_id, allowance)

    def decide(edit: Edit) -> None:
        if edit.table.id == table_id:
            asking = live.audience.situation(caller)
            edit.next = plan(asking)
            if edit.table.acting is not None:
                edit.announce("game_ended", by=asking.name)

    def rehearse(asking: Situation) -> Table:
        setup, _, seating, _ = plan(asking)
        return new_table(setup, seating, follows=asking.table.origin)[0]

    if live.table.id == table_id:
        if live.table.origin.number + 1 >= rooms.services.limits.games_per_room:
            raise Refused(
                "limit", tr_noop("This room has had all the games that it can. Start a new one.")
            )
        # Large rules are slow to work out but then stay cached, so rehearse off the event loop.
        rooms.make_space_for(await allowance.run(rehearse, live.audience.situation(caller)))
        allowance.spend("table")
        await live.change(None, decide)
    else:
        require(bool(live.room.held_by(caller)), tr_noop("Only the table's players can do that."))
    agreed = (await rooms.read(table_id, allowance)).seating.rematch
    assert agreed is not None
    return agreed
