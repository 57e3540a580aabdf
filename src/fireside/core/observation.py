"""What one seat knows. Everything that leaves the engine for a player comes from here."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Final, SupportsIndex

from mypy_extensions import i64

from fireside.core.chance import Chance, seeded
from fireside.core.errors import IllegalMove
from fireside.core.events import Event, events_since, read_events
from fireside.core.game import Game, flatten, read_move, unflatten
from fireside.core.log import DECK, DISCARDS, NOBODY, TURN, Log, hand, new_log
from fireside.core.memory import Memory, blind
from fireside.core.move import Move
from fireside.core.narration import Sentence, Voice, counted
from fireside.core.positions import names_at
from fireside.core.rules import Rules
from fireside.core.start import checked_seed
from fireside.core.table import NOT_OVER, Table

if TYPE_CHECKING:
    from fireside.core.box import AnyBox

# Tracing cards through more unseen thefts takes seconds. Default games have a dozen or so.
MOST_THEFTS_FOLLOWED: Final = 120


class Observation:
    """A snapshot of one seat's knowledge, holding no secret and no link to the true game."""

    def __init__(self, rules: Rules, table: Table, log: Log, seat: i64) -> None:
        self._rules = rules
        # Its hidden cards are stand-ins, in sorted order: see `blind`.
        self._table = table
        self._log = log
        self._seat = seat

    @property
    def box(self) -> AnyBox:
        return self._rules.box

    @property
    def seat(self) -> int | None:
        return None if self._seat == NOBODY else self._seat

    @property
    def players(self) -> int:
        return self._table.players

    @property
    def over(self) -> bool:
        return self._table.ending != NOT_OVER

    @property
    def to_act(self) -> int | None:
        return None if self.over else self._table.to_act

    @property
    def move_count(self) -> int:
        return self._log.moves

    def legal_moves(self) -> list[Move]:
        """This seat's moves: none unless it is the one to act."""
        if self.over or self._seat != self._table.to_act:
            return []
        return [self._rules.moves[index] for index in self._table.legal()]

    def why_not(self, move: object) -> str | None:
        """The rule that forbids this seat a move now, or `None` if it is legal."""
        if self.over:
            return "the game is over"
        if self._seat != self._table.to_act:
            return "it is not your move"
        try:
            known = read_move(self._rules, move)
        except IllegalMove as fault:
            return str(fault)
        if known.index in self._table.legal():
            return None
        return self._rules.box.why_not(self._table, known)

    def to_dict(self) -> dict[str, Any]:
        """What the seat may look at now, as JSON data."""
        rules, table = self._rules, self._table
        ending = rules.box.endings[table.ending] if self.over else None
        view: dict[str, Any] = {
            "game": rules.box.name,
            "players": self.players,
            "turn": table.turn,
            "to_act": self.to_act,
            "over": self.over,
            "ending": None if ending is None else {"reason": ending.reason, "text": ending.text},
            "winners": table.winners(),
            "idle_turns": table.idle_turns,
            "deck_size": table.cards.sizes[DECK],
            "discards": names_at(rules, table, DISCARDS),
            "hand_sizes": [table.cards.sizes[hand(seat)] for seat in range(table.players)],
        }
        return view | rules.box.view(table) | self.own()

    def own(self) -> dict[str, Any]:
        """The part of `to_dict` that differs from a spectator's."""
        seat = self.seat
        return {
            "seat": seat,
            "hand": None if seat is None else names_at(self._rules, self._table, hand(seat)),
            "legal_moves": [move.text for move in self.legal_moves()],
        }

    def legend(self) -> dict[str, Any]:
        """What is printed on the components: card names and text, and the rules' numbers."""
        return self._rules.box.legend(self._rules)

    def events(self, since: int | None = None) -> list[Event]:
        """What this seat saw of the moves after the first `since`, or of the whole game."""
        return events_since(self._rules, self._log, since)

    def recent_events(self) -> list[Event]:
        """The turn in progress and the round before it: as far back as a screen may show."""
        return read_events(self._rules, self._log, self._log.start_of(TURN, self.players + 1))

    def narrate(self, event: Event, names: Sequence[str]) -> str | None:
        """An event as a sentence for this seat, or `None` for one that needs no words."""
        sentence = self.sentence(event, names)
        return None if sentence is None else sentence.text

    def sentence(self, event: Event, names: Sequence[str]) -> Sentence | None:
        """As `narrate`, with the sentence's parts."""
        if event.kind == "game_over":
            return Sentence(self._rules.box.endings[self._table.ending].text)
        if event.kind == "reshuffle":
            size = counted(event.details["size"], "card")
            return Sentence(f"The discards became a new deck of {size}.")
        return self._rules.box.narrate(self._rules, event, Voice(names, self.seat))

    def can_undo(self) -> bool:
        """Whether the last move was this seat's, in its turn still, and revealed nothing."""
        if self.to_act != self._seat or self._table.turn != self._seat or self.move_count == 0:
            return False
        events = self.events(self.move_count - 1)
        return events[0].seat == self._seat and not any(
            event.reveals or event.kind == "turn" for event in events
        )

    def sample(self, seed: SupportsIndex | None = None) -> Game:
        """A whole game, with a past of its own, that agrees with all this seat has seen."""
        memory = self._memory()
        table = memory.imagine(seeded(f"sample {checked_seed(seed)}"))
        return Game(self._rules, table, memory.imagined_log(), None)

    def _memory(self) -> Memory:
        rules, memory = self._rules, Memory(self._rules, self._table, self._log, self._seat)
        if memory.matching.thefts <= MOST_THEFTS_FOLLOWED:
            return memory
        # Start afresh from the table as it looks now.
        log, position = new_log(), rules.box.write_position(self._table)
        table = rules.box.read_position(rules, position, seeded(""), log)
        return observe(rules, table, log, self._seat)._memory()

    def _chance(self, seed: int) -> Chance:
        """A generator that depends only on the seed and on what the seat has just seen."""
        entries = self._log.entries
        latest = list(entries[len(entries) - 16 :] if len(entries) > 16 else entries)
        return seeded(f"bot {seed} {self._seat} {len(entries)} {latest}")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Observation) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash((self._seat, tuple(self._log.entries)))

    def _identity(self) -> tuple[Any, ...]:
        return (self._seat, flatten(self._rules, self._table, self._log))

    def __reduce__(self) -> tuple[Any, ...]:
        return (_unpickle, (self._rules, *self._identity()))

    def __repr__(self) -> str:
        who = "a spectator" if self.seat is None else f"seat {self.seat}"
        return f"<{self.box.title} as {who} sees it after {self.move_count} moves>"


def observe(rules: Rules, table: Table, log: Log, seat: i64) -> Observation:
    seen = log.seen_by(seat, table.ending != NOT_OVER)
    return Observation(rules, blind(table, log, seen, seat), seen, seat)


def _unpickle(rules: Rules, seat: int, flat: tuple[Any, ...]) -> Observation:
    table, log = unflatten(rules, flat)
    return Observation(rules, table, log, seat)
