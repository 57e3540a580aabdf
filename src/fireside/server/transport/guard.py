"""What every request passes through: the Host and Origin checks, and the security headers."""

import ipaddress
import re

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fireside.server.addresses import name_in
from fireside.server.transport.http import address_of, backend_of, error_response
from fireside.table.refusals import Refused

_HOST = re.compile(r"([a-z0-9._-]{1,253}|\[[0-9a-f:.]{2,45}\])(:\d{1,5})?", re.ASCII)
# Names that nobody on the internet can register and point at this computer.
_HOME_ENDINGS = (".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal")
_POLICY = (
    "default-src 'self'; img-src 'self' data:; connect-src 'self'{sockets}; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    # A table's address is its invitation.
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        host = connection.headers.get("host", "").lower()
        if scope["type"] == "http":
            send = _with_headers(send, host, scope["path"])
        try:
            # A load balancer's check may come by any name.
            if scope["path"] != "/healthz":
                _check(connection, host)
        except Refused as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})
            return await error_response(refusal)(scope, receive, send)
        await self._app(scope, receive, send)


def _check(connection: HTTPConnection, host: str) -> None:
    backend = backend_of(connection)
    public = backend.addresses.public
    ours = (backend.config.host.lower(), name_in((public or "").partition("://")[2]))
    if not _HOST.fullmatch(host) or not (name_in(host) in ours or _is_homely(name_in(host))):
        raise Refused(
            "forbidden",
            "Fireside does not answer to this name. Its host can allow it with --public-url.",
        )
    # Browsers always say where a socket or a POST comes from. Other clients need not.
    origin = connection.headers.get("origin")
    if origin is not None and origin.lower() not in (f"http://{host}", f"https://{host}", public):
        raise Refused("forbidden", "Another site's page may not use this server.")
    if connection.scope["path"].startswith("/api/"):
        backend.rates.requests.spend(address_of(connection))


def _is_homely(name: str) -> bool:
    """Whether this name is safe from DNS rebinding, by which a site takes on our address."""
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return "." not in name or name.endswith(_HOME_ENDINGS)
    return True


def _with_headers(send: Send, host: str, path: str) -> Send:
    # Older Safaris do not count a socket as 'self'.
    named = _HOST.fullmatch(host) and not host.startswith("[")
    policy = _POLICY.format(sockets=f" ws://{host} wss://{host}" if named else "")
    cache = b"no-store" if path.startswith("/api/") else b"no-cache"
    added = [*_HEADERS, (b"content-security-policy", policy.encode()), (b"cache-control", cache)]

    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", []), *added]
        await send(message)

    return send_with_headers
