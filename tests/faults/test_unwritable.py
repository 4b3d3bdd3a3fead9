"""A database that can be read but not written: a full disk, or a PostgreSQL that is read-only."""

import sys
from contextlib import contextmanager

import pytest

from tests.pwsite.guests import Guest, next_number


@contextmanager
def full_disk(club):
    import resource

    pid = club.server.process.pid
    before = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    # No file can be written past this point, and the write-ahead log is already longer.
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (4096, before[1]))
    yield
    resource.prlimit(pid, resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(club):
    name = club.url.rpartition("/")[2]

    def switch(value):
        club.cluster.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = {value}")
        club.cluster.execute(
            "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity "
            f"WHERE datname = '{name}'"
        )

    switch("on")
    yield
    switch("off")


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
def test_it_says_so_saves_nothing_and_recovers(club):
    club.server.start()
    player, gm = club.device("owner"), club.device("gm")
    assert club.tick(player).status == 200
    number = club.last_entry
    with (read_only if club.cluster else full_disk)(club):
        refused = (
            club.tick(player, "kept-for-later"),
            Guest(club.server).post("/campaigns/new/", name="Källaren", gm_name="Gunnel"),
        )
        for reply in refused:
            assert reply.status == 503
            assert "Nothing can be saved right now" in reply.text
            assert "X-Entry" not in reply.headers
        # The GM's first visit of the day would renew the sign-in and note who was there.
        assert 'data-marked="1"' in gm.get(club.campaign).text
        with gm.listen(club.campaign) as stream:
            assert next_number(stream) == number
        assert club.lost == 1
    assert club.tick(player, "kept-for-later").status == 200
    assert club.lost == 2
    assert "Traceback" not in club.server.output
