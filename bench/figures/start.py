"""From starting the command until the first page, on a data folder that is set up, and on none."""

import compileall
import time
from collections.abc import Iterator
from http.client import HTTPConnection
from statistics import median

from bench.report import Figure, under
from tests.servers import ROOT, Server


def measure(server: Server) -> Iterator[Figure]:
    # As pip does when it installs.
    for package in ("pwsite", "cards", "combat", "sheets", "campaigns", "rulebook"):
        compileall.compile_dir(ROOT / package, quiet=1)
    folder = server.data.parent / "first"
    folder.mkdir()
    fresh = Server(folder)
    yield under("start to first page, the very first time", _seconds(fresh), 2, "s")
    yield under("start to first page", median(_seconds(fresh) for _ in range(3)), 2, "s")


def _seconds(server: Server) -> float:
    began = time.perf_counter()
    with server:
        connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
        connection.request("GET", "/")
        assert b"Spelbordet" in connection.getresponse().read()
        connection.close()
        return time.perf_counter() - began
