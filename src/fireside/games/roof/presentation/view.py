"""What everyone may look at in Roof, beyond what every game shows."""

from typing import cast

from fireside.core.box import Json
from fireside.core.play.places import Seat, kept
from fireside.games.roof.components.board import MARKET
from fireside.games.roof.components.cells import CELL_NAMES, STACKS, ring_of
from fireside.games.roof.components.rules import RoofRules
from fireside.games.roof.components.symbols import SYMBOL_NAMES, SYMBOLS
from fireside.games.roof.formats.position import turn_so_far, yard
from fireside.games.roof.play.turn import RoofState
from fireside.games.roof.presentation.shapes import KeptView, RoofLegend, RoofView, SettingsLegend


def view(state: RoofState) -> RoofView:
    house, rules = state.house, state.rules
    # As printed, nobody may look at kept cards until the end, not even their owner.
    shown = state.ending is not None or rules.open_piles
    return {
        "house": {
            CELL_NAMES[stack]: {
                "top": SYMBOL_NAMES[house.tiles[stack]] if house.height(stack) else None,
                "height": house.height(stack),
            }
            for stack in STACKS
        },
        "yard": yard(house),
        "open_ring": ring_of(house.open_ring()[0]),
        "market": state.cards.keys_at(MARKET, rules),
        "kept_sizes": [state.cards.sizes[kept(seat)] for seat in rules.seats],
        "kept": [_kept(state, seat) for seat in rules.seats] if shown else None,
        "scores": state.scores() if shown else None,
        **turn_so_far(state),
    }


def _kept(state: RoofState, seat: Seat) -> KeptView:
    tally = state.tally(kept(seat))
    sets = {SYMBOL_NAMES[symbol]: state.set_points(tally, symbol) for symbol in SYMBOLS}
    return {
        "cards": state.cards.keys_at(kept(seat), state.rules),
        "card_points": state.card_points(seat),
        "set_points": {name: points for name, points in sets.items() if points},
    }


def legend(rules: RoofRules, settings: Json) -> RoofLegend:
    return {
        "symbols": list(SYMBOL_NAMES),
        "cards": {
            key: {
                "symbol": SYMBOL_NAMES[rules.symbol[card]],
                "value": rules.value[card],
                "copies": rules.copies[card],
            }
            for key, card in rules.card_called.items()
        },
        "settings": cast(SettingsLegend, settings),
    }
