"""One table taps on while another prints a party of 60, and nine visitors print blank sheets."""

import asyncio
import time
from collections.abc import Iterator

from django.urls import reverse

from bench.devices import Call, over_http
from bench.processes import usage
from bench.report import Figure, under
from bench.tables import Table, scenarios
from tests.servers import Server

PARTY, BLANKS = 60, 9


def measure(server: Server) -> Iterator[Figure]:
    scenario = scenarios()[0]
    printing, playing = Table(scenario, PARTY), Table(scenario)
    paths = [reverse("party_pdf", args=[printing.campaign.id])]
    paths += [reverse("blank_pdf", args=[scenario.system])] * BLANKS
    with server:
        times = asyncio.run(_taps_during(server.port, playing, list(map(printing.gm.get, paths))))
        used = usage(server)
    yield under(f"the slowest tap during a PDF of {PARTY} and {BLANKS} blank ones", max(times), 500)
    if used:
        yield under("the server's memory at its peak, meanwhile", used.peak_megabytes, 300, "MB")


async def _taps_during(port: int, table: Table, slow: list[Call]) -> list[float]:
    await over_http(port, table.tick())
    printing, times = asyncio.gather(*(over_http(port, call) for call in slow)), []
    while not printing.done():
        began = time.perf_counter()
        await over_http(port, table.tick())
        times.append((time.perf_counter() - began) * 1000)
        await asyncio.sleep(0.1)
    await printing
    return times
