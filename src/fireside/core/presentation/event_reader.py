"""Reading events out of a log."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from mypy_extensions import i64

from fireside.core.ending import Ending
from fireside.core.move import Move
from fireside.core.play import log as entries
from fireside.core.play.event_kinds import Details, EventKind
from fireside.core.play.log import Log, Packed
from fireside.core.play.moves import Moves
from fireside.core.play.places import DECK, NOBODY, Place, Seat, is_hand, owner_of
from fireside.core.play.rules import Rules
from fireside.core.presentation.events import Event

_SHARED_KINDS: Final = (
    EventKind(entries.MOVE, "move"),
    EventKind(entries.DEAL, "deal"),
    EventKind(entries.TURN, "turn"),
    EventKind(entries.RESHUFFLE, "reshuffle", reveals=True),
    EventKind(entries.UNDEFENDED, "undefended", reveals=True),
    EventKind(entries.GAME_OVER, "game_over"),
)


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
                    free = max([each.number for each in kinds]) + 1
                    raise TypeError(
                        f"the events {other.name!r} and {kind.name!r} share a name or a number "
                        f"(the next free number is {free})"
                    )
            self._kinds[kind.number] = kind
        self._endings = {ending.number: ending for ending in endings}

    def since(self, log: Log, moves: int | None) -> list[Event]:
        """The events after the first so many moves, or with `None` all, set-up included."""
        return self.read(log, 0 if moves is None else log.end_of(moves))

    def last_move_is_quiet(self, log: Log, seat: Seat) -> bool:
        """Whether it was this seat's, and neither revealed anything nor ended the turn."""
        start, written = log.start_of(entries.MOVE, 1), log.entries
        for index in range(start, len(written)):
            if self._reveals(written[index]) or entries.kind_of(written[index]) == entries.TURN:
                return False
        return entries.seat_of(written[start]) == seat

    def read(self, log: Log, start: int) -> list[Event]:
        """The events from entry `start` on."""
        events: list[Event] = []
        move, keys = log.moves, self._rules.keys
        cards: list[str | None] = []
        reveals = False
        witnesses: tuple[int, ...] = ()
        # Reading backwards numbers the moves without a pass over the whole game.
        written = log.entries
        for index in range(len(written) - 1, start - 1, -1):
            entry = written[index]
            number = entries.kind_of(entry)
            reveals = reveals or self._reveals(entry)
            if number in (entries.SHOWN, entries.SLIPPED):
                card, source = entries.card_of(entry), entries.source_of(entry)
                cards.append(None if card == entries.UNSEEN else keys[card])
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
                    tuple(cards[::-1]),
                    self._details(kind, entries.details_of(entry)),
                    reveals,
                    witnesses,
                )
            )
            cards, reveals, witnesses = [], False, ()
            move -= number == entries.MOVE
        return events[::-1]

    def _reveals(self, entry: i64) -> bool:
        number = entries.kind_of(entry)
        if number == entries.SHOWN:
            return entries.source_of(entry) == DECK
        return number == entries.SLIPPED or self._kinds[number].reveals

    def _details(self, kind: EventKind, packed: Packed) -> Details:
        match kind.number:
            case entries.MOVE:
                return {"notation": self._moves.all[packed[0]].text}
            case entries.RESHUFFLE:
                return {"size": packed[0]}
            case entries.GAME_OVER:
                return {"reason": self._endings[packed[0]].reason}
        return kind.details(self._rules, self._moves, packed)


def _holders(source: Place, target: Place) -> tuple[int, ...]:
    return tuple(sorted([int(owner_of(place)) for place in (source, target) if is_hand(place)]))
