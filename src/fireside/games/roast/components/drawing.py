"""Drawing cards, and the events that turn up among them."""

from mypy_extensions import i64

from fireside.core.play.places import DECK, DISCARDS, FACE_UP, Card, hand
from fireside.games.roast.components import events
from fireside.games.roast.components.campfire import Campfire


def draw(camp: Campfire, wanted: i64) -> None:
    """Draw so many cards, setting events aside until the drawing is finished."""
    cards, place = camp.cards, hand(camp.turn)
    told = set_aside = False
    while wanted > 0:
        if cards.sizes[DECK] == 0:
            if cards.sizes[DISCARDS] == 0:
                events.DREW_SHORT.tell(camp)
                break
            camp.reshuffle()
            camp.fire_depth = 0
            told = False
        card = cards.top()
        if camp.rules.is_holdable(card):
            if not told:
                events.DREW.tell(camp)
            camp.slip(card, DECK, place)
            camp.drew = told = True
            wanted -= 1
        else:
            _set_aside(camp, card)
            told, set_aside = False, True
            if camp.must_stop():
                break
    if set_aside:
        _discard_events(camp)
        if camp.must_stop():
            camp.finish(events.FIRE_OUT)


def _set_aside(camp: Campfire, card: Card) -> None:
    if card == camp.rules.fire_card:
        camp.fires_drawn += 1
        events.DREW_FIRE.tell(camp, camp.fires_drawn)
    else:
        camp.bears_waiting += 1
        events.DREW_BEARS.tell(camp)
    camp.show(card, DECK, FACE_UP)


def _discard_events(camp: Campfire) -> None:
    events.CLEARED.tell(camp)
    for card in camp.rules.event_cards:
        while camp.cards.count(FACE_UP, card):
            camp.show(card, FACE_UP, DISCARDS)
