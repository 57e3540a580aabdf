"""Sticks that must be scored this turn or be lost, and how many of them can be."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from fireside.core.play.places import Card, hand
from fireside.games.roast.components.campfire import Campfire
from fireside.games.roast.components.sticks import Stick
from fireside.games.roast.play.turn import RoastState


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


def most_saved(camp: RoastState, meal: vec[Card]) -> i64:
    """An upper bound on the sticks this turn can still save, after feeding the bears `meal`."""
    rules, actions = camp.rules, camp.actions_left
    if actions == 0:
        return 0
    held = camp.cards.counts_at(hand(camp.turn))
    for card in meal:
        held[card] -= 1
    for card in rules.holdable:
        if held[card] and camp.moves.specials[card].can_save_stick:
            return rules.sticks_each
    if min(held[rules.chocolate_card], held[rules.gram_card]) >= actions:
        return actions
    # Food is short. Looking for it takes an action, and with any to spare anything might be drawn.
    return 0 if actions == 1 else rules.sticks_each
