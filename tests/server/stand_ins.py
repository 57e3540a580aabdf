"""Stand-ins for the world beyond loopback: this computer's adapters, and `cloudflared`."""

import json
import os
import re
import sys
from pathlib import Path

import httpx
import psutil
import pytest

from tests.server.running import PATIENCE, Server, eventually

TUNNEL = "https://quiet-pines-burn-bright.trycloudflare.com"
WIFI, CABLE, VPN = "127.0.0.2", "127.0.0.3", "127.0.0.4"

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs all of 127.0.0.0/8")

_MOCK_ADAPTERS = """
import json, pathlib, ifaddr, psutil
file = pathlib.Path(__file__).with_name("adapters.json")
psutil.net_if_stats = dict
ifaddr.get_adapters = lambda: [
    ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)])
    for name, ip in json.loads(file.read_text()).items()
]
"""


class Host(Server):
    """A server whose adapters are all on loopback, and whose PATH has no real `cloudflared`."""

    def __init__(self, folder, **options):
        paths = [str(folder), *filter(None, [os.environ.get("PYTHONPATH")])]
        env = {"PATH": str(folder), "PYTHONPATH": os.pathsep.join(paths), "TUNNEL_NAME": "mine"}
        super().__init__(folder, env=env, **options)
        (self.folder / "sitecustomize.py").write_text(_MOCK_ADAPTERS)
        self.plug(wlan0=WIFI, eth0=CABLE, wg0=VPN)

    def plug(self, **adapters):
        (self.folder / "next.json").write_text(json.dumps({"lo": "127.0.0.1", **adapters}))
        (self.folder / "next.json").replace(self.folder / "adapters.json")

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
        program = self.folder / "cloudflared"
        source = Path(__file__).with_name("cloudflared_stand_in.py").read_text()
        program.write_text(f"#!{sys.executable} -IS\n{source}")
        program.chmod(0o755)

    def cloudflared(self):
        """The stand-in that has just been started."""
        note = self.folder / "cloudflared.json"
        eventually(note.exists)
        started = json.loads(note.read_text())
        note.unlink()
        return Cloudflared(**started)


class Cloudflared:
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

    def request(self, method, path, visitor="127.0.0.1", headers=None):
        """As a visitor at this loopback address."""
        transport = httpx.HTTPTransport(local_address=visitor, verify=False)
        with httpx.Client(transport=transport, trust_env=False, timeout=PATIENCE) as client:
            headers = {"host": TUNNEL.removeprefix("https://"), "origin": TUNNEL, **(headers or {})}
            return client.request(method, f"http://127.0.0.1:{self.port}{path}", headers=headers)
