"""How long one table may grow. A game that gets there is stopped, and its room goes on."""

from collections.abc import Sequence

from fireside.table.limits import TableLimits
from fireside.table.model.records import Seating
from fireside.table.model.table import Table
from fireside.table.refusals import Refused

# A room with more people than this gets fewer changes of seating, so that its table stays small.
_BULK_PER_CHANGE = 10
# When chat has run out, someone may still need letting back in.
_SPARE_FOR_THE_ROOM = 1000
# More than the longest gesture, or a game would be resumed only to be stopped again.
_SPARE_TO_RESUME = 100
# The shares of `moves_per_game` at which the room is warned.
_WARNINGS = (0.2, 0.9)
_WAY_OUT = "The room's next game starts afresh."


def within_limits(before: Table, versions: Sequence[Table], limits: TableLimits) -> Sequence[Table]:
    """What to save instead of these versions, or raise why nothing may be.

    Chat and the like are counted apart, so they can never stop a game or the next one.
    """
    table, most = versions[0], limits.changes_per_table
    if table.seating.rematch != before.seating.rematch:
        return versions
    if table.bulk > max(before.bulk, _BULK_PER_CHANGE * most):
        raise Refused("limit", f"That is all the coming and going one game can take. {_WAY_OUT}")
    if table.asides > before.asides:
        spare = _SPARE_FOR_THE_ROOM if isinstance(table.change.what, Seating) else 0
        if table.asides > most + spare:
            raise Refused("limit", f"That is all the chatter one game can take. {_WAY_OUT}")
        return versions
    moves, earlier = _moves(table), _moves(before)
    if moves > max(earlier, limits.moves_per_game) or table.version - table.asides > most:
        if before.acting is None:
            raise Refused("limit", f"That is all the changes one table can take. {_WAY_OUT}")
        return [before.next(before.seating.but(stopped=True))]
    for share in _WARNINGS:
        if earlier < share * limits.moves_per_game <= moves and table.acting:
            news = (
                f"This game is running long: {moves:,} moves so far. "
                f"At {limits.moves_per_game:,} it will be stopped, with no winner."
            )
            return [*versions, versions[-1].say(news)]
    return versions


def resumed(table: Table, limits: TableLimits) -> list[Table]:
    """A stopped game goes on, if the limits have been raised."""
    moves_left = limits.moves_per_game - _moves(table)
    changes_left = limits.changes_per_table - (table.version - table.asides)
    if (
        table.seating.stopped
        and not (table.abandoned or table.damaged)
        and min(moves_left, changes_left) >= _SPARE_TO_RESUME
    ):
        return [table.next(table.seating.but(stopped=False))]
    return []


def _moves(table: Table) -> int:
    return 0 if table.game is None else table.game.move_count
