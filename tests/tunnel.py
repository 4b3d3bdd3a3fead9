"""A stand-in for a tunnel service: a TLS proxy on loopback, in front of a test's server."""

import base64
import hashlib
import ssl
import subprocess
import threading
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.servers import MADE_UP_HOST

_OWN_HEADERS = ("connection", "transfer-encoding")


def openssl(folder, *arguments):
    return subprocess.run(
        ["openssl", *arguments], cwd=folder, check=True, capture_output=True
    ).stdout


def make_certificate(folder):
    """Writes fullchain.pem and privkey.pem, signed by nobody."""
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-keyout", "privkey.pem"]
    name = ["-subj", "/CN=spel.test", "-addext", f"subjectAltName=IP:127.0.0.1,DNS:{MADE_UP_HOST}"]
    openssl(folder, "req", "-x509", "-nodes", *key, *name, "-out", "fullchain.pem")


class Tunnel(ThreadingHTTPServer):
    """`buffers` holds each reply until it has ended. With the server off it answers `when_off`."""

    buffers = False
    # A status, or None to hang up, as when there is no network.
    when_off = 502
    # Whether to behave as if the server were off.
    cut = False

    def __init__(self, folder, server_port):
        super().__init__(("127.0.0.1", 0), _Forward)
        self.behind, self.url = server_port, f"https://{MADE_UP_HOST}:{self.server_port}"
        self.folder, self.streams = folder, []
        make_certificate(folder)
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        tls.load_cert_chain(folder / "fullchain.pem", folder / "privkey.pem")
        self.socket = tls.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)

    @property
    def chromium_flag(self):
        """Makes Chromium trust this certificate and no other. A service worker needs that."""
        key = openssl(self.folder, "pkey", "-in", "privkey.pem", "-pubout", "-outform", "DER")
        digest = base64.b64encode(hashlib.sha256(key).digest()).decode()
        return f"--ignore-certificate-errors-spki-list={digest}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def cut_off(self, when_off):
        self.cut, self.when_off = True, when_off
        while self.streams:
            with suppress(OSError):
                self.streams.pop().shutdown(2)

    def mend(self):
        self.cut, self.when_off = False, 502

    def handle_error(self, request, client_address):
        """Browsers hang up whenever they like."""


class _Forward(BaseHTTPRequestHandler):
    def forward(self):
        tunnel = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if tunnel.cut:
            return self.answer_alone()
        with closing(HTTPConnection("127.0.0.1", tunnel.behind)) as behind:
            try:
                behind.request(self.command, self.path, body, dict(self.headers))
                if "/stream/" in self.path:
                    tunnel.streams.append(behind.sock)
                reply = behind.getresponse()
                held = reply.read() if tunnel.buffers else b""
            except (OSError, HTTPException):
                return self.answer_alone()
            self.send_response_only(reply.status)
            for name, value in reply.getheaders():
                if name.lower() not in _OWN_HEADERS:
                    self.send_header(name, value)
            self.end_headers()
            self.wfile.write(held)
            while piece := reply.read1():
                self.wfile.write(piece)
        return None

    do_GET = do_POST = forward  # noqa: N815

    def answer_alone(self):
        if self.server.when_off:
            self.send_error(self.server.when_off, "The tunnel's own page")

    def log_message(self, *_):
        pass
