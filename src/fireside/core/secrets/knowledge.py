"""What one seat knows, in the engine's own terms: the way in for bots, guides and adapters."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from fireside.core.chance import Chance, seeded
from fireside.core.edition import Edition
from fireside.core.play.log import Log, new_log
from fireside.core.play.places import Seat
from fireside.core.play.state import State
from fireside.core.secrets.blinding import blind
from fireside.core.secrets.memory import Memory

# Tracing cards through more unseen thefts takes seconds. Default games have a dozen or so.
MOST_THEFTS_FOLLOWED: Final = 120


class Knowledge:
    """It holds no secret, so a slip in what reads it can show a stand-in but nothing worse."""

    def __init__(self, edition: Edition, state: State, log: Log, seat: Seat) -> None:
        self.edition = edition
        # Its hidden cards are stand-ins: see `blind`. Try moves on a copy of it.
        self.state = state
        self.log = log
        self.seat = seat

    def memory(self) -> Memory:
        memory = Memory(self.edition.rules, self.state, self.log, self.seat, self._afresh)
        return memory if memory.matching.thefts <= MOST_THEFTS_FOLLOWED else self._afresh()

    def _afresh(self) -> Memory:
        """A memory that starts from the state as it looks now."""
        edition = self.edition
        log = new_log()
        state = edition.read_position(edition.write_position(self.state), seeded(""), log)
        return known_to(self.seat, edition, state, log).memory()

    def chance(self, seed: int) -> Chance:
        """A generator that depends only on the seed and on what the seat has just seen."""
        entries = self.log.entries
        latest = list(entries[len(entries) - 16 :] if len(entries) > 16 else entries)
        return seeded(f"bot {seed} {self.seat} {len(entries)} {latest}")


def known_to(seat: Seat, edition: Edition, state: State, log: Log, start: i64 = 0) -> Knowledge:
    seen = log.seen_by(seat, state.ending is not None, start)
    return Knowledge(edition, blind(edition.rules, state, log, seat), seen, seat)
