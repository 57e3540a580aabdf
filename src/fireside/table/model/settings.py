"""How a table's settings differ from their preset's."""

import json
from functools import lru_cache

from fireside import games
from fireside.core.i18n import language, tr
from fireside.table.shapes import ChangedSetting, HouseRuleInForce, SettingsSummary


def summarise_settings(game: str, settings: str) -> SettingsSummary:
    return _summary(game, settings, language())


@lru_cache(maxsize=64)
def _summary(game: str, settings: str, spoken: str | None) -> SettingsSummary:
    """`spoken` keys the cache."""
    box, values = games.find(game), json.loads(settings)
    house_rules: list[HouseRuleInForce] = [
        {
            "key": rule.key,
            "label": tr(rule.label),
            "explanation": tr(rule.explanation),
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
        "rules_title": values.get("title", tr(preset.title)),
        "house_rules": house_rules,
        "custom_rules": bool(changed),
        "changed": changed,
    }
