"""Starting and stopping a real server."""

import os
import socket
import time
from contextlib import ExitStack

import pytest

from tests.pwsite.guests import Guest, next_number


def test_it_prints_its_address_and_how_to_let_phones_in(running):
    assert f"Spelbordet is at http://127.0.0.1:{running.port}/\n" in running.output
    assert "For phones, add --lan." in running.output


@pytest.mark.skipif(os.name == "nt", reason="Windows has no file modes")
def test_the_key_and_the_database_are_for_their_owner_only(running):
    paths = (running.data, running.data / "secret_key", running.data / "spelbordet.sqlite3")
    assert [path.stat().st_mode & 0o777 for path in paths] == [0o700, 0o600, 0o600]


def test_a_restart_keeps_the_key_the_sign_in_and_the_static_files(own):
    own.start()
    gm = Guest(own)
    campaign = gm.found_campaign()
    key, manifest = own.data / "secret_key", own.data / "static" / "staticfiles.json"
    before = (key.read_text(), manifest.stat().st_mtime_ns)
    own.restart()
    assert len(before[0]) >= 50
    assert (key.read_text(), manifest.stat().st_mtime_ns) == before
    assert gm.get(campaign).status == 200
    assert "/signin/" not in own.output, "a log file is no place for a way in"


def test_a_busy_port_gets_a_plain_message(own):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        done = own.run("serve", "--port", str(port), check=False)
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    assert line.startswith(f"pwsite: port {port} is already in use.")
    assert not own.data.exists()


def test_ctrl_c_stops_it_cleanly_with_pages_open_and_a_request_half_sent(own):
    own.start()
    gm = Guest(own)
    campaign = gm.found_campaign()
    with ExitStack() as stack:
        stalled = stack.enter_context(socket.create_connection(("127.0.0.1", own.port)))
        stalled.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nhalf")
        streams = [stack.enter_context(gm.listen(campaign)) for _ in range(5)]
        assert [next_number(stream) for stream in streams] == [1] * 5
        pressed = time.monotonic()
        assert own.stop() == 0
        # The promise is 2 s. The rest is room for a machine that is busy with other tests.
        assert time.monotonic() - pressed < 4
        assert [next_number(stream, after=1) for stream in streams] == [None] * 5
    assert own.output.endswith("Stop with Ctrl-C.\n")


def test_the_demo_is_added_once(own):
    own.start("--demo")
    assert "/signin/" in own.output
    own.stop()
    own.start("--demo")
    count = "print(Campaign.objects.count() == len({c.system for c in Campaign.objects.all()}) > 0)"
    assert own.run("shell", "-v0", "-c", count).stdout == "True\n"


def test_an_error_is_logged_without_the_token_and_shown_without_details(own):
    own.start()
    drop = "from django.db import connection; connection.cursor().execute('DROP TABLE {}')"
    own.run("shell", "-v0", "-c", drop.format("campaigns_signinlink"))
    reply = Guest(own).get("/signin/a-secret-token/")
    assert reply.status == 503
    assert "campaigns_signinlink" not in reply.text
    assert "The database failed at /signin/…/" in own.output
    assert "no such table: campaigns_signinlink" in own.output
    assert "a-secret-token" not in own.output
