"""A table's cards and numbers, and how its settings differ from their preset's."""

import json
from collections.abc import Iterator
from functools import lru_cache

from fireside import games
from fireside.core.box import AnyBox, Json
from fireside.core.edition import edition_of
from fireside.core.presentation.narration import listed
from fireside.table.route_shapes import DealtNumber, DealtRules
from fireside.table.shapes import ChangedSetting, HouseRuleInForce, SettingsSummary


def dealt_rules(box: AnyBox, settings: str, players: int) -> DealtRules:
    rules = edition_of(box, settings, players).rules
    return {
        **summarise_settings(box.name, settings),
        "players": players,
        "legend": box.legend(rules, json.loads(settings)),
        "numbers": list(_numbers(box, json.loads(settings), players)),
    }


def _numbers(box: AnyBox, settings: Json, players: int) -> Iterator[DealtNumber]:
    """A setting that is a table takes one line: this many players' entry, or all that are not 0."""
    blueprint = games.parts(box).blueprint
    typed = blueprint.numbers(box, settings)
    for group in blueprint.groups:
        table, dot, _ = next(iter(group.labels)).partition(".")
        if not dot:
            for key, label in group.labels.items():
                yield {"key": key, "label": label, "value": typed[key]}
        elif f"{table}.{players}" in typed:
            yield {"key": table, "label": group.title, "value": typed[f"{table}.{players}"]}
        elif some := [f"{name} ×{typed[k]}" for k, name in group.labels.items() if typed[k] != "0"]:
            yield {"key": table, "label": group.title, "value": listed(some, "or")}


@lru_cache(maxsize=64)
def summarise_settings(game: str, settings: str) -> SettingsSummary:
    box, values = games.find(game), json.loads(settings)
    house_rules: list[HouseRuleInForce] = [
        {
            "key": rule.key,
            "label": rule.label,
            "explanation": rule.explanation,
            "on": rule.is_on(values),
        }
        for rule in box.house_rules
    ]
    changed: list[ChangedSetting] = [
        {"key": key, "value": None if isinstance(value, dict | list) else value}
        for key, value in box.changes(values).items()
        if key not in ("preset", "title", *(rule.key for rule in box.house_rules))
    ]
    preset = box.preset_of(values)
    return {
        "preset": preset.key,
        "rules_title": values.get("title", preset.title),
        "house_rules": house_rules,
        "custom_rules": bool(changed),
        "changed": changed,
    }
