"""What everyone may look at in Roast, beyond what every game shows."""

from typing import Literal, cast

from fireside.core.box import Json
from fireside.core.i18n import listed, tr, trn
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


def fire_text(rules: RoastRules, times: int) -> str:
    if rules.finish_round:
        return trn(
            "When this is drawn, finish the round, then play one last round.",
            "Once this is drawn {count} times, finish the round, then play one last round.",
            times,
        )
    return trn(
        "The game ends when this is drawn.",
        "The game ends once this is drawn {count} times.",
        times,
    )


def _text(rules: RoastRules, card: Card) -> str:
    if rules.effects[card]:
        return Special(rules.effects[card]).text(rules)
    if card == rules.fire_card:
        return fire_text(rules, rules.fires_to_end)
    if card == rules.bears_card:
        meals = [portion(rules.name_of(meal[0]), len(meal)) for meal in rules.meals]
        # Translators: The last of the things that the bears take: all the mallows on one stick.
        choices = listed([*meals, tr("a whole stick")], "or")
        # Translators: {choices} is such as "one Gram card or a whole stick".
        return tr("Everyone who is roasting gives up {choices}.", choices=choices)
    if rules.is_food(card):
        chocolate, gram = rules.name_of(rules.chocolate_card), rules.name_of(rules.gram_card)
        return tr(
            "A s'more takes one {chocolate} card and one {gram} card.",
            chocolate=chocolate,
            gram=gram,
        )
    # Translators: "It" is this card, a mallow.
    return tr("Roast it: it is worth a point for each level.")
