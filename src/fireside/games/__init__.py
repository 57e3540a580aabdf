"""The games. Each folder here that has a `BOX` is one, and nothing else lists them."""

from __future__ import annotations

import importlib
import pkgutil
from functools import cache
from typing import TYPE_CHECKING

from fireside.core.errors import InputError, did_you_mean, quoted

if TYPE_CHECKING:
    from fireside.core.box import AnyBox
    from fireside.hooks.game_hooks import AnyHooks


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
def hooks(box: AnyBox) -> AnyHooks:
    """What a game supplies beyond its box. Asking for a hook that it lacks raises `MissingHook`."""
    from fireside.hooks.game_hooks import GameHooks

    return getattr(importlib.import_module(box.package), "HOOKS", None) or GameHooks(box)


@cache
def _box(name: str) -> AnyBox:
    # Imported late, so that listing the games stays instant.
    from fireside.core.box import box_in

    return box_in(f"{__name__}.{name}")
