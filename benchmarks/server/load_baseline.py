"""The baseline for load.py: a bare broadcast on the same Starlette, uvicorn and settings.

It has no game and no database. Each message is answered with a fixed one to all four sockets.
"""

import sys
from collections import defaultdict
from contextlib import suppress

from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from fireside.server.addresses import listen
from fireside.server.config import Config
from fireside.server.run import run_app


def main(message_bytes: int) -> None:
    message = "x" * message_bytes
    tables: dict[str, list[WebSocket]] = defaultdict(list)

    async def broadcast(socket: WebSocket) -> None:
        table = tables[socket.path_params["table"]]
        await socket.accept()
        table.append(socket)
        with suppress(WebSocketDisconnect, RuntimeError):
            async for _ in socket.iter_text():
                for each in table:
                    await each.send_text(message)
        table.remove(socket)

    listener = listen("127.0.0.1", 0)
    ready = f"ready at http://127.0.0.1:{listener.getsockname()[1]}"
    app = Starlette(routes=[WebSocketRoute("/ws/{table}", broadcast)])
    run_app(app, listener, Config(), lambda: print(ready, flush=True))


if __name__ == "__main__":
    main(int(sys.argv[1]))
