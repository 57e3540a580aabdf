"""From a draft to rules that a table takes, or else to all that is wrong with it."""

import json
from typing import Any

from fireside import games
from fireside.core.box import AnyBox, Json
from fireside.core.errors import InputError
from fireside.core.input.text import clean_name
from fireside.core.input.validation import objection
from fireside.workshop.cards import noting, read_cards
from fireside.workshop.form import blank_settings, deck_form
from fireside.workshop.shapes import CheckedDraft, Draft, Fault
from fireside.workshop.typed import number_or_list


def check_draft(box: AnyBox, draft: Draft, players: int) -> CheckedDraft:
    """The legend is for so many players, and is given whatever the faults."""
    box.check_players(players)
    faults: list[Fault] = []
    rules, keys = _read(box, draft, faults)
    undealt: dict[str, str] = {}
    if not faults:
        try:
            undealt = _undealt(box, json.loads(box.settings(rules)))
        except InputError as fault:
            key, cause = objection(box.settings_model, rules) or ("", str(fault))
            faults.append(_placed(key, cause, draft, keys))
    if len(undealt) == len(box.player_counts):
        faults.append({"card": None, "field": "", "message": undealt[str(players)]})
    if cards := games.hooks(box).blueprint.cards:
        legend = cards.preview(rules, players)
    else:
        legend = box.legend(box.make_rules(rules, players), dict(rules))
    return {
        "rules": None if faults else rules,
        "faults": faults,
        "undealt": undealt,
        "legend": dict(legend),
        "keys": keys,
    }


def _read(box: AnyBox, draft: Draft, faults: list[Fault]) -> tuple[Json, list[str]]:
    """Complete settings, and each card's key. A number that is at fault keeps its default."""
    form, rules = deck_form(box), blank_settings(box)
    with noting(faults, None, "title"):
        rules["title"] = clean_name(draft.title)
    for field in (field for group in form["groups"] for field in group["fields"]):
        with noting(faults, None, field["key"]):
            value = number_or_list(draft.numbers.get(field["key"], ""), field)
            *tables, key = field["key"].split(".")
            table: Any = rules
            for name in tables:
                table = table.setdefault(name, {})
            table[key] = value
    for rule in box.house_rules:
        rules[rule.key] = draft.house_rules.get(rule.key, rule.is_on(rules))
    if form["cards"] is None:
        return rules, []
    cards = read_cards(box, form["cards"], draft.cards, faults)
    rules["cards"] |= cards
    return rules, list(cards)


def _undealt(box: AnyBox, settings: Json) -> dict[str, str]:
    reasons = {}
    for players in box.player_counts:
        try:
            box.make_rules(settings | games.hooks(box).blueprint.quick, players)
        except InputError as fault:
            reasons[str(players)] = str(fault)
    return reasons


def _placed(key: str, cause: str, draft: Draft, cards: list[str]) -> Fault:
    """The game's own refusal, beside the card or the number that has this dotted key."""
    table, card, *_ = *key.split("."), ""
    if table == "cards" and card in cards:
        return {"card": cards.index(card), "field": "", "message": cause}
    return {"card": None, "field": key if key in draft.numbers else "", "message": cause}
