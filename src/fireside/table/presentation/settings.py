"""A table's cards and numbers, as they are dealt."""

import json
from collections.abc import Iterator

from fireside import games
from fireside.core.box import AnyBox, Json
from fireside.core.edition import edition_of
from fireside.core.i18n import listed
from fireside.table.model.settings import summarise_settings
from fireside.table.route_shapes import DealtNumber, DealtRules


def dealt_rules(box: AnyBox, settings: str, players: int) -> DealtRules:
    rules = edition_of(box, settings, players).rules
    return {
        **summarise_settings(box.name, settings),
        "players": players,
        "legend": box.legend(rules, json.loads(settings)),
        "numbers": list(_numbers(box, json.loads(settings), players)),
    }


def _numbers(box: AnyBox, settings: Json, players: int) -> Iterator[DealtNumber]:
    """The settings that Rules lists, one line each.

    For a setting with several entries, that is the entry for this many players, or else all that
    are not 0.
    """
    blueprint = games.hooks(box).blueprint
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
