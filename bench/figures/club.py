"""A club of tables of six, all connected. Half are in a fight, and each acts once every 20 s."""

import asyncio
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random

from django.conf import settings

from bench.processes import Usage, usage
from bench.report import Figure, percentile, under
from bench.screens import Screens
from bench.tables import Table, scenarios
from pwsite.serving.server import allow_many_sockets
from tests.servers import Server

SECONDS_BETWEEN, TAPS = 20, 2


def measure(server: Server, workers: int = 1, size: int = 200) -> Iterator[Figure]:
    allow_many_sockets()
    tables = [Table(scenario) for scenario in islice(cycle(scenarios()), size)]
    for table in tables[::2]:
        table.start_fight()
    club = [Screens(server.port, each, fighting=n % 2 == 0) for n, each in enumerate(tables)]
    server.start("--workers", str(workers))
    try:
        few, many = asyncio.run(_evening(server, club))
    finally:
        server.stop()
    times = [taken for screens in club for taken in screens.milliseconds]
    errors = sum(each.errors for each in club) + server.output.count(" ERROR ")
    lost = sum(each.lost for each in club)
    what = f"{size} tables" + (f", {workers} workers" if workers > 1 else "")
    yield under(f"{what}: from a tap to five other screens, 95%", percentile(times, 0.95), 500)
    counted = f"{errors} and {lost} in {size * TAPS} taps"
    yield Figure(f"{what}: errors and lost updates", counted, "none", errors == lost == 0)
    # These are read from one process.
    if few and many and workers == 1:
        yield under(f"{what}: the server's memory at its peak", many.peak_megabytes, 300, "MB")
        # The main thread, and those of the pool for taps.
        most = 1 + settings.THREADS["taps"]
        for name, label in (("threads", "threads"), ("connections", "database connections")):
            before, after = getattr(few, name), getattr(many, name)
            streams = f"{what}: {label} with 6 and {6 * size} streams"
            yield Figure(streams, f"{before} and {after}", f"at most {most}", after <= most)


async def _evening(server: Server, club: list[Screens]) -> tuple[Usage | None, Usage | None]:
    await club[0].open()
    await asyncio.sleep(1)
    few = usage(server)
    for screens in club[1:]:
        await screens.open()
    random = Random(8)
    await asyncio.gather(*(_play(each, random.uniform(0, SECONDS_BETWEEN)) for each in club))
    await asyncio.sleep(1)
    many = usage(server)
    for screens in club:
        screens.close()
    return few, many


async def _play(screens: Screens, first: float) -> None:
    async def tap_after(seconds: float) -> None:
        await asyncio.sleep(seconds)
        await screens.act()

    await asyncio.gather(*(tap_after(first + n * SECONDS_BETWEEN) for n in range(TAPS)))
