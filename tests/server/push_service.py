"""A stand-in for a push service, on loopback, which checks and opens each message as one would.

No option lets a server post here. A test's server is given a patch that replaces its list
of push services with loopback alone, so it cannot reach a real one either.
"""

import base64
import datetime
import ipaddress
import json
import re
import secrets
import ssl
import threading
import time
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import jwt
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
)

from tests.server.patches import push_only_to
from tests.server.running import PATIENCE, UNHURRIED, Server, eventually

ONLY_LOOPBACK = [r"127\.0\.0\.1:\d+"]


class Mailbox:
    """One browser's subscription, and what has been posted to it."""

    def __init__(self, origin):
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self.path = f"/send/{secrets.token_urlsafe()}"
        public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _base64(public), "auth": _base64(self._auth)}
        self.subscription = {"endpoint": origin + self.path, "keys": keys}
        # The status and headers of the next answers. After those, each message is taken.
        self.answers = []
        self.posts = []
        self.alerts = []
        self._read = 0

    def open(self, body):
        return json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth))

    def news(self):
        """The alerts that have come since this or `wait` was last called."""
        fresh = self.alerts[self._read :]
        self._read += len(fresh)
        return fresh

    def titles(self):
        return [alert["title"] for alert in self.news()]

    def wait(self):
        [alert] = eventually(self.news)
        return alert


class PushService(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.origin = folder, f"https://127.0.0.1:{self.server_port}"
        self.mailboxes = {}
        # While this is cleared, it answers nobody.
        self.awake = threading.Event()
        self.awake.set()
        # While this is set, it turns every message away for now.
        self.down = False
        self.faults = []
        certificate = folder / "push-service.pem"
        if not certificate.exists():
            certificate.write_bytes(_self_signed())
        self.env = {"SSL_CERT_FILE": str(certificate), "https_proxy": "", "no_proxy": "*"}
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate)
        self.socket = context.wrap_socket(self.socket, server_side=True)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.awake.set()
        self.shutdown()
        self.server_close()
        assert self.faults == []

    def handle_error(self, *_):
        """A server that stops may hang up on its answer."""

    def mailbox(self):
        box = Mailbox(self.origin)
        self.mailboxes[box.path] = box
        return box

    def server(self, public_url, **options):
        """A Fireside that posts here, a second after each alert is owed."""
        return Server(
            self.folder,
            arguments=["--public-url", public_url],
            limits={**UNHURRIED, "alert_seconds": 1},
            env=self.env,
            patch=partial(push_only_to, ONLY_LOOPBACK),
            **options,
        )


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        try:
            box = self.server.mailboxes[self.path]
            assert len(body) <= 4096 and self.headers["content-encoding"] == "aes128gcm"
            post = {"headers": self.headers, "alert": box.open(body), **self._signed()}
        except Exception as fault:
            self.server.faults.append(fault)
            return self.send_error(400)
        box.posts.append(post)
        self.server.awake.wait(PATIENCE)
        usual = 503 if self.server.down else 201
        status, headers = box.answers.pop(0) if box.answers else (usual, {})
        if status == 201:
            box.alerts.append(post["alert"])
        self.send_response(status)
        for name, value in {**headers, "content-length": "0"}.items():
            self.send_header(name, value)
        self.end_headers()

    def _signed(self):
        """The key and claims of its VAPID token (RFC 8292), which must be sound."""
        token, key = re.fullmatch(r"vapid t=(\S+), k=(\S+)", self.headers["authorization"]).groups()
        point = base64.urlsafe_b64decode(f"{key}=")
        public = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        # The library leaves out the port, which no real service's address has.
        claims = jwt.decode(token, public, ["ES256"], audience="https://127.0.0.1")
        assert claims["exp"] < time.time() + 86_400
        return {"key": key, "contact": claims["sub"]}

    def log_message(self, *_):
        pass


def _base64(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _self_signed():
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=push")
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
    address = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(address, critical=False)
        .sign(key, hashes.SHA256())
    )
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return private + certificate.public_bytes(Encoding.PEM)
