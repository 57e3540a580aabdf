"""A table's cards and numbers, and how its settings differ from their preset's."""

import json
from functools import lru_cache

from fireside import games
from fireside.core.box import AnyBox
from fireside.core.edition import edition_of
from fireside.table.shapes import ChangedSetting, DealtRules, HouseRuleInForce, SettingsSummary


def dealt_rules(box: AnyBox, settings: str, players: int) -> DealtRules:
    rules = edition_of(box, settings, players).rules
    return {
        **summarise_settings(box.name, settings),
        "players": players,
        "legend": box.legend(rules, json.loads(settings)),
    }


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
