"""The worker processes, and the batches that a run asks them for."""

import multiprocessing
import os
import subprocess
import sys
import threading
from multiprocessing import active_children

import pytest

from combat.trials import pool as pools
from combat.trials.pool import Pool, Unavailable
from combat.trials.runs import Run
from rulebook.events import Refusal
from rulebook.pw import trials
from rulebook.tallies import tally
from rulebook.trials import MOST_FIGHTS, Tactics
from tests.rulebook.builders import character
from tests.servers import ROOT

SWORD = character(weapons=["Svärd"])
DUEL = trials.between([SWORD], [SWORD])


@pytest.fixture
def pool():
    pools.pool._stop()  # The site's own, whose workers an earlier test may have started.
    made = Pool(low_priority=False)
    yield made
    made.close()


def test_it_starts_on_first_use_and_batches_do_not_change_the_result(pool):
    assert active_children() == []
    run = Run(Tactics(), seed=7, fights=101, batch=3)
    while not run.done:
        run = run.advanced(DUEL, pool)
    assert run.tally == tally(DUEL, Tactics(), 7, range(101))
    assert 1 <= len(active_children()) <= pools.MOST_WORKERS


def test_a_worker_that_has_died_is_replaced(pool):
    before = pool.tally(DUEL, Tactics(), 1, range(4))
    for process in active_children():
        process.kill()
        multiprocessing.connection.wait([process.sentinel])
    assert pool.tally(DUEL, Tactics(), 1, range(4)) == before


def test_closing_ends_the_wait_for_a_batch(pool):
    pool.tally(DUEL, Tactics(), 1, range(4))
    threading.Timer(0.1, pool.close).start()
    with pytest.raises(Unavailable):
        pool.tally(DUEL, Tactics(), 1, range(10**8))
    pool.close()
    assert active_children() == []


def test_the_workers_end_mid_batch_when_their_parent_is_killed():
    script = """
import os, threading
from combat.trials.pool import Pool
from rulebook.pw import trials
from rulebook.trials import Tactics
from tests.rulebook.builders import character
pool, duel = Pool(low_priority=False), trials.between(*[[character(weapons=["Svärd"])]] * 2)
pool.tally(duel, Tactics(), 1, range(4))
threading.Timer(0.2, os._exit, [7]).start()
pool.tally(duel, Tactics(), 1, range(10**8))
"""
    # The workers have inherited the output, so it ends only when the last of them has.
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, timeout=90, check=False
    )
    assert done.returncode == 7


def test_a_fault_in_a_worker_is_raised_with_its_traceback(pool):
    with pytest.raises(AttributeError) as fault:
        pool.tally(None, Tactics(), 1, range(1))
    assert "tallies.py" in str(fault.value.__cause__)


def test_too_many_batches_at_once_are_turned_away(monkeypatch):
    monkeypatch.setattr(pools, "MOST_BATCHES", 0)
    with pytest.raises(Unavailable):
        Pool(low_priority=False).tally(DUEL, Tactics(), 1, range(1))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has priority classes instead")
def test_the_servers_workers_have_a_low_priority():
    pool = Pool(low_priority=True)
    pool.tally(DUEL, Tactics(), 1, range(1))
    theirs = os.getpriority(os.PRIO_PROCESS, active_children()[0].pid)
    pool.close()
    assert theirs >= min(19, os.getpriority(os.PRIO_PROCESS, 0) + 10)


def test_a_worker_needs_no_django():
    script = "import sys, manage, combat.trials.worker, rulebook.pw.trials, rulebook.d6.trials"
    script += "; print('django' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b"False"


@pytest.mark.parametrize("fights", [0, MOST_FIGHTS + 1])
def test_a_run_has_a_limit(fights):
    with pytest.raises(Refusal):
        Run(Tactics(), 1, fights)
