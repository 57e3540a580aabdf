"""What a game lets a designer change, and the drafts to start from."""

import json
from functools import cache

from fireside import games
from fireside.core.box import AnyBox, Json
from fireside.core.i18n import language, tr
from fireside.core.input.text import MAX_NAME_LENGTH
from fireside.hooks.blueprint import CardList
from fireside.workshop.shapes import (
    CardForm,
    DeckForm,
    DeckStart,
    Draft,
    DraftCard,
    DraftEffect,
    NumberField,
    NumberGroup,
)


def deck_form(box: AnyBox) -> DeckForm:
    """Its labels are in the reader's language. Its drafts get stored, so they are not."""
    return _deck_form(box, language())


@cache
def _deck_form(box: AnyBox, _language: str | None) -> DeckForm:
    blueprint = games.hooks(box).blueprint
    schema = box.settings_model.model_json_schema()
    groups: list[NumberGroup] = [
        {
            "title": group.title,
            "note": group.note,
            "fields": [_field(schema, key, label) for key, label in group.labels.items()],
        }
        for group in blueprint.groups
    ]
    starts: list[DeckStart] = [
        {"title": tr(preset.title), "draft": draft_of(box, box.defaults(preset.key))}
        for preset in box.presets
        if preset.offered
    ]
    if blueprint.cards:
        blank = blank_settings(box)
        starts.append({"title": tr(box.preset_of(blank).title), "draft": draft_of(box, blank)})
    return {
        "starts": starts,
        "longest_name": MAX_NAME_LENGTH,
        "groups": groups,
        "cards": _card_form(box, schema, blueprint.cards) if blueprint.cards else None,
    }


def blank_settings(box: AnyBox) -> Json:
    """The settings that every deck is built on."""
    cards = games.hooks(box).blueprint.cards
    settings: Json = json.loads(box.settings(cards.blank if cards else None))
    return settings


def draft_of(box: AnyBox, settings: Json) -> Draft:
    blueprint = games.hooks(box).blueprint
    cards = settings.get("cards", {})
    fixed = list(blueprint.cards.fixed) if blueprint.cards else []
    return Draft(
        title=settings.get("title", ""),
        numbers=blueprint.numbers(box, settings),
        house_rules={rule.key: rule.is_on(settings) for rule in box.house_rules},
        cards=[_draft_card(key, cards[key]) for key in dict.fromkeys([*fixed, *cards])],
    )


def _draft_card(key: str, card: Json) -> DraftCard:
    return DraftCard(
        key=key,
        name=card["name"],
        count=str(card["per_pack"]),
        extra=str(card["extra"]),
        effects=[
            DraftEffect(key=effect, amount="" if amount is True else str(amount))
            for effect, amount in card["effects"].items()
        ],
        picture=card.get("picture", ""),
        flavour=card.get("flavour", ""),
    )


def _card_form(box: AnyBox, schema: Json, cards: CardList) -> CardForm:
    blank = blank_settings(box)
    printed: Json = dict(cards.preview(blank, box.player_counts[0]))
    return {
        "fixed": list(cards.fixed),
        "fixed_names": {key: printed["cards"][key]["name"] for key in cards.fixed},
        "most_specials": cards.most_specials,
        "most_copies": _part(schema, "cards.any.per_pack")["maximum"],
        "longest_flavour": cards.longest_flavour,
        "pictures": list(cards.pictures()),
        "picture_names": dict(cards.pictures()),
        "effects": [
            {
                "key": key,
                "name": name,
                "about": about,
                "most": _part(schema, f"cards.any.effects.{key}").get("maximum"),
            }
            for key, (name, about) in cards.effects(blank).items()
        ],
    }


def _field(schema: Json, key: str, label: str) -> NumberField:
    part = _part(schema, key)
    number = part.get("items", part)
    return {
        "key": key,
        "label": label,
        "least": number["minimum"],
        "most": number["maximum"],
        "length": part.get("maxItems"),
    }


def _part(schema: Json, dotted: str) -> Json:
    """The piece of a JSON Schema that describes one setting."""
    part = schema
    for key in dotted.split("."):
        part = part.get("properties", {}).get(key) or part["additionalProperties"]
        if "$ref" in part:
            part = schema["$defs"][part["$ref"].rpartition("/")[2]]
    return part
