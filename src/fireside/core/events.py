"""What happened, as data that any interface can narrate and animate."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from fireside.core import log as entry
from fireside.core.log import Log

if TYPE_CHECKING:
    from fireside.core.rules import Rules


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
    witnesses: frozenset[int] = frozenset()
    """The seats that saw its face-down cards."""

    def to_dict(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "move": self.move,
            "seat": self.seat,
            "cards": list(self.cards),
            **self.details,
        }


@dataclass(frozen=True, slots=True)
class EventKind:
    name: str
    # Turns the rules and the three numbers of a log heading into named details.
    details: Callable[[Any, int, int, int], dict[str, Any]] = lambda *_: {}
    reveals: bool = False


_SHARED_KINDS = {
    entry.MOVE: EventKind("move", lambda rules, index, *_: {"notation": rules.moves[index].text}),
    entry.DEAL: EventKind("deal"),
    entry.TURN: EventKind("turn"),
    entry.RESHUFFLE: EventKind("reshuffle", lambda _, size, *__: {"size": size}, reveals=True),
    entry.GAME_OVER: EventKind(
        "game_over", lambda rules, ending, *_: {"reason": rules.box.endings[ending].reason}
    ),
}


def read_events(rules: Rules, log: Log, start: int) -> list[Event]:
    """The events from entry `start` on."""
    events: list[Event] = []
    move = log.moves
    cards: list[str | None] = []
    reveals, witnesses = False, frozenset[int]()
    # Reading backwards numbers the moves without a pass over the whole game.
    for item in reversed(list(log.entries[start:])):
        code = entry.kind_of(item)
        if code in (entry.SHOWN, entry.SLIPPED):
            card = entry.card_of(item)
            cards.append(None if card == entry.UNSEEN else rules.cards[card])
            reveals = reveals or code == entry.SLIPPED or entry.source_of(item) == entry.DECK
            if code == entry.SLIPPED:
                ends = (entry.source_of(item), entry.target_of(item))
                witnesses |= {s for s in range(rules.players) if entry.hand(s) in ends}
            continue
        kind = _SHARED_KINDS.get(code) or rules.box.events[code]
        seat = entry.seat_of(item)
        events.append(
            Event(
                kind.name,
                move,
                None if seat == entry.NOBODY else seat,
                tuple(reversed(cards)),
                kind.details(rules, *entry.details_of(item)),
                reveals or kind.reveals,
                witnesses,
            )
        )
        cards, reveals, witnesses = [], False, frozenset()
        move -= code == entry.MOVE
    return events[::-1]


def events_since(rules: Rules, log: Log, since: int | None) -> list[Event]:
    """The events of the moves after the first `since`, or with `None` all, set-up included."""
    if since is None:
        return read_events(rules, log, 0)
    later_moves = log.moves - max(since, 0)
    if later_moves <= 0:
        return []
    return read_events(rules, log, log.start_of(entry.MOVE, later_moves))
