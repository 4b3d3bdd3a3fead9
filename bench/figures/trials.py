"""Trial fights of four against six, asked for batch by batch as the page asks."""

import re
import time
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from uuid import UUID

from django.urls import reverse

from bench.devices import Call, Tap
from bench.report import Figure, under
from bench.tables import Table, scenarios
from campaigns.games import GAMES
from campaigns.writing import perform
from combat.actions import StartFight
from combat.models import running_fights
from combat.roster import roster_of
from combat.trials.registry import trial_systems
from tests.servers import Server

FIGHTS, MORE = 2000, 4000
# The first game has the targets. The others are measured, on fewer fights.
OTHERS_FIGHTS = 200


# bench/driver.py calls _fight and _trial by name, in this commit and in earlier ones.
def _fight(table: Table) -> UUID:
    perform(table.gm.seat, StartFight())
    fight = running_fights(table.campaign.id).get()
    table.scenario.add_foes(table.gm.seat, roster_of(fight), 6)
    return fight.id


def _held(server: Server, call: Call) -> dict[str, str]:
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        headers = call.headers | {"accept-encoding": "identity"}
        connection.request(call.method, call.path, call.body, headers)
        reply = connection.getresponse()
        call.check(reply.status)
        return dict(re.findall(r'name="(setup|run)" value="([^"]*)"', reply.read().decode()))


def _trial(server: Server, table: Table, fight: UUID, fights: int) -> list[float]:
    """The seconds from asking for the page to the end of each batch."""
    page, began, times = reverse("trial", args=[fight]), time.perf_counter(), []
    held = _held(server, table.gm.get(f"{page}?fights={fights}"))
    while held["run"]:
        held |= _held(server, table.gm.tap(Tap(reverse("trial_batch", args=[fight]), held), page))
        times.append(time.perf_counter() - began)
    return times


def _family(server: Server) -> list[Path]:
    """The folders that Linux has for the server and its workers."""
    ours = re.compile(rf"^P?Pid:\s+{server.process and server.process.pid}$", re.MULTILINE)
    return [folder for folder in Path("/proc").glob("[0-9]*") if ours.search(_status(folder))]


def _status(folder: Path) -> str:
    try:
        return (folder / "status").read_text()
    except OSError:
        return ""


def _megabytes(family: list[Path]) -> float:
    sizes = re.findall(r"VmRSS:\s+(\d+)", "".join(map(_status, family)))
    return sum(map(int, sizes)) / 1024


def measure(server: Server) -> Iterator[Figure]:
    tables = [Table(each, 4) for each in scenarios() if each.system in trial_systems()]
    (table, fight), *others = [(table, _fight(table)) for table in tables]
    name = GAMES[table.scenario.system].name
    with server:
        _held(server, table.gm.get(table.fight))
        times = _trial(server, table, fight, FIGHTS)
        yield under(f"{name}: {FIGHTS} trial fights, four against six", times[-1], 8, "s")
        yield under("a trial's first figures, with no worker started", times[0], 2, "s")
        family = _family(server)
        before = _megabytes(family)
        _trial(server, table, fight, MORE)
        if after := _megabytes(family):
            what = f"memory with the workers, after {FIGHTS} fights and {MORE} more"
            measured = f"{before:.0f} and {after:.0f} MB"
            yield Figure(what, measured, "within 10%", after < 1.1 * before)
        for other, its_fight in others:
            taken = _trial(server, other, its_fight, OTHERS_FIGHTS)[-1]
            what = f"{GAMES[other.scenario.system].name}: {OTHERS_FIGHTS} trial fights"
            yield Figure(f"{what}, four against six", f"{taken:.1f} s")
        began = time.perf_counter()
        server.stop()
        while _megabytes(family) and time.perf_counter() < began + 10:
            time.sleep(0.02)
        yield under("Ctrl-C, until the workers are gone too", time.perf_counter() - began, 2, "s")
