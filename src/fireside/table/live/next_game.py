"""Moving a room on to its next table. The old one names it, in the same commit."""

from collections.abc import Callable

from fireside.core.edition import edition_of
from fireside.core.errors import InputError
from fireside.table.interfaces import Allowance
from fireside.table.live.live_table import LiveTable
from fireside.table.live.open_tables import OpenTables
from fireside.table.messages import NextTable
from fireside.table.model import lineup, openings, seats
from fireside.table.model.openings import Opening
from fireside.table.model.records import Seating, fresh_setup
from fireside.table.model.table import Table, next_table
from fireside.table.refusals import Refused, require


async def same_again(
    tables: OpenTables, live: LiveTable, holder: str, allowance: Allowance, deal: bool
) -> str:
    """Any member may ask. Unless it is the host who says to deal, several devices gather first."""

    def plan(table: Table) -> Opening:
        if not table.stopped:
            table.finished()
        here = live.presence.holders
        seating = lineup.same_again(table, here, table.box.player_counts)
        try:
            edition_of(table.box, table.setup.settings, len(seating.seats))
        except InputError:
            # A rules file need not have the cards for any other number.
            seating = lineup.same_again(table, here, [len(table.seating.seats)])
        alone = len({seat.holder for seat in seating.seats} - {None}) <= 1
        if alone or (deal and (seating.slow or live.presence.may_host(table, holder))):
            seating = _dealt_if_all_here(seating, here | {holder})
        return Opening(fresh_setup(table.setup.game, table.setup.settings), seating)

    await live.refresh()
    require(holder in live.table.seating.members(), "Only the table's players can do that.")
    return await _move_on(tables, live, allowance, plan)


async def from_form(
    tables: OpenTables, live: LiveTable, holder: str, allowance: Allowance, wanted: NextTable
) -> str:
    """The host's choice. It may replace a lobby, or end a game that is unfinished."""

    def plan(table: Table) -> Opening:
        presence, host = live.presence, table.seating.host
        # Ending a game cannot be undone, so a host who is only reloading does not count as gone.
        patient = table.status != "playing" or holder == host or presence.away(host)
        require(patient and presence.may_host(table, holder), "Only the host can do that.")
        table.must_not_be_given_up()
        setup, seating, _ = openings.from_next_form(table, wanted, holder)
        return Opening(setup, _dealt_if_all_here(seating, presence.holders | {holder}))

    return await _move_on(tables, live, allowance, plan)


def _dealt_if_all_here(seating: Seating, here: frozenset[str]) -> Seating:
    awaited = not seating.slow and any(s.holder and s.holder not in here for s in seating.seats)
    return seating if awaited or not all(seating.names()) else seats.start(seating, None)


async def _move_on(
    tables: OpenTables, live: LiveTable, allowance: Allowance, plan: Callable[[Table], Opening]
) -> str:
    """The next table's id. Of two that are asked for at once, the first stands for both."""
    made: list[Table] = []

    def decide(table: Table) -> list[Table]:
        made.clear()
        if table.seating.rematch is not None:
            return []
        setup, seating, _ = plan(table)
        made.extend(next_table(table, setup, seating))
        return [table.next(table.seating.but(rematch=made[0].id)), *made]

    if live.table.seating.rematch is None:
        if live.table.origin.number + 1 >= tables.services.limits.games_per_room:
            raise Refused("limit", "This room has had all the games that it can. Start a new one.")
        # Large rules are slow to work out but then stay cached, so rehearse off the event loop.
        await allowance.run(decide, live.table)
        allowance.spend("table")
        await live.change(None, decide)
    if made:
        await tables.wake(made[-1], allowance)
    agreed = live.table.seating.rematch
    assert agreed is not None
    return agreed
