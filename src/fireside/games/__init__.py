"""The games. Each folder here that has a `BOX` is one, and nothing else lists them."""

import pkgutil
from functools import cache

from fireside.core.box import AnyBox, box_in
from fireside.core.errors import InputError, did_you_mean, quoted


@cache
def names() -> tuple[str, ...]:
    return tuple(sorted(module.name for module in pkgutil.iter_modules(__path__) if module.ispkg))


def find(name: object) -> AnyBox:
    wanted = name.strip().lower() if isinstance(name, str) else ""
    if wanted not in names():
        hint = did_you_mean(wanted, names()) or f": choose {' or '.join(names())}"
        raise InputError(f"unknown game {quoted(name)}{hint}")
    return _box(wanted)


@cache
def _box(name: str) -> AnyBox:
    return box_in(f"{__name__}.{name}")
