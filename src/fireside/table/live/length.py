"""How long one game may grow. One that gets there is stopped, and its room goes on."""

from fireside.table.limits import TableLimits
from fireside.table.model.edits import Edit
from fireside.table.model.table import Table

# More than the longest gesture, or a game would be resumed only to be stopped again.
_SPARE_TO_RESUME = 100
# The shares of `moves_per_game` at which the room is warned.
_WARNINGS = (0.2, 0.9)


def keep_within(edit: Edit, limits: TableLimits) -> bool:
    """Whether a play or an undo may stand. If not, the edit stops the game instead."""
    before, after, most = edit.table, edit.played, limits.moves_per_game
    if after is None or after.step == before.step:
        return True
    moves, earlier = _moves(after), _moves(before)
    if moves > max(earlier, most) or after.length > limits.changes_per_table:
        edit.played, edit.seating = None, before.seating.but(stopped=True)
        return False
    if after.acting and any(earlier < share * most <= moves for share in _WARNINGS):
        edit.announce("running_long", moves=moves, limit=most)
    return True


def resume(edit: Edit, limits: TableLimits) -> None:
    """A stopped game goes on, if the limits have been raised."""
    table = edit.table
    left = min(limits.moves_per_game - _moves(table), limits.changes_per_table - table.length)
    if not table.damaged and left >= _SPARE_TO_RESUME:
        edit.seating = table.seating.but(stopped=False)


def _moves(table: Table) -> int:
    return 0 if table.game is None else table.game.move_count
