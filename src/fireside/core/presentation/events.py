"""What happened, as data that any interface can narrate and animate."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from fireside.core.ending import Ending
from fireside.core.move import Move
from fireside.core.play import log as entries
from fireside.core.play.event_kinds import Details, EventKind
from fireside.core.play.log import Log, Packed
from fireside.core.play.moves import Moves
from fireside.core.play.places import DECK, NOBODY, Place, is_hand, owner_of
from fireside.core.play.rules import Rules

_SHARED_KINDS = (
    EventKind(entries.MOVE, "move"),
    EventKind(entries.DEAL, "deal"),
    EventKind(entries.TURN, "turn"),
    EventKind(entries.RESHUFFLE, "reshuffle", reveals=True),
    EventKind(entries.UNDEFENDED, "undefended", reveals=True),
    EventKind(entries.GAME_OVER, "game_over"),
)


@dataclass(frozen=True, slots=True)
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

    def to_dict(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "move": self.move,
            "seat": self.seat,
            "cards": list(self.cards),
            **self.details,
        }


class EventReader:
    def __init__(
        self,
        rules: Rules,
        moves: Moves[Move],
        kinds: Sequence[EventKind],
        endings: Sequence[Ending],
    ) -> None:
        self._rules = rules
        self._moves = moves
        self._kinds: dict[int, EventKind] = {}
        for kind in (*_SHARED_KINDS, *kinds):
            for other in self._kinds.values():
                if other.number == kind.number or other.name == kind.name:
                    raise TypeError(
                        f"the events {other.name!r} and {kind.name!r} share a name or a number"
                    )
            self._kinds[kind.number] = kind
        self._endings = {ending.number: ending for ending in endings}

    def since(self, log: Log, moves: int | None) -> list[Event]:
        """The events after the first so many moves, or with `None` all, set-up included."""
        if moves is None:
            return self.read(log, 0)
        later = log.moves - max(moves, 0)
        return self.read(log, log.start_of(entries.MOVE, later)) if later > 0 else []

    def read(self, log: Log, start: int) -> list[Event]:
        """The events from entry `start` on."""
        events: list[Event] = []
        move, keys = log.moves, self._rules.keys
        cards: list[str | None] = []
        reveals = False
        witnesses: tuple[int, ...] = ()
        # Reading backwards numbers the moves without a pass over the whole game.
        for entry in reversed(list(log.entries[start:])):
            number = entries.kind_of(entry)
            if number in (entries.SHOWN, entries.SLIPPED):
                card, source = entries.card_of(entry), entries.source_of(entry)
                cards.append(None if card == entries.UNSEEN else keys[card])
                reveals = reveals or number == entries.SLIPPED or source == DECK
                if number == entries.SLIPPED:
                    # An event's face-down cards all go the same way.
                    witnesses = witnesses or _holders(source, entries.target_of(entry))
                continue
            kind, seat = self._kinds[number], entries.seat_of(entry)
            events.append(
                Event(
                    kind.name,
                    move,
                    None if seat == NOBODY else int(seat),
                    tuple(reversed(cards)),
                    self._details(kind, entries.details_of(entry)),
                    reveals or kind.reveals,
                    witnesses,
                )
            )
            cards, reveals, witnesses = [], False, ()
            move -= number == entries.MOVE
        return events[::-1]

    def _details(self, kind: EventKind, packed: Packed) -> Details:
        match kind.number:
            case entries.MOVE:
                return {"notation": self._moves.all[packed[0]].text}
            case entries.RESHUFFLE:
                return {"size": packed[0]}
            case entries.GAME_OVER:
                return {"reason": self._endings[packed[0]].reason}
        return kind.details(self._rules, self._moves, packed)


def _holders(*places: Place) -> tuple[int, ...]:
    return tuple(sorted(int(owner_of(place)) for place in places if is_hand(place)))
