"""What everyone may look at in Roof, beyond what every game shows."""

import json

from fireside.core.box import Json
from fireside.core.log import pile
from fireside.core.positions import names_at
from fireside.games.roof.board import CELL_NAMES, STACKS, SYMBOLS, ring_of
from fireside.games.roof.play import MARKET, OVER, RoofTable
from fireside.games.roof.position import turn_so_far, yard
from fireside.games.roof.rules import RoofRules
from fireside.games.roof.tally import how_many


def view(table: RoofTable) -> Json:
    house, seats = table.house, range(table.players)
    # Nobody may look at a kept pile until the end, not even its owner.
    over = table.phase == OVER
    return {
        "house": {
            CELL_NAMES[stack]: {
                "top": SYMBOLS[house.tiles[stack]] if house.height(stack) else None,
                "height": house.height(stack),
            }
            for stack in range(STACKS)
        },
        "yard": yard(table),
        "open_ring": ring_of(house.open_ring()),
        "market": names_at(table.rules, table, MARKET),
        "kept_sizes": [table.cards.sizes[pile(each)] for each in seats],
        "kept": [_kept(table, each) for each in seats] if over else None,
        "scores": [table.score(each) for each in seats] if over else None,
        **turn_so_far(table),
    }


def _kept(table: RoofTable, seat: int) -> Json:
    tally = table.tally(pile(seat))
    bonuses = {name: table.rules.set_bonus[how_many(tally, s)] for s, name in enumerate(SYMBOLS)}
    return {
        "cards": names_at(table.rules, table, pile(seat)),
        "card_points": table.score(seat) - sum(bonuses.values()),
        "set_points": {name: points for name, points in bonuses.items() if points},
    }


def legend(rules: RoofRules) -> Json:
    return {
        "symbols": list(SYMBOLS),
        "cards": {
            name: {
                "symbol": SYMBOLS[rules.symbol[card]],
                "value": rules.value[card],
                "copies": rules.copies[card],
            }
            for card, name in enumerate(rules.cards)
        },
        "settings": json.loads(rules.settings),
    }
