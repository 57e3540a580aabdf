"""A game's rules of thumb, which the simple bots follow and the search is guided by."""

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from fireside.core.chance import Chance
from fireside.core.table import Table


@mypyc_attr(allow_interpreted_subclasses=True)
class Strategy:
    """As it stands this plays at random, which is enough to try out a new game.

    `easy`, `sound` and `shortlist` must use only what the seat to act can see.
    """

    def easy(self, table: Table, chance: Chance) -> i64:
        """A plausible move that a beginner can beat."""
        return self.sound(table, chance)

    def sound(self, table: Table, chance: Chance) -> i64:
        """A good move by rule of thumb."""
        return any_move(table, chance)

    def shortlist(self, table: Table) -> vec[i64]:
        """The moves that are worth searching."""
        return table.legal()


def any_move(table: Table, chance: Chance) -> i64:
    legal = table.legal()
    return legal[chance.below(len(legal))]
