"""`serve --lan`, with made-up network interfaces and a socket that stays on loopback."""

import sys

import pytest

from tests.pwsite.guests import Guest
from tests.servers import Server

PRETEND = """
import ifaddr, socket
from pwsite.cli import main

def on_loopback(address, create=socket.create_server, **options):
    print("Asked to listen on", repr(address[0]))
    return create(("127.0.0.1", address[1]), **options)

socket.create_server = on_loopback
ifaddr.get_adapters = lambda: [
    ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
    for name, address in [("docker0", "172.17.0.1"), ("wlan0", "192.168.1.20")]
]
raise SystemExit(main())
"""


@pytest.fixture(scope="module")
def lan(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("lan"), program=(sys.executable, "-c", PRETEND))
    server.start("--lan")
    yield server
    server.stop()


def test_it_listens_everywhere_and_prints_each_address_and_a_qr_code(lan):
    assert "Asked to listen on ''" in lan.output
    assert (
        f"On this network: http://192.168.1.20:{lan.port}/\n"
        f"On this network: http://172.17.0.1:{lan.port}/\n"
    ) in lan.output
    assert "█" in lan.output


def test_without_the_option_it_listens_on_loopback(tmp_path):
    with Server(tmp_path, program=(sys.executable, "-c", PRETEND)) as server:
        assert "Asked to listen on '127.0.0.1'" in server.output
        assert "192.168.1.20" not in server.output


def test_any_ip_address_is_answered_but_no_other_name(lan):
    allowed = ["localhost", "192.168.1.20", "10.0.0.7", "[fd00::7]"]
    refused = ["elsewhere.test", "192.168.1.20.elsewhere.test", "not a host"]
    statuses = {
        host: Guest(lan, Host=f"{host}:{lan.port}").get("/").status for host in allowed + refused
    }
    assert statuses == dict.fromkeys(allowed, 200) | dict.fromkeys(refused, 400)


def test_links_carry_todays_lan_address(lan):
    gm, origin = Guest(lan), f"http://192.168.1.20:{lan.port}"
    assert f'value="{origin}/join/' in gm.get(f"{gm.found_campaign()}invite/").text
    assert lan.run("signin", "Gunnel").stdout.startswith(f"{origin}/signin/")
