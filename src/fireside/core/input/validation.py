"""Checking users' data against a model, with one plain message for the first fault."""

import itertools
import sys
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from fireside.core.errors import InputError, did_you_mean, quoted

MAX_NESTING = 8
# Several times what the largest position holds. It bounds the faults that a model can find.
MAX_VALUES = 10_000
TOO_DEEP = f"the data is nested more than {MAX_NESTING} deep"
# In the pocket edition, each model is built on first use, so that it starts sooner. A server builds
# them at import, since its threads could race to build one.
BUILD_LATE = sys.platform == "emscripten"


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", defer_build=BUILD_LATE)


Model = TypeVar("Model", bound=BaseModel)

# A name such as a card's, in any letter case and with stray spaces.
Word = Annotated[str, BeforeValidator(lambda v: v.strip().lower() if isinstance(v, str) else v)]

_EXPECTED = {
    "int_type": "a whole number",
    "bool_type": "true or false",
    "string_type": "text in quotes",
    "list_type": "a list",
    "dict_type": "a table",
    "model_type": "a table",
}


def _tidy_key(key: object) -> str:
    """A key in lower case, with underscores between words."""
    text = key if isinstance(key, str) else quoted(key)
    return "_".join(text.lower().replace("-", " ").split())


def tidy_keys(data: Any, error: type[InputError]) -> Any:
    """A copy of nested data, of a bounded size, with every key tidied."""
    seen = itertools.count(1)

    def tidy(value: Any, depth: int) -> Any:
        if depth > MAX_NESTING:
            raise error(TOO_DEEP)
        if next(seen) > MAX_VALUES:
            raise error(f"the data holds more than {MAX_VALUES:,} values")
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
            raise error(f"{quoted(name)} is given twice")
        table[name] = value
    return table


def check_version(version: object, known: int, error: type[InputError]) -> None:
    if type(version) is not int:
        raise error(f"'version' must be a whole number, not {quoted(version)}")
    if version != known:
        raise error(f"'version' is {quoted(version)}, but this Fireside reads {known}")


def validate(model: type[Model], data: object, error: type[InputError]) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as faults:
        # A misspelt key is also a missing one, and the spelling is the cause.
        fault = min(faults.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        raise error(_explain(model, fault)) from None


def _explain(model: type[BaseModel], fault: ErrorDetails) -> str:
    path = [part for part in fault["loc"] if part != "[key]"]
    dotted = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path)
    key = quoted(dotted.removeprefix(".")) if path else "the data"
    limits, value = fault.get("ctx", {}), quoted(fault["input"])
    match fault["type"]:
        case "extra_forbidden":
            return f"unknown key {key}{_guess(model, path)}"
        case "missing":
            return f"{key} is missing"
        case "greater_than_equal":
            return f"{key} must be at least {limits['ge']}, not {value}"
        case "less_than_equal":
            return f"{key} must be at most {limits['le']}, not {value}"
        case "too_short":
            return f"{key} must list at least {limits['min_length']}"
        case "too_long":
            return f"{key} may list at most {limits['max_length']:,}"
        case "value_error":
            return f"{key}: {limits['error']}" if path else str(limits["error"])
        case "literal_error":
            return f"{key} must be {limits['expected']}, not {value}"
        case kind if kind in _EXPECTED:
            return f"{key} must be {_EXPECTED[kind]}, not {value}"
    return f"{key}: {fault['msg']}"


def _guess(model: type[BaseModel], path: list[int | str]) -> str:
    *table, key = path
    if table and key in model.model_fields:
        # The commonest slip in TOML: a line added at the end of a file joins the last table.
        return ": it belongs at the top, above every [table]"
    return did_you_mean(str(key), _keys_at(model, table))


def _keys_at(model: type[BaseModel], path: list[int | str]) -> list[str]:
    for part in path:
        if part in model.model_fields:
            model = _model_in(model.model_fields[str(part)].annotation) or model
    return list(model.model_fields)


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)
