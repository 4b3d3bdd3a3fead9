"""Many at once, and some who do not read."""

import asyncio
import re
import socket
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from uuid import uuid4

import pytest

from campaigns.live.hub import hub
from campaigns.live.streams import Streams
from tests.pwsite.guests import next_number


def test_twenty_clients_changing_one_character_all_count(club):
    club.server.start()
    before = club.last_entry

    def five_ticks(number):
        guest = club.device("gm" if number % 2 else "owner")
        # The last is the same tap from all ten devices of one seat.
        tokens = ["", "", "", "", f"the-same-tap-{number % 2}"]
        return [club.tick(guest, token).status for token in tokens]

    with ThreadPoolExecutor(20) as pool:
        assert list(pool.map(five_ticks, range(20))) == [[200] * 5] * 20
    assert club.lost == len(club.ticks) == club.last_entry - before == 20 * 4 + 2
    assert "locked" not in club.server.output
    assert "ERROR" not in club.server.output


def test_a_removed_players_stream_and_pages_stop(club):
    club.server.start()
    gm, player = club.device("gm"), club.device("owner")
    with player.listen(club.campaign) as stream:
        number = next_number(stream)
        gm.post(f"{club.campaign}seats/{club.seat}/remove/")
        assert next_number(stream, after=number + 1) is None
    pages = (club.sheet, club.campaign, f"{club.campaign}journal/", f"{club.campaign}stream/")
    assert [player.get(path).status for path in pages] == [404] * 4
    assert club.tick(player).status == 404
    assert club.lost == 0


def status_figure(server, name):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.search(rf"{name}:\s+(\d+)", status)[1])


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_streams_that_nobody_reads_cost_no_threads_or_memory_and_hold_nobody_up(club):
    club.server.start()
    gm, player = club.device("gm"), club.device("owner")
    with ExitStack() as stack:
        for _ in range(40):
            stalled = stack.enter_context(socket.socket())
            stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
            stalled.settimeout(60)
            stalled.connect(("127.0.0.1", club.server.port))
            cookie = f"Cookie: spelbordet={player.cookies['spelbordet'].value}"
            request = f"GET {club.campaign}stream/ HTTP/1.1\r\nHost: localhost\r\n{cookie}\r\n\r\n"
            stalled.sendall(request.encode())
            assert stalled.recv(12) == b"HTTP/1.1 200"
        for _ in range(20):
            club.tick(gm)
        kilobytes = status_figure(club.server, "VmRSS")
        for _ in range(60):
            club.tick(gm)
        with gm.listen(club.campaign) as stream:
            assert next_number(stream) == club.last_entry
        assert status_figure(club.server, "VmRSS") - kilobytes < 20_000
        assert status_figure(club.server, "Threads") < 20


def test_a_stream_whose_socket_is_full_queues_nothing():
    """Filling a real socket would take a hundred thousand entries."""
    campaign, sent = uuid4(), []

    async def view(scope, receive, send):
        ticket = f"{campaign} {uuid4()} {uuid4()} 0".encode()
        await send({"headers": [(b"X-Stream-Grant", ticket)]})

    async def stall_and_read_again():
        reading = asyncio.Event()

        async def send(message):
            await reading.wait()
            sent.append(message.get("body", b""))

        never = asyncio.Event().wait
        stream = asyncio.create_task(Streams(view)({"path": "/stream/"}, never, send))
        tracemalloc.start()
        for number in range(1, 5001):
            hub.publish(campaign, number)
            await asyncio.sleep(0)
        kept = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        reading.set()
        while len(sent) < 2:  # noqa: ASYNC110
            await asyncio.sleep(0)
        stream.cancel()
        return kept

    # In a thread, as the browser tests may have left an event loop running in this one.
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(asyncio.run, stall_and_read_again()).result() < 100_000
    assert sent[1].startswith(b"data: 5000\n")
