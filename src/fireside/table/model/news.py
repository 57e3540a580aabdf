"""What a room announces. It is stored as data, and worded only when someone reads it."""

from typing import Literal, TypeAlias

from fireside.core.i18n import tr, tr_noop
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
    "joined": tr_noop("{name} joined the room."),
    "returned": tr_noop("{name} is back in the room."),
    "left": tr_noop("{name} left the room."),
    # Translators: {by} and {name} are people, here and in the rest of a room's news.
    "removed": tr_noop("{by} removed {name}."),
    # Translators: {bot} is the bot's name.
    "bot_took_seat": tr_noop("{bot}, a bot, has {name}'s seat."),
    # Translators: {bot} is the bot's name.
    "took_bots_seat": tr_noop("{name} has the seat that {bot}, a bot, was keeping."),
    "new_host": tr_noop("{name} is the host now."),
    "seat_freed": tr_noop("{by} freed {name}'s seat."),
    "game_ended": tr_noop("{by} ended the game before it was over."),
    # Translators: "Them" is {name}, and {by} is another person.
    "lent": tr_noop("{name} is back, on a new device. {by} let them in."),
    "lent_by_owner": tr_noop("{name} is back, on a new device. The server's owner let them in."),
    "loan_undone": tr_noop("{name}'s own device has taken their place back."),
    "loan_accepted": tr_noop("{name} has confirmed that the new device is theirs."),
    "loan_confirmed": tr_noop("The server's owner has confirmed that the new device is {name}'s."),
    # Translators: {bot} is a bot's name. "Them" is {name}, and {by} is another person.
    "took_over": tr_noop("{name} took over from {bot}. {by} let them in."),
    "took_over_by_owner": tr_noop("{name} took over from {bot}. The server's owner let them in."),
    # Translators: {moves} and {limit} are large numbers.
    "running_long": tr_noop(
        "This game is running long: it has reached move {moves}. "
        "At move {limit} it will be stopped, with no winner."
    ),
}


class News(Frozen):
    kind: NewsKind
    values: dict[str, str | int]

    def worded(self) -> str:
        return tr(_WORDING[self.kind], **self.values)

    def check(self) -> None:
        """Raise if it lacks a value that its sentence needs."""
        _WORDING[self.kind].format_map(self.values)
