"""A real nginx on loopback, set up as docs/hosts/server.md says."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.server.running import eventually

_ROOT = Path(__file__).parents[2]
_DOCS = _ROOT / "docs/hosts/server.md"


@contextmanager
def nginx(folder, port, server):
    """Passes `/Fireside/` on to a server. Only the docs' lines about TLS are left out."""
    program = shutil.which("nginx") or shutil.which("nginx", path=_ROOT / ".venv/nginx/sbin")
    if program is None:
        required = os.environ.get("FIRESIDE_REQUIRE_ALL") == "1"
        (pytest.fail if required else pytest.skip)("nginx is not installed")
    site = re.search(r"```nginx\n(.*?)```", _DOCS.read_text("utf-8"), re.DOTALL)[1]
    site = re.sub(r" *ssl_.*\n", "", site).replace("443 ssl", f"127.0.0.1:{port}")
    site = site.replace("/fireside/", "/Fireside/").replace(":8000", f":{server.port}")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    user = "user root;" if os.geteuid() == 0 else ""
    settings = folder / "nginx.conf"
    settings.write_text(
        f"{user} daemon off; master_process off; pid {folder}/nginx.pid; events {{}}\n"
        f"http {{ access_log off; {scratch}\n{site} }}"
    )
    with subprocess.Popen([program, "-e", "stderr", "-p", folder, "-c", settings]) as process:

        def listening():
            assert process.poll() is None
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                return True

        try:
            eventually(listening)
            yield
        finally:
            process.terminate()
