"""A queue in which addresses take turns, and so do the tables of each address."""

from collections import deque
from typing import Generic, TypeVar

from fireside.table.interfaces import Asker

Job = TypeVar("Job")


class FairQueue(Generic[Job]):
    """However much one address has waiting, another waits for one job of it at most."""

    def __init__(self) -> None:
        # By address and then by table, each in the order of their turns.
        self._waiting: dict[str, dict[str, deque[Job]]] = {}

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def put(self, asker: Asker, job: Job) -> None:
        self._waiting.setdefault(asker.address, {}).setdefault(asker.table, deque()).append(job)

    def take(self) -> Job:
        address, tables = next(iter(self._waiting.items()))
        table, jobs = next(iter(tables.items()))
        job = jobs.popleft()
        self.send_back(Asker(address, table))
        return job

    def take_last(self, address: str) -> Job | None:
        """The newest job of an address's busiest table, if it has any waiting."""
        tables = self._waiting.get(address)
        if tables is None:
            return None
        table = max(reversed(tables), key=lambda each: len(tables[each]))
        job = tables[table].pop()
        self.send_back(Asker(address, table))
        return job

    def send_back(self, asker: Asker) -> None:
        """Put an address behind all others, and its table behind its others."""
        tables = self._waiting.pop(asker.address, {})
        if jobs := tables.pop(asker.table, None):
            tables[asker.table] = jobs
        if tables:
            self._waiting[asker.address] = tables
