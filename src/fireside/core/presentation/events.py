"""What happened, as data that any interface can narrate and animate."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, init=False)
class Event:
    """One thing that happened, as one seat saw it."""

    kind: str
    move: int
    """The move that caused it, counted from 1. Setting up is move 0."""
    seat: int | None
    cards: tuple[str | None, ...]
    """The cards that moved, with `None` for each whose face this seat did not see."""
    details: dict[str, Any]
    reveals: bool
    """Whether it showed anyone something that had been hidden from the player moving."""
    witnesses: tuple[int, ...] = field(default=(), compare=False)
    """The seats that saw its face-down cards."""

    def __init__(
        self,
        kind: str,
        move: int,
        seat: int | None,
        cards: tuple[str | None, ...],
        details: dict[str, Any],
        reveals: bool,
        witnesses: tuple[int, ...] = (),
    ) -> None:
        # A frozen dataclass's own `__init__` takes three times as long, and a table makes several
        # events for each move.
        fields = self.__dict__
        fields["kind"], fields["move"], fields["seat"], fields["cards"] = kind, move, seat, cards
        fields["details"], fields["reveals"], fields["witnesses"] = details, reveals, witnesses

    def to_dict(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "move": self.move,
            "seat": self.seat,
            "cards": list(self.cards),
            **self.details,
        }
