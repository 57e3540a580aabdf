"""What `web/pocket/worker.js` calls. JavaScript's values become Python's here, and nowhere else."""

import json
from collections.abc import Awaitable, Mapping
from typing import Any

from fireside.core.i18n import install, speaking, tr
from fireside.core.po_files import ENGLISH
from fireside.pocket.engine import Engine, Socket
from fireside.table.refusals import Refused


class BrowserDisk:
    """A `Disk` over `web/pocket/disk.js`, whose errors are fit to show."""

    def __init__(self, disk: Any) -> None:
        self._disk = disk

    async def read(self, first: str, last: str) -> list[str]:
        return list(await _or_refuse(self._disk.read(first, last)))

    async def write(self, added: Mapping[str, str], replaced: Mapping[str, str | None]) -> bool:
        return bool(await _or_refuse(self._disk.write(json.dumps([added, replaced]))))


class BrowserOutbox:
    """An `Outbox` over the worker's own, which takes text."""

    def __init__(self, outbox: Any) -> None:
        self._outbox = outbox

    def put(self, message: Mapping[str, object]) -> None:
        self._outbox.put(json.dumps(message))

    def close(self) -> None:
        self._outbox.close()


class BrowserEngine(Engine):
    """It speaks one language, since the page starts again when that is changed."""

    def __init__(self, disk: Any, language: str, mo_file: Any) -> None:
        super().__init__(BrowserDisk(disk))
        self._language = language
        if language != ENGLISH:
            install(language, mo_file.to_bytes())

    def open(self, table_id: str, outbox: Any) -> Socket:
        with speaking(self._language):
            return super().open(table_id, BrowserOutbox(outbox))

    async def fetch(self, method: str, address: str, body: Any) -> str:
        with speaking(self._language):
            return json.dumps(await self.answer(method, address, body.to_bytes()))


async def _or_refuse(promise: Awaitable[Any]) -> Any:
    try:
        return await promise
    except Exception as fault:
        # disk.js marks its messages for the catalogues.
        message = getattr(fault, "message", str(fault))
        raise Refused("unavailable", tr(message)) from None
