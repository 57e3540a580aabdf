"""How a table's settings differ from the game's own."""

import json
from functools import lru_cache

from fireside import games
from fireside.core.input.rules_file import changes_from
from fireside.table.shapes import ChangedSetting, HouseRuleInForce, SettingsSummary


@lru_cache(maxsize=64)
def summarise_settings(game: str, settings: str) -> SettingsSummary:
    box, values = games.find(game), json.loads(settings)
    house_rules: list[HouseRuleInForce] = [
        {
            "key": rule.key,
            "label": rule.label,
            "explanation": rule.explanation,
            "on": values[rule.key],
        }
        for rule in box.house_rules
    ]
    changed: list[ChangedSetting] = [
        {"key": key, "value": None if isinstance(value, dict | list) else value}
        for key, value in changes_from(box.defaults(), values).items()
        if all(key != rule.key for rule in box.house_rules)
    ]
    return {"house_rules": house_rules, "custom_rules": bool(changed), "changed": changed}
