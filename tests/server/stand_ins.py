"""Stand-ins for the world beyond loopback: this computer's network, `cloudflared` and Tailscale."""

import json
import re
import socket
import sys
from functools import partial
from pathlib import Path

import httpx
import psutil
import pytest

from tests.server.patches import read_adapters_from
from tests.server.running import PATIENCE, Server, eventually, free_port, has_ended

TUNNEL = "https://quiet-pines-burn-bright.trycloudflare.com"
FUNNEL = "https://den.pine-marten.ts.net"
WIFI, CABLE, VPN = "127.0.0.2", "127.0.1.3", "127.0.2.4"
# The hardware address of the Wi-Fi's router.
HOME = "02:00:00:00:00:01"

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs all of 127.0.0.0/8")


class Host(Server):
    """A server whose adapters are all on loopback, and whose PATH has no real tunnel."""

    def __init__(self, folder, **options):
        env = {"PATH": str(folder), "TUNNEL_NAME": "mine"}
        super().__init__(folder, env=env, patch=partial(read_adapters_from, folder), **options)
        self.plug(wlan0=WIFI, eth0=CABLE, wg0=VPN)
        self.meet_router(HOME)

    def plug(self, **adapters):
        self.write("adapters.json", json.dumps({"lo": "127.0.0.1", **adapters}))

    def meet_router(self, hardware):
        """Put it in the table of neighbours, as Linux lays that out."""
        self.write("arp", f"IP address\n127.0.0.254      0x1    0x2    {hardware}    *    wlan0\n")

    def write(self, name, text, mode=0o644):
        """All at once, since the server may be looking."""
        (self.folder / "next").write_text(text)
        (self.folder / "next").chmod(mode)
        (self.folder / "next").replace(self.folder / name)

    @property
    def key(self):
        return re.findall(r"/#owner=(\S+)", self.log)[-1]

    def access(self, **wanted):
        return self.post("/api/reach", json={"key": self.key, **wanted}).json()

    def answers_at(self, address, port=None):
        try:
            url = f"http://{address}:{port or self.port}/healthz"
            return httpx.get(url, trust_env=False, verify=False, timeout=PATIENCE).is_success
        except httpx.TransportError:
            return False

    def install_cloudflared(self):
        self.write("cloudflared", _program("cloudflared"), 0o755)

    def cloudflared(self):
        """The stand-in that has just been started."""
        note = self.folder / "cloudflared.json"
        eventually(note.exists)
        started = json.loads(note.read_text())
        note.unlink()
        return Cloudflared(**started)


def _program(name):
    return f"#!{sys.executable} -IS\n{Path(__file__).with_name(f'{name}_stand_in.py').read_text()}"


class _Edge:
    """Where visitors to `url` would reach the service: a `port` on loopback."""

    def request(self, method, path, visitor="127.0.0.1", headers=None):
        """As a visitor at this loopback address."""
        transport = httpx.HTTPTransport(local_address=visitor, verify=False)
        with httpx.Client(transport=transport, trust_env=False, timeout=PATIENCE) as client:
            headers = {"host": self.address, "origin": self.url, **(headers or {})}
            return client.request(method, f"http://127.0.0.1:{self.port}{path}", headers=headers)

    @property
    def address(self):
        return self.url.removeprefix("https://")

    def dial(self):
        """For a `Guest`'s socket, which would otherwise look the name up."""
        return socket.create_connection(("127.0.0.1", self.port))


class Tailscale(_Edge):
    """Installs the stand-in. By default it is signed in, and allowed to open a Funnel."""

    url = FUNNEL

    def __init__(self, host, edge=None, **state):
        self._host, self.port = host, edge or free_port()
        self._state = {
            "running": True,
            "state": "Running",
            "online": True,
            "operator": True,
            **dict.fromkeys(["allow_at", "served", "certificate"]),
            "sign_in_at": "",
            "name": self.address,
            "edge": self.port,
        }
        self.set(**state)
        host.write("cloudflared_stand_in.py", _program("cloudflared"))
        host.write("tailscale", _program("tailscale"), 0o755)

    def set(self, **state):
        self._state |= state
        self._host.write("tailscale.json", json.dumps(self._state))

    def funnel(self):
        """The one `tailscale funnel` that is running."""
        notes = [json.loads(e.read_text()) for e in self._host.folder.glob("funnel-*.json")]
        started = [psutil.Process(e["pid"]) for e in notes if psutil.pid_exists(e["pid"])]
        [running] = [each for each in started if not has_ended(each)]
        return running


class Cloudflared(_Edge):
    url = TUNNEL

    def __init__(self, pid, port, arguments, settings, script):
        self.process = psutil.Process(pid)
        # Where Cloudflare's edge would be.
        self.port = port
        self.arguments, self.settings, self._script = arguments, settings, script

    def say(self, *lines):
        with Path(self._script).open("a") as script:
            script.writelines(f"{line}\n" for line in lines)

    def log(self, *lines):
        self.say(*(f"2026-01-16T08:32:58Z {line}" for line in lines))

    def connect(self):
        self.log("INF Registered tunnel connection connIndex=0 location=ams01 protocol=quic")

    def open(self):
        self.log("INF Requesting new quick Tunnel on trycloudflare.com...", f"INF |  {TUNNEL}    |")
        self.connect()
