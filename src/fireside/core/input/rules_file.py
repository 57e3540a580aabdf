"""Rules files: a user's changes, laid over a game's defaults."""

import json
import os
import re
import tomllib
from collections.abc import Callable, Mapping
from typing import Annotated, Any, ClassVar, TypeAlias

from pydantic import AfterValidator, SerializerFunctionWrapHandler, model_serializer

from fireside.core.errors import RulesError, quoted
from fireside.core.i18n import grouped, tr
from fireside.core.input.text import Note, clean_name, decode, inside, log_note, read_bytes
from fireside.core.input.validation import (
    MAX_NESTING,
    Strict,
    Word,
    check_version,
    tidy_keys,
    too_deep,
    validate,
)

VERSION = 1
MAX_BYTES = 100_000
MAX_LINE_LENGTH = 1_000
# The preset that every game has: its defaults.
CLASSIC = "classic"
# What a file may call a card of its own.
CARD_KEY = re.compile(r"[^\W\d_]\w{0,39}")

RulesSource: TypeAlias = str | os.PathLike[str] | Mapping[str, Any] | None

# Quoted text and comments match first, so that they are left alone.
_TYPED_BY_HAND = re.compile(
    r"""(?P<keep>"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|\#.*)"""
    r"""|[“”](?P<curly>[^“”"\n]*)[“”"]|‘(?P<single>[^‘"\n]*)’"""
    r"|(?P<flag>\b(?:true|false)\b)|(?P<space>[^\S\n])",
    re.IGNORECASE,
)
# The TOML parser is quadratic in a dotted key's length, so a long one never reaches it.
_LONG_KEY = re.compile(rf"(?:\.[\w -]*+){{{MAX_NESTING}}}")


class Settings(Strict):
    """The base of each game's model of its rules file."""

    # Tables that a user's file replaces whole, instead of key by key.
    replaced_whole: ClassVar[frozenset[str]] = frozenset()

    preset: Word = CLASSIC
    # What its maker calls this set of rules.
    title: Annotated[str, AfterValidator(clean_name)] | None = None

    @model_serializer(mode="wrap")
    def _without_idle_keys(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """Leave out unused optional keys, so that adding a key changes no stored classic rules."""
        optional = type(self).model_fields
        return {
            key: value
            for key, value in dump(self).items()
            if value is not None and (self.preset != CLASSIC or value != optional[key].default)
        }

    @classmethod
    def check_changes(cls, defaults: dict[str, Any], changes: dict[str, Any]) -> None:
        """Raise RulesError for a slip that shows only when changes are seen beside defaults."""


def parse_toml(data: bytes | str, game: str, note: Note = log_note) -> dict[str, Any]:
    """The changes in a rules file's content, ready to pass as `rules=`."""
    text = decode(data, MAX_BYTES, RulesError, note)
    if text.lstrip().startswith("{"):
        raise RulesError(tr("not a rules file: it looks like a saved game, or other JSON"))
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_LINE_LENGTH:
            raise RulesError(
                tr(
                    "line {number} is longer than {most} characters",
                    number=number,
                    most=grouped(MAX_LINE_LENGTH),
                )
            )
    if _LONG_KEY.search(_TYPED_BY_HAND.sub("_", text)):
        raise RulesError(too_deep())
    try:
        changes = tomllib.loads(_TYPED_BY_HAND.sub(_as_toml, text))
    except RecursionError:
        raise RulesError(too_deep()) from None
    except ValueError as fault:
        raise RulesError(_not_toml(str(fault), text)) from None
    return _without_header(tidy_keys(changes, RulesError), game)


def read_changes(path: str | os.PathLike[str], game: str) -> dict[str, Any]:
    """The changes in a rules file, ready to pass as `rules=`."""
    data = read_bytes(path, MAX_BYTES, RulesError)
    with inside(path):
        return parse_toml(data, game)


def override(
    game: str,
    model: type[Settings],
    base_of: Callable[[object], dict[str, Any]],
    source: RulesSource,
) -> str:
    """The complete, checked settings. `base_of` gives those of the preset that `source` names."""
    if isinstance(source, str | os.PathLike):
        changes = read_changes(source, game)
        with inside(source):
            return override(game, model, base_of, changes)
    if not isinstance(source, Mapping):
        raise RulesError(f"rules must be a file's path or a dict, not {quoted(source)}")
    changes = _without_header(_undotted(tidy_keys(source, RulesError)), game)
    base = base_of(changes.pop("preset", None))
    model.check_changes(base, changes)
    return check_settings(model, _merged(base, changes, model.replaced_whole))


def check_settings(model: type[Settings], settings: object) -> str:
    """Complete settings as canonical JSON text."""
    return json.dumps(validate(model, settings, RulesError).model_dump(), sort_keys=True)


def _as_toml(match: re.Match[str]) -> str:
    if match.lastgroup in ("curly", "single"):
        return f'"{match[match.lastgroup]}"'
    return match["keep"] or (match["flag"] or " ").lower()


def _not_toml(cause: str, text: str) -> str:
    """The parser's complaint, with the line that it is about, which names the key."""
    found = re.fullmatch(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", cause, re.S)
    if found is None:
        # Translators: TOML is the format of a rules file. {detail} is in English.
        return tr("not valid TOML: {detail}", detail=cause[:200])
    lines = text.split("\n") if found[2] else text.rstrip().split("\n")
    number = int(found[2] or len(lines))
    complaint = found[1][:1].lower() + found[1][1:200]
    if complaint == "invalid value":
        # Translators: Leave "true" and "false" in English, as a file spells them.
        complaint = tr('write a whole number, true, false or "text in quotes"')
    elif complaint == "cannot overwrite a value":
        complaint = tr("that key is given twice")
    line = quoted(lines[number - 1].strip())
    # Translators: {line} is that line of the file. {detail} is a sentence, and may be in English.
    return tr(
        "line {number}, {line}, is not valid TOML: {detail}",
        number=number,
        line=line,
        detail=complaint,
    )


def _without_header(changes: dict[str, Any], game: str) -> dict[str, Any]:
    check_version(changes.pop("version", VERSION), VERSION, RulesError)
    meant_for = changes.pop("game", game)
    if not isinstance(meant_for, str) or meant_for.strip().lower() != game:
        raise RulesError(
            tr(
                "'game' says these rules are for {other}, not {game}",
                other=quoted(meant_for),
                game=quoted(game),
            )
        )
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
        if value is None and isinstance(base.get(key), dict):
            del base[key]
        else:
            base[key] = value
    return base


def changes_from(
    defaults: dict[str, Any], settings: dict[str, Any], whole: frozenset[str]
) -> dict[str, Any]:
    """The top-level settings that differ from the defaults."""
    changes = {key: value for key, value in settings.items() if defaults.get(key) != value}
    for key, value in changes.items():
        if isinstance(value, dict) and key not in whole:
            # An old saved game may lack a card that the defaults have since gained.
            changes[key] = dict.fromkeys(defaults.get(key, ())) | value
    return changes
