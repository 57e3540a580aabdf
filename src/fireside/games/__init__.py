"""The games. Each folder here that has a `BOX` is one, and nothing else lists them."""

from __future__ import annotations

import pkgutil
from functools import cache
from typing import TYPE_CHECKING

from fireside.core.errors import InputError, did_you_mean, quoted

if TYPE_CHECKING:
    from fireside.core.box import AnyBox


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
    # Imported late, so that listing the games stays instant.
    from fireside.core.box import box_in

    return box_in(f"{__name__}.{name}")
