"""Plays `cloudflared` and Cloudflare's edge on loopback, and prints what a test tells it to.

It adds the headers that Cloudflare documents, to the first request of each connection.
"""

import json
import os
import socket
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path


def carry(source, sink):
    with suppress(OSError):
        while data := source.recv(1 << 16):
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)


def relay(visitor, address, port):
    with suppress(OSError), visitor, socket.create_connection(("127.0.0.1", port)) as origin:
        head, _, body = visitor.recv(1 << 16).partition(b"\r\n\r\n")
        lines = [each for each in head.split(b"\r\n") if not each.lower().startswith(b"cf-")]
        added = f"Cf-Connecting-Ip: {address}\r\nX-Forwarded-For: {address}\r\n"
        origin.sendall(
            b"\r\n".join([*lines, added.encode() + b"X-Forwarded-Proto: https", b"", body])
        )
        threading.Thread(target=carry, args=(visitor, origin), daemon=True).start()
        carry(origin, visitor)


def admit(edge, port):
    while True:
        visitor, (address, _) = edge.accept()
        threading.Thread(target=relay, args=(visitor, address, port), daemon=True).start()


def main():
    port = int(sys.argv[sys.argv.index("--url") + 1].removeprefix("http://127.0.0.1:"))
    edge = socket.create_server(("127.0.0.1", 0))
    threading.Thread(target=admit, args=(edge, port), daemon=True).start()
    script = Path(__file__).with_name(f"script-{os.getpid()}")
    script.touch()
    started = {
        "pid": os.getpid(),
        "port": edge.getsockname()[1],
        "arguments": sys.argv[1:],
        "settings": [name for name in os.environ if name.startswith("TUNNEL_")],
        "script": str(script),
    }
    script.with_suffix(".json").write_text(json.dumps(started))
    script.with_suffix(".json").replace(script.with_name("cloudflared.json"))
    with script.open() as lines:
        while (line := lines.readline()) != "exit\n":
            print(line, end="", file=sys.stderr, flush=True)
            if not line:
                time.sleep(0.02)
                # Otherwise Wine remembers having reached the end.
                os.lseek(lines.fileno(), 0, os.SEEK_CUR)
    sys.exit(1)


if __name__ == "__main__":
    main()
