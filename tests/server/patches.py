"""Changes made inside a test's server before it starts, which keep it on loopback."""

import json

import ifaddr
import psutil

from fireside.server import networks
from fireside.server.alerts import endpoints


def read_adapters_from(folder):
    networks._arp_table = (folder / "arp").read_bytes
    psutil.net_if_stats = dict
    ifaddr.get_adapters = lambda: [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)])
        for name, ip in json.loads((folder / "adapters.json").read_text()).items()
    ]


def push_only_to(hosts):
    endpoints.HOSTS[:] = hosts
