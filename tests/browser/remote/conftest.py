"""The server runs with --lan and an https PWSITE_URL, and devices come in through the tunnel."""

import sys

import pytest

from tests.browser.conftest import launch
from tests.browser.playing import Sample, sign_in, tab
from tests.pwsite.test_lan import PRETEND
from tests.servers import Server
from tests.tunnel import Tunnel

# With NEXT_RELEASE set, it has one static file fewer.
PROGRAM = f"""
import os
from pwsite.serving import static_files

if "NEXT_RELEASE" in os.environ:
    static_files._UNUSED.append("upload.js")
{PRETEND}"""


@pytest.fixture(scope="package")
def servers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("remote")
    server = Server(folder, program=(sys.executable, "-c", PROGRAM))
    with Tunnel(folder, server.port) as tunnel:
        server.url = server.environment["PWSITE_URL"] = tunnel.url
        server.start("--lan")
        yield server, tunnel
        server.stop()


@pytest.fixture
def server(servers):
    return servers[0]


@pytest.fixture
def tunnel(servers):
    tunnel = servers[1]
    yield tunnel
    tunnel.mend()
    tunnel.buffers = False


@pytest.fixture(scope="package")
def browser(browser, servers):
    trusting = launch(browser.browser_type, servers[1].chromium_flag)
    yield trusting
    trusting.close()


@pytest.fixture
def sample(server):
    return Sample.on(server)


@pytest.fixture
def gm(device, server, sample):
    """At the laptop itself, on plain http."""
    return sign_in(device(), sample.gm.replace(server.url, f"http://127.0.0.1:{server.port}"))


@pytest.fixture
def phone(device, sample):
    """Sigrun's player, far away, on her sheet."""
    page = sign_in(device(phone=True), sample.players[0])
    tab(page, "My sheet")
    return page
