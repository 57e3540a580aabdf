"""What everyone may look at in Roast, beyond what every game shows."""

import json
from itertools import chain

from fireside.core.box import Json
from fireside.core.table import NOT_OVER
from fireside.games.roast.play import RoastTable
from fireside.games.roast.position import around_the_fire
from fireside.games.roast.rules import NONE, RoastRules
from fireside.games.roast.words import card_text


def view(table: RoastTable) -> Json:
    public = around_the_fire(table)
    for stick in filter(None, chain(*public["sticks"])):
        stick["points"] = len(stick["cards"]) * stick["level"]
        stick["about_to_burn"] = stick["level"] == table.rules.burn_level
    return public | {
        "phase": "over" if table.ending != NOT_OVER else "feed" if table.bears else "act",
        "actions_left": table.actions_left,
        "bears": table.bears,
        "fires_to_end": table.rules.fires_to_end,
        # On a Long night, no fire card comes until the deck is down to this many.
        "fire_depth": table.fire_depth or None,
    }


def legend(rules: RoastRules) -> Json:
    settings = json.loads(rules.settings)
    given = settings.pop("cards")
    return {
        "cards": {
            key: {
                "name": rules.titles[card],
                "kind": _kind(rules, card),
                "text": card_text(rules, card),
                "effects": given[key]["effects"],
                "copies": rules.copies[card],
            }
            for card, key in enumerate(rules.cards)
        },
        "settings": settings,
    }


def _kind(rules: RoastRules, card: int) -> str:
    if card >= rules.holdable:
        return "event"
    if rules.mallow_rank[card] == NONE:
        return "food"
    return "special" if rules.effects[card].any else "mallow"
