"""Checking users' data against a model, with one plain message for the first fault."""

import itertools
import sys
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from fireside.core.errors import InputError, did_you_mean, quoted
from fireside.core.i18n import grouped, tr

MAX_NESTING = 8
# Several times what the largest position holds. It bounds the faults that a model can find.
MAX_VALUES = 10_000
# In the pocket edition, each model is built on first use, so that it starts sooner. A server builds
# them at import, since its threads could race to build one.
BUILD_LATE = sys.platform == "emscripten"


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", defer_build=BUILD_LATE)


Model = TypeVar("Model", bound=BaseModel)

# A name such as a card's, in any letter case and with stray spaces.
Word = Annotated[str, BeforeValidator(lambda v: v.strip().lower() if isinstance(v, str) else v)]


class KeyFault(ValueError):
    """From a check of a whole model, with the dotted key of the part that is at fault."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(cause)
        self.key = key


def located(place: str, fault: object) -> str:
    # Translators: {place} is where a mistake is, such as a row of a file. {fault} is a sentence.
    return tr("{place}: {fault}", place=place, fault=fault)


def too_deep() -> str:
    return tr("the data is nested more than {most} deep", most=MAX_NESTING)


def _tidy_key(key: object) -> str:
    """A key in lower case, with underscores between words."""
    text = key if isinstance(key, str) else quoted(key)
    return "_".join(text.lower().replace("-", " ").split())


def tidy_keys(data: Any, error: type[InputError]) -> Any:
    """A copy of nested data, of a bounded size, with every key tidied."""
    seen = itertools.count(1)

    def tidy(value: Any, depth: int) -> Any:
        if depth > MAX_NESTING:
            raise error(too_deep())
        if next(seen) > MAX_VALUES:
            raise error(tr("the data holds more than {most} values", most=grouped(MAX_VALUES)))
        if isinstance(value, list | tuple):
            return [tidy(item, depth + 1) for item in value]
        if isinstance(value, Mapping):
            return one_of_each(((key, tidy(item, depth + 1)) for key, item in value.items()), error)
        return value

    return tidy(data, 0)


def one_of_each(pairs: Iterable[tuple[Any, Any]], error: type[InputError]) -> dict[str, Any]:
    """A table with tidied keys, none of which may come twice."""
    table = {}
    for key, value in pairs:
        if (name := _tidy_key(key)) in table:
            raise error(tr("{key} is given twice", key=quoted(name)))
        table[name] = value
    return table


def check_version(version: object, known: int, error: type[InputError]) -> None:
    if type(version) is not int:
        raise error(
            tr("{key} must be a whole number, not {value}", key="'version'", value=quoted(version))
        )
    if version != known:
        raise error(
            tr(
                "'version' is {version}, but this Fireside reads {known}",
                version=quoted(version),
                known=known,
            )
        )


def validate(model: type[Model], data: object, error: type[InputError]) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as faults:
        raise error(_explain(model, _first(faults))) from None


def objection(model: type[BaseModel], data: object) -> tuple[str, str] | None:
    """For a form, which shows no keys: the dotted key that is at fault, if any, and the cause."""
    try:
        model.model_validate(data)
    except ValidationError as faults:
        fault = _first(faults)
        return _dotted(fault), str(fault.get("ctx", {}).get("error") or _explain(model, fault))
    return None


def _first(faults: ValidationError) -> ErrorDetails:
    # A misspelt key is also a missing one, and the spelling is the cause.
    return min(faults.errors(), key=lambda fault: fault["type"] != "extra_forbidden")


def _path(fault: ErrorDetails) -> list[int | str]:
    return [part for part in fault["loc"] if part != "[key]"]


def _dotted(fault: ErrorDetails) -> str:
    if isinstance(cause := fault.get("ctx", {}).get("error"), KeyFault):
        return cause.key
    parts = (f"[{part}]" if isinstance(part, int) else f".{part}" for part in _path(fault))
    return "".join(parts).removeprefix(".")


def _explain(model: type[BaseModel], fault: ErrorDetails) -> str:
    dotted = _dotted(fault)
    # Translators: Stands for {key} in "{key} must be a table" and the like, if it is a whole file.
    key = quoted(dotted) if dotted or _path(fault) else tr("the data")
    limits, value = fault.get("ctx", {}), quoted(fault["input"])
    match fault["type"]:
        case "extra_forbidden":
            return _unknown(model, _path(fault), key)
        case "missing":
            # Translators: Here and below, {key} is the English name of a setting in a file.
            return tr("{key} is missing", key=key)
        case "greater_than_equal":
            return tr(
                "{key} must be at least {least}, not {value}",
                key=key,
                least=limits["ge"],
                value=value,
            )
        case "less_than_equal":
            return tr(
                "{key} must be at most {most}, not {value}", key=key, most=limits["le"], value=value
            )
        case "too_short":
            return tr("{key} must list at least {least}", key=key, least=limits["min_length"])
        case "too_long":
            return tr("{key} may list at most {most}", key=key, most=grouped(limits["max_length"]))
        case "string_too_long":
            return tr(
                "{key} may have at most {most} characters",
                key=key,
                most=grouped(limits["max_length"]),
            )
        case "value_error":
            return located(key, limits["error"]) if dotted else str(limits["error"])
        case "literal_error":
            return tr(
                "{key} must be {choices}, not {value}",
                key=key,
                choices=limits["expected"],
                value=value,
            )
        case "int_type":
            return tr("{key} must be a whole number, not {value}", key=key, value=value)
        case "bool_type":
            # Translators: Leave "true" and "false" in English, as a file spells them.
            return tr("{key} must be true or false, not {value}", key=key, value=value)
        case "string_type":
            return tr("{key} must be text in quotes, not {value}", key=key, value=value)
        case "list_type":
            return tr("{key} must be a list, not {value}", key=key, value=value)
        case "dict_type" | "model_type":
            # Translators: A table is a [section] of a TOML file.
            return tr("{key} must be a table, not {value}", key=key, value=value)
    # Translators: {detail} is technical, and in English.
    return tr("{key} cannot be used: {detail}", key=key, detail=fault["msg"])


def _unknown(model: type[BaseModel], path: list[int | str], shown: str) -> str:
    *table, key = path
    if table and key in model.model_fields:
        # The commonest slip in TOML: a line added at the end of a file joins the last table.
        return tr("unknown key {key}: it belongs at the top, above every [table]", key=shown)
    return tr("unknown key {key}", key=shown) + did_you_mean(str(key), _keys_at(model, table))


def _keys_at(model: type[BaseModel], path: list[int | str]) -> list[str]:
    for part in path:
        if part in model.model_fields:
            model = _model_in(model.model_fields[str(part)].annotation) or model
    return list(model.model_fields)


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
