"""One version of a game's rules, with a name to show and the options that asked for it."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import Any

from fireside import games
from fireside.core.box import AnyBox
from fireside.core.errors import InputError, RulesError, quoted
from fireside.core.input.rules_file import RulesSource, parse_toml
from fireside.core.input.validation import tidy_keys

MAX_SWEEP = 20
MAX_COMBINATIONS = 100
DEFAULTS = "the default rules"


@dataclass(frozen=True, slots=True)
class Variant:
    box: AnyBox
    # The complete settings as JSON text, so that a worker needs no file.
    settings: str
    label: str
    # What to add to `fireside simulate` to get these rules.
    options: tuple[str, ...] = ()

    @classmethod
    def of(cls, game: str, rules: RulesSource = None, preset: str | None = None) -> Variant:
        """A game's defaults, or a preset, with the changes in a rules file or a dict."""
        box = games.find(game)
        start = cls(box, box.settings(), DEFAULTS)
        if preset is not None:
            key = box.preset(preset).key
            start = cls(box, box.settings({"preset": key}), key, ("--preset", key))
        if isinstance(rules, str | os.PathLike):
            path = os.fspath(rules)
            label = path if preset is None else f"{start.label}, {path}"
            settings = box.settings(rules, start.settings)
            variant = cls(box, settings, label, (*start.options, "--rules", path))
        else:
            variant = start.having({} if rules is None else rules)
        if preset is not None:
            box.check_same_preset(preset, variant.preset)
        return variant

    @property
    def preset(self) -> str:
        return self.box.preset_of(json.loads(self.settings)).key

    def changes(self) -> dict[str, Any]:
        return self.box.changes(json.loads(self.settings))

    def having(self, changes: Mapping[str, Any]) -> Variant:
        """These rules with some settings changed. A key such as `cards.bandit.per_pack` works."""
        box = self.box
        settings = box.settings(changes, self.settings)
        if "preset" in changes and self.changes().keys() - {"preset"}:
            raise InputError(
                f"a preset would replace {self.label}: start from it with --preset, "
                "or name it in the rules file"
            )
        typed = [f"{key}={_as_toml(value)}" for key, value in changes.items()]
        label = ", ".join(typed if typed and self.label == DEFAULTS else [self.label, *typed])
        options = (word for setting in typed for word in ("--set", setting))
        return Variant(box, settings, label, (*self.options, *options))

    def set(self, *settings: str) -> Variant:
        """These rules with changes typed as `key=value`."""
        changes = {}
        for setting in settings:
            key, values = self._read(setting)
            if len(values) != 1:
                raise InputError(f"{quoted(setting)} must give one value; a list goes in [ ]")
            changes[key] = values[0]
        return self.having(changes)

    def sweep(self, *settings: str) -> list[Variant]:
        """A variant for each value in `key=5,6,8` or `key=5..8`, or each combination of several."""
        swept: dict[str, list[Any]] = {}
        for key, values in map(self._read, settings):
            swept.setdefault(key, []).extend(values)
        if (count := prod(map(len, swept.values()))) > MAX_COMBINATIONS:
            raise InputError(
                f"those sweeps make {count:,} combinations, and the limit is {MAX_COMBINATIONS}"
            )
        return [
            self.having(dict(zip(swept, each, strict=True))) for each in product(*swept.values())
        ]

    def _read(self, setting: str) -> tuple[str, list[Any]]:
        key, _, text = (part.strip() for part in setting.partition("="))
        if not key or not text:
            raise InputError(f"write a setting as key=value, not {quoted(setting)}")
        # Spelt one way, so that a key given twice is known for the same.
        [key] = tidy_keys({key: None}, RulesError)
        if key == "preset":
            # A shell takes the quotes off a name.
            values: list[Any] = [name.strip(" \"'") for name in text.split(",")]
        elif ends := re.fullmatch(r"(\d{1,9})\s*\.\.\s*(\d{1,9})", text):
            values = list(range(int(ends[1]), int(ends[2]) + 1)[: MAX_SWEEP + 1])
        else:
            try:
                values = parse_toml(f"values = [{text}]", self.box.name)["values"]
            except RulesError:
                raise InputError(
                    f"cannot read {quoted(text)}: write values as in a rules file, "
                    'such as 6, true, "text" or [1, 2]'
                ) from None
        if not 1 <= len(values) <= MAX_SWEEP:
            raise InputError(f"{quoted(setting)} must give 1 to {MAX_SWEEP} values")
        return key, values


def _as_toml(value: Any) -> str:
    if isinstance(value, Mapping):
        pairs = (f"{_as_toml(k)}={_as_toml(v)}" for k, v in value.items() if v is not None)
        return "{" + ",".join(pairs) + "}"
    if isinstance(value, list | tuple):
        return "[" + ",".join(map(_as_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False)
