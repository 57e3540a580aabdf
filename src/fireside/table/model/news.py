"""What a room announces. It is stored as data, and worded only when someone reads it."""

from typing import Literal, TypeAlias

from fireside.table.model.changes import Frozen

NewsKind: TypeAlias = Literal[
    "joined",
    "returned",
    "left",
    "removed",
    "bot_took_seat",
    "took_bots_seat",
    "new_host",
    "seat_freed",
    "game_ended",
    "lent",
    "lent_by_owner",
    "loan_undone",
    "loan_accepted",
    "loan_confirmed",
    "took_over",
    "took_over_by_owner",
    "running_long",
]

# `by` is always whoever really did it, who need not be the host.
_WORDING: dict[NewsKind, str] = {
    "joined": "{name} joined the room.",
    "returned": "{name} is back in the room.",
    "left": "{name} left the room.",
    "removed": "{by} removed {name}.",
    "bot_took_seat": "{bot}, a bot, has {name}'s seat.",
    "took_bots_seat": "{name} has the seat that {bot}, a bot, was keeping.",
    "new_host": "{name} is the host now.",
    "seat_freed": "{by} freed {name}'s seat.",
    "game_ended": "{by} ended the game before it was over.",
    "lent": "{name} is back, on a new device. {by} let them in.",
    "lent_by_owner": "{name} is back, on a new device. The server's owner let them in.",
    "loan_undone": "{name}'s own device has taken their place back.",
    "loan_accepted": "{name} has confirmed that the new device is theirs.",
    "loan_confirmed": "The server's owner has confirmed that the new device is {name}'s.",
    "took_over": "{name} took over from {bot}. {by} let them in.",
    "took_over_by_owner": "{name} took over from {bot}. The server's owner let them in.",
    "running_long": (
        "This game is running long: {moves:,} moves so far. "
        "At {limit:,} it will be stopped, with no winner."
    ),
}


class News(Frozen):
    kind: NewsKind
    values: dict[str, str | int]

    def worded(self) -> str:
        return _WORDING[self.kind].format_map(self.values)
