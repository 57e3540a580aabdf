"""How soon Roast's fire may go out. Events are never held, so all of this is public."""

from mypy_extensions import i64

from fireside.core.log import DECK, DISCARDS
from fireside.games.roast.play import RoastTable


def chance_of_ending(table: RoastTable, draws: float) -> float:
    """Roughly, the chance that the game ends within so many cards from the deck."""
    rules, size = table.rules, float(table.cards.sizes[DECK])
    fires, needed = table.cards.count(DECK, rules.fire), rules.fires_to_end - table.fires
    depth = min(size, float(table.fire_depth)) if table.fire_depth else size
    draws -= size - depth
    if needed > fires:
        # The rest must come from the next deck.
        draws, needed = draws - depth, needed - fires
        fires += table.cards.count(DISCARDS, rules.fire)
        depth = size + float(table.cards.sizes[DISCARDS])
    if draws <= 0.0 or needed > fires:
        return 0.0
    return 1.0 if draws >= depth else _at_least(needed, fires, draws / depth)


def _at_least(needed: i64, tries: i64, each: float) -> float:
    term = 1.0
    for _ in range(tries):
        term *= 1.0 - each
    fewer = 0.0
    for hits in range(needed):
        fewer += term
        term *= float(tries - hits) / float(hits + 1) * each / (1.0 - each)
    return 1.0 - fewer


def cards_to_go(table: RoastTable) -> float:
    """Roughly, how many more cards will be drawn."""
    rules, size = table.rules, float(table.cards.sizes[DECK])
    fires, needed = table.cards.count(DECK, rules.fire), rules.fires_to_end - table.fires
    if needed <= fires:
        depth = min(size, float(table.fire_depth)) if table.fire_depth else size
        return size - depth + depth * float(needed) / float(fires + 1)
    in_play = fires + table.cards.count(DISCARDS, rules.fire)
    next_deck = size + float(table.cards.sizes[DISCARDS])
    return size + next_deck * float(needed - fires) / float(in_play + 1)
