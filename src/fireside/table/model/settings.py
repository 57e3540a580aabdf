"""How a table's settings differ from their preset's."""

import json
from functools import lru_cache

from fireside import games
from fireside.table.shapes import ChangedSetting, HouseRuleInForce, SettingsSummary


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
        for key, value in box.custom(box.changes(values)).items()
    ]
    preset = box.preset_of(values)
    return {
        "preset": preset.key,
        "rules_title": values.get("title", preset.title),
        "house_rules": house_rules,
        "custom_rules": bool(changed),
        "changed": changed,
    }
