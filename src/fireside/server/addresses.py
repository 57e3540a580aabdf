"""Where the server listens, and the address that an invitation should carry."""

import errno
import ipaddress
import os
import re
import socket
from contextlib import suppress
from urllib.parse import urlsplit

import ifaddr
import segno

from fireside.core.errors import InputError, quoted
from fireside.server.config import DEFAULT_PORT, Config
from fireside.table.interfaces import Site

_PORTS_TO_TRY = 20
_STALLED_MILLISECONDS = 60_000
# In order of how often a home's router hands them out.
_HOME_NETWORKS = [
    ipaddress.ip_network(n) for n in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")
]
# Containers, virtual machines and VPNs have addresses that a phone nearby cannot reach.
_VIRTUAL_ADAPTER = re.compile(
    r"^(br-|bridge|lx[cd]|u?tun|tap|wg|zt|veth|virbr|vmnet|vbox|cni|ppp)"
    r"|docker|podman|virtual|vmware|vpn|tailscale|wireguard|zerotier",
    re.IGNORECASE,
)


class Addresses:
    def __init__(self, config: Config, listener: socket.socket) -> None:
        host, port = listener.getsockname()[:2]
        self.public = checked_public_url(config.public_url)
        everywhere = ipaddress.ip_address(host).is_unspecified
        self.own = _url("127.0.0.1" if everywhere else host, port)
        reachable = network_address() if everywhere else host
        self.network = None if is_loopback(reachable) else _url(reachable, port)

    def site(self, scheme: str, host: str) -> Site:
        """For a page that reached us by this scheme and Host header."""
        if self.public is not None:
            return Site(self.public, local_only=False)
        asked = f"{'https' if scheme in ('https', 'wss') else 'http'}://{host}"
        if not is_loopback(name_in(host)):
            return Site(asked, local_only=False)
        return Site(self.network or asked, local_only=self.network is None)


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket. With no port given, the default one or the next that is free."""
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY) if port is None else [port]
    try:
        found = socket.getaddrinfo(host.strip().strip("[]"), None, type=socket.SOCK_STREAM)
    except (OSError, ValueError):
        raise InputError(f"--host {quoted(host)} is not an address of this computer") from None
    family, *_, (address, *_) = min(found, key=lambda each: each[0] != socket.AF_INET)
    both = address == "::" and socket.has_dualstack_ipv6()
    for each in ports:
        try:
            listener = socket.create_server(
                (address, each), family=family, backlog=2048, dualstack_ipv6=both
            )
        except OSError as fault:
            if fault.errno == errno.EADDRINUSE:
                continue
            cause = os.strerror(fault.errno) if fault.errno else fault
            raise InputError(f"cannot listen on {quoted(host)}, port {each}: {cause}") from None
        if hasattr(socket, "TCP_USER_TIMEOUT"):
            # Closing a socket waits for its reader. This ends the wait for one that never reads.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STALLED_MILLISECONDS)
        return listener
    which = f"port {port} is" if port is not None else f"ports {ports[0]} to {ports[-1]} are"
    raise InputError(f"{which} already in use: choose another with --port")


def network_address() -> str:
    """This computer's likeliest address on its local network, or loopback if it has none."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = _VIRTUAL_ADAPTER.search(adapter.nice_name) is not None
        for address in (
            ipaddress.ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)
        ):
            if not (address.is_loopback or address.is_link_local):
                ranked.append((virtual, [address not in each for each in _HOME_NETWORKS], address))
    return str(min(ranked)[-1]) if ranked else "127.0.0.1"


def checked_public_url(url: str | None) -> str | None:
    """The URL as a browser would give it in an Origin header."""
    if url is None or not url.strip():
        return None
    with suppress(ValueError):
        parts = urlsplit(url.strip().lower())
        plain = not (parts.path.strip("/") or parts.query or parts.username)
        if parts.scheme in ("http", "https") and parts.hostname and plain:
            usual = 443 if parts.scheme == "https" else 80
            port = None if parts.port == usual else parts.port
            return _url(parts.hostname.encode("idna").decode(), port, parts.scheme)
    raise InputError("--public-url must look like https://games.example.org, with no path")


def name_in(host: str) -> str:
    """A Host header without its port."""
    return host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]


def is_loopback(name: str) -> bool:
    try:
        address = ipaddress.ip_address(name)
    except ValueError:
        return name == "localhost" or name.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def qr_code(url: str) -> str:
    """As SVG, with a white margin of its own so that it scans on a dark page."""
    code = segno.make(url, error="m", micro=False)
    drawing = code.svg_inline(omitsize=True, light="#fff", border=3, svgclass=None, lineclass=None)
    return drawing.replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1)


def _url(host: str, port: int | None, scheme: str = "http") -> str:
    return f"{scheme}://{f'[{host}]' if ':' in host else host}{f':{port}' if port else ''}"
