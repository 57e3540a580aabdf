"""What everyone may look at in Roast, beyond what every game shows."""

from typing import Literal, cast

from fireside.core.box import Json
from fireside.core.i18n import listed
from fireside.core.play.places import Card
from fireside.games.roast.components.rules import RoastRules, as_printed
from fireside.games.roast.components.sticks import Stick, smore_points
from fireside.games.roast.effects.special import Special
from fireside.games.roast.formats.position import stalled
from fireside.games.roast.play.turn import RoastState
from fireside.games.roast.presentation.narration import portion
from fireside.games.roast.presentation.shapes import (
    CardLegend,
    RoastLegend,
    RoastView,
    SettingsLegend,
    StickView,
)


def view(state: RoastState) -> RoastView:
    rules = state.rules
    shown: RoastView = {
        "sticks": [[_stick(state, stick) for stick in sticks] for sticks in rules.sticks_of],
        "scores": list(state.points),
        "guarded": [int(seat) for seat in rules.seats if state.is_guarded(seat)],
        "fires": min(state.fires_drawn, rules.fires_to_end),
        "phase": "over" if state.ending else "feed" if state.bears_waiting else "act",
        "actions_left": state.actions_left,
        "bears": state.bears_waiting,
        "fires_to_end": rules.fires_to_end,
        "fire_depth": state.fire_depth or None,
    }
    if state.stalls:
        shown["stalled"] = stalled(state)
    if rules.finish_round:
        shown["last_seat"] = (state.first - 1) % rules.players
        shown["in_last_round"] = state.in_last_round
    return shown


def _stick(state: RoastState, stick: Stick) -> StickView | None:
    if not state.is_loaded(stick):
        return None
    return {
        "cards": [state.rules.keys[card] for card in state.cards_on(stick)],
        "level": state.levels[stick],
        "points": state.points_on(stick),
        "about_to_burn": state.is_about_to_burn(stick),
    }


def legend(rules: RoastRules, settings: Json) -> RoastLegend:
    cards = settings.pop("cards")
    return {
        "cards": {key: _card(rules, card, cards[key]) for key, card in rules.card_called.items()},
        "settings": cast(SettingsLegend, settings),
        "smore_points": [
            [smore_points(mallows, level) for level in range(rules.burn_level + 1)]
            for mallows in range(rules.stick_capacity + 1)
        ],
    }


def _card(rules: RoastRules, card: Card, given: Json) -> CardLegend:
    printed: CardLegend = {
        "name": rules.name_of(card),
        "kind": _kind(rules, card),
        "text": _text(rules, card),
        "effects": given["effects"],
        "copies": rules.copies[card],
    }
    if "picture" in given:
        printed["picture"] = given["picture"]
    elif rules.effects[card]:
        printed["picture"] = Special(rules.effects[card]).picture()
    if given.get("flavour"):
        printed["flavour"] = as_printed(rules.keys[card], given["flavour"])
    return printed


def _kind(rules: RoastRules, card: Card) -> Literal["mallow", "special", "food", "event"]:
    if rules.effects[card]:
        return "special"
    return "mallow" if rules.is_mallow(card) else "food" if rules.is_food(card) else "event"


def ordinal(number: int) -> str:
    return {1: "first", 2: "second", 3: "third"}.get(number, f"{number}th")


def fire_text(rules: RoastRules, when: str) -> str:
    if rules.finish_round:
        return f"{when.capitalize()}, this round is finished, and one more is played."
    return f"The game ends {when}."


def _text(rules: RoastRules, card: Card) -> str:
    if rules.effects[card]:
        return Special(rules.effects[card]).text(rules)
    chocolate, gram = rules.names[rules.chocolate_card], rules.names[rules.gram_card]
    if card == rules.fire_card:
        return fire_text(rules, f"the {ordinal(rules.fires_to_end)} time this is drawn")
    if card == rules.bears_card:
        meals = [portion(rules.names[meal[0]], len(meal)) for meal in rules.meals]
        return f"Everyone who is roasting gives up {listed([*meals, 'a whole stick'], 'or')}."
    if rules.is_food(card):
        return f"A s'more takes {portion(chocolate, 1)} and {portion(gram, 1)}."
    return "Roast it: it is worth a point for each level."
