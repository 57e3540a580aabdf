"""Other people's bots, named as `module:Class`. This runs their code, so never from the web."""

import importlib
import inspect
import sys
from collections.abc import Mapping
from pathlib import Path

from fireside.bots.levels import Bot, make_bot
from fireside.core.errors import InputError, did_you_mean, quoted


def load_bot(
    name: str,
    seed: int | None = None,
    *,
    effort: float = 1.0,
    turn_seconds: float | None = None,
    options: Mapping[str, object] | None = None,
) -> Bot:
    """A built-in bot, or an instance of a class, given `options`, and `seed=` if it takes one."""
    if ":" not in name:
        return make_bot(name, seed, effort=effort, turn_seconds=turn_seconds)
    module_name, _, class_name = (part.strip() for part in name.partition(":"))
    # As with `python -m`, a file in the current folder needs no installing.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        module = importlib.import_module(module_name)
    except Exception as fault:
        raise InputError(f"cannot import the bot {quoted(name)}: {_described(fault)}") from fault
    kind = getattr(module, class_name, None)
    if not isinstance(kind, type):
        hint = did_you_mean(class_name, dir(module))
        raise InputError(f"{quoted(module_name)} has no class {quoted(class_name)}{hint}")
    if not callable(getattr(kind, "choose", None)):
        raise InputError(f"the bot {quoted(name)} needs a method choose(self, observation)")
    try:
        seeded = {"seed": seed} if "seed" in inspect.signature(kind).parameters else {}
        bot: Bot = kind(**seeded, **options or {})
    except Exception as fault:
        raise InputError(f"cannot create the bot {quoted(name)}: {_described(fault)}") from fault
    return bot


def _described(fault: Exception) -> str:
    return f"{type(fault).__name__}: {fault}"
