"""Sticks that cannot be scored in time, however the cards fall."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireside.core.play.places import Card, hand
from fireside.games.roast.components.campfire import Campfire
from fireside.games.roast.components.sticks import Stick

# With one of these in hand, there may be a way out that counting actions would miss.
_WAYS_OUT: Final = ("actions", "cool", "trade")


def is_due(camp: Campfire, stick: Stick) -> bool:
    """Whether one of the mover's sticks must be scored in this very turn, or never."""
    if camp.to_act != camp.turn or not camp.is_loaded(stick):
        return False
    return camp.is_about_to_burn(stick) or camp.has_had_last_turn(camp.turn)


def due_sticks(camp: Campfire) -> i64:
    due: i64 = 0
    for stick in camp.rules.sticks_of[camp.to_act]:
        due += 1 if is_due(camp, stick) else 0
    return due


def most_saved(camp: Campfire, meal: vec[Card]) -> i64:
    """The most sticks that the rest of this turn could save, once the bears have had `meal`."""
    rules, actions = camp.rules, camp.actions_left
    if actions == 0:
        return 0
    held = camp.cards.counts_at(hand(camp.turn))
    for card in meal:
        held[card] -= 1
    for card in rules.holdable:
        for effect in _WAYS_OUT:
            if held[card] and effect in rules.effects[card]:
                return rules.sticks_each
    if min(held[rules.chocolate_card], held[rules.gram_card]) >= actions:
        return actions
    # One action goes on finding what is lacking, and might turn up a way out for the others.
    return 0 if actions == 1 else rules.sticks_each
