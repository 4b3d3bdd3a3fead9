"""Several workers on PostgreSQL. Two servers stand in where a test must know which is which."""

import os
import signal
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests import postgres
from tests.faults.clubs import Club
from tests.markup import tight
from tests.pwsite.guests import Guest, next_number
from tests.servers import PATIENCE, Server

pytestmark = pytest.mark.skipif(not postgres.WANTED, reason="run by scripts/test --postgres")


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


@pytest.fixture
def pair(tmp_path):
    """Two servers with a PostgreSQL that they may stop."""
    club = Club(tmp_path, postgres.Cluster())
    (tmp_path / "second").mkdir()
    second = Server(tmp_path / "second")
    second.environment = club.server.environment
    with club.server, second:
        until(lambda: listening(club) == 2)
        yield club, second
    club.cluster.remove()


def listening(club):
    return club.rows(
        "SELECT count(*) FROM pg_stat_activity "
        "WHERE datname = current_database() AND application_name = 'spelbordet relay'"
    )[0][0]


def test_entries_presence_guesses_and_removals_cross_over(pair):
    club, second = pair
    gm, player = club.device("gm"), club.device("owner", second)

    def shown_as_connected():
        return ": connected<" in tight(gm.get(club.campaign).text).partition(">Olle<")[2][:60]

    for _ in range(15):
        assert Guest(club.server).post("/signin/", username="åke", password="x").status == 422
    assert not shown_as_connected()
    with player.listen(club.campaign) as stream:
        number = next_number(stream)
        until(shown_as_connected)
        club.tick(gm)
        assert next_number(stream, after=number) == number + 1
        # Notices come in order, so the wrong guesses have come too.
        assert Guest(second).post("/signin/", username="åke", password="x").status == 429
    until(lambda: not shown_as_connected())
    with player.listen(club.campaign) as stream:
        gm.post(f"{club.campaign}seats/{club.seat}/remove/")
        assert next_number(stream, after=number + 2) is None


def test_open_streams_outlast_a_restart_and_hear_what_they_missed(pair):
    club, second = pair
    gm, player = club.device("gm"), club.device("owner", second)
    with (
        club.device("gm", second).listen(club.campaign) as stream,
        player.listen(club.campaign) as removed,
    ):
        number = next_number(stream)
        # Frozen, the second is sure to miss what happens just after the restart.
        second.process.send_signal(signal.SIGSTOP)
        try:
            club.cluster.stop()
            down = club.tick(gm)
            assert (down.status, "Nothing can be saved" in down.text) == (503, True)
            club.cluster.start()
            until(lambda: club.tick(gm, "sent-until-saved").status == 200)
            gm.post(f"{club.campaign}seats/{club.seat}/remove/")
        finally:
            second.process.send_signal(signal.SIGCONT)
        assert next_number(stream, after=number) == number + 2
        assert next_number(removed, after=number) is None
        club.tick(gm)
        assert next_number(stream, after=number + 2) == number + 3
    assert club.lost == 2


def workers(server):
    pid = server.process.pid
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return {int(each) for each in children if b"spawn_main" in command_of(each)}


def command_of(pid):
    try:
        return Path(f"/proc/{pid}/cmdline").read_bytes()
    except OSError:
        return b""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_serve_runs_its_workers_replaces_one_that_dies_and_leaves_none_behind(club):
    club.server.start("--workers", "2")
    first, gm = workers(club.server), club.device("gm")
    assert len(first) == 2
    os.kill(min(first), signal.SIGKILL)
    until(lambda: len(workers(club.server) - first) == 1 and listening(club) == 2)
    last = workers(club.server)
    with ExitStack() as stack:
        streams = [stack.enter_context(gm.listen(club.campaign)) for _ in range(8)]
        number = club.last_entry
        assert club.tick(gm).status == 200
        assert [next_number(each, after=number) for each in streams] == [number + 1] * 8
        assert club.server.stop() == 0
    assert not any(map(command_of, last))
    assert not (club.server.data / "spelbordet.sqlite3").exists()


def sockets_of(pid):
    links = (os.path.realpath(each) for each in Path(f"/proc/{pid}/fd").iterdir())
    return sum("socket:" in each for each in links)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux deals connections out")
def test_workers_share_the_phones_evenly_and_their_port_with_nobody(club):
    club.server.start("--workers", "2")
    before, gm = {pid: sockets_of(pid) for pid in workers(club.server)}, club.device("gm")
    with ExitStack() as stack:
        for _ in range(200):
            stack.enter_context(gm.listen(club.campaign))
        # Of 200 tosses of a coin, fewer than 60 on one side is one chance in a hundred million.
        assert min(sockets_of(pid) - held for pid, held in before.items()) >= 60
    again = club.server.run("serve", "--port", str(club.server.port), "--workers", "2", check=False)
    assert (again.returncode, "already in use" in again.stderr) == (1, True)
