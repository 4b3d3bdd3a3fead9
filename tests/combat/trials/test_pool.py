"""The worker processes, and the batches that a run asks them for."""

import os
import subprocess
import sys
import threading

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
    made = Pool(low_priority=False)
    yield made
    made.close()


def test_it_starts_on_first_use_and_batches_do_not_change_the_result(pool):
    assert pool.processes == []
    run = Run(Tactics(), seed=7, fights=101, batch=3)
    while not run.done:
        run = run.advanced(DUEL, pool)
    assert run.tally == tally(DUEL, Tactics(), 7, range(101))
    assert 1 <= len(pool.processes) <= pools.MOST_WORKERS


def test_a_worker_that_has_died_is_replaced(pool):
    before = pool.tally(DUEL, Tactics(), 1, range(4))
    for process in pool.processes:
        process.kill()
        process.wait()
    assert pool.tally(DUEL, Tactics(), 1, range(4)) == before


def test_closing_ends_the_wait_for_a_batch(pool):
    pool.tally(DUEL, Tactics(), 1, range(4))
    threading.Timer(0.1, pool.close).start()
    with pytest.raises(Unavailable):
        pool.tally(DUEL, Tactics(), 1, range(10**8))
    assert pool.processes == []


def test_a_worker_ends_mid_batch_when_its_parents_pipe_closes(pool):
    pool.tally(DUEL, Tactics(), 1, range(1))
    worker = pool._workers[0]
    worker.send((DUEL, Tactics(), 1, range(10**8)))
    worker.process.stdin.close()
    assert worker.process.wait(60) == 0


def test_a_fault_in_a_worker_is_raised_with_its_traceback(pool):
    with pytest.raises(RuntimeError, match="AttributeError"):
        pool.tally(None, Tactics(), 1, range(1))


def test_too_many_batches_at_once_are_turned_away(monkeypatch):
    monkeypatch.setattr(pools, "MOST_BATCHES", 0)
    with pytest.raises(Unavailable):
        Pool(low_priority=False).tally(DUEL, Tactics(), 1, range(1))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has priority classes instead")
def test_the_servers_workers_have_a_low_priority():
    pool = Pool(low_priority=True)
    pool.tally(DUEL, Tactics(), 1, range(1))
    theirs = os.getpriority(os.PRIO_PROCESS, pool.processes[0].pid)
    pool.close()
    assert theirs >= min(19, os.getpriority(os.PRIO_PROCESS, 0) + 10)


def test_a_worker_needs_no_django():
    script = "import sys, combat.trials.worker, rulebook.pw.trials, rulebook.d6.trials"
    script += "; print('django' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b"False"


@pytest.mark.parametrize("fights", [0, MOST_FIGHTS + 1])
def test_a_run_has_a_limit(fights):
    with pytest.raises(Refusal):
        Run(Tactics(), 1, fights)
