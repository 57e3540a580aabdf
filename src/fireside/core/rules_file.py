"""Rules files: a user's changes, laid over a game's defaults."""

import json
import os
import re
import tomllib
from collections.abc import Mapping
from typing import Any, ClassVar, TypeAlias

from fireside.core.errors import RulesError, quoted
from fireside.core.text import decode, read_bytes
from fireside.core.validation import MAX_NESTING, Strict, tidy_keys, validate

VERSION = 1
MAX_BYTES = 100_000
# The TOML parser is quadratic in a dotted key's length, so lines have a limit of their own.
MAX_LINE_LENGTH = 1_000

RulesSource: TypeAlias = str | os.PathLike[str] | Mapping[str, Any] | None

# Quoted text and comments match first, so that they are left alone.
_TYPED_BY_HAND = re.compile(
    r"""(?P<keep>"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|\#.*)|[“”](?P<curly>[^“”"\n]*)[“”]"""
    r"|(?P<flag>\b(?:true|false)\b)|(?P<space>[^\S\n])",
    re.IGNORECASE,
)


class Settings(Strict):
    """The base of each game's model of its rules file."""

    # Tables that a user's file replaces whole, instead of key by key.
    replaced_whole: ClassVar[frozenset[str]] = frozenset()

    @classmethod
    def check_changes(cls, defaults: dict[str, Any], changes: dict[str, Any]) -> None:
        """Raise RulesError for a slip that shows only when changes are seen beside defaults."""


def parse_toml(data: bytes | str, game: str) -> dict[str, Any]:
    """The changes in a rules file's content, ready to pass as `rules=`."""
    text = decode(data, MAX_BYTES, RulesError)
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_LINE_LENGTH:
            raise RulesError(f"line {number} is longer than {MAX_LINE_LENGTH:,} characters")
    try:
        changes = tomllib.loads(_TYPED_BY_HAND.sub(_as_toml, text))
    except RecursionError:
        raise RulesError(f"the data is nested more than {MAX_NESTING} deep") from None
    except ValueError as fault:
        raise RulesError(f"not valid TOML: {str(fault)[:200]}") from None
    return _without_header(tidy_keys(changes, RulesError), game)


def override(
    game: str, model: type[Settings], defaults: dict[str, Any], source: RulesSource
) -> str:
    """The complete, checked settings."""
    if isinstance(source, str | os.PathLike):
        data = read_bytes(source, MAX_BYTES, RulesError)
        try:
            return override(game, model, defaults, parse_toml(data, game))
        except RulesError as fault:
            raise RulesError(f"in {os.fspath(source)!r}: {fault}") from None
    if not isinstance(source, Mapping):
        raise RulesError(f"rules must be a file's path or a dict, not {quoted(source)}")
    changes = _without_header(_undotted(tidy_keys(source, RulesError)), game)
    model.check_changes(defaults, changes)
    return check_settings(model, _merged(defaults, changes, model.replaced_whole))


def check_settings(model: type[Settings], settings: object) -> str:
    """Complete settings as canonical JSON text."""
    return json.dumps(validate(model, settings, RulesError).model_dump(), sort_keys=True)


def _as_toml(match: re.Match[str]) -> str:
    if match["curly"] is not None:
        return f'"{match["curly"]}"'
    return match["keep"] or (match["flag"] or " ").lower()


def _without_header(changes: dict[str, Any], game: str) -> dict[str, Any]:
    version, meant_for = changes.pop("version", VERSION), changes.pop("game", game)
    if type(version) is not int or version != VERSION:
        raise RulesError(f"'version' is {quoted(version)}, but this Fireside reads {VERSION}")
    if not isinstance(meant_for, str) or meant_for.strip().lower() != game:
        raise RulesError(f"'game' says these rules are for {quoted(meant_for)}, not {game!r}")
    return changes


def _undotted(flat: dict[str, Any]) -> dict[str, Any]:
    """Nested tables for keys such as "cards.bandit.per_pack"."""
    nested: dict[str, Any] = {}
    for key, value in flat.items():
        first, *inner = key.split(".", MAX_NESTING)
        for part in reversed(inner):
            value = {part: value}
        nested = _merged(nested, {first: value}, frozenset())
    return nested


def _merged(base: dict[str, Any], changes: dict[str, Any], whole: frozenset[str]) -> dict[str, Any]:
    for key, value in changes.items():
        if key not in whole and isinstance(value, dict) and isinstance(base.get(key), dict):
            value = _merged(dict(base[key]), value, whole)
        base[key] = value
    return base


def changes_from(defaults: dict[str, Any], settings: dict[str, Any]) -> dict[str, Any]:
    """The top-level settings that differ from the defaults."""
    return {key: value for key, value in settings.items() if defaults.get(key) != value}
