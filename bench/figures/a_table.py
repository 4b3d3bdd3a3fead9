"""One table in a fight, which is the heaviest page."""

import asyncio
from collections.abc import Iterator

from bench.report import Figure, percentile, under
from bench.screens import Screens
from bench.tables import Table, scenarios
from tests.servers import Server

TAPS = 14


def measure(server: Server) -> Iterator[Figure]:
    tables = [Table(scenario) for scenario in scenarios()]
    for table in tables:
        table.start_fight()
    with server:
        times = [each for table in tables for each in asyncio.run(_play(server.port, table))]
    yield under("one table: from a tap to five other screens, 95%", percentile(times, 0.95), 250)


async def _play(port: int, table: Table) -> list[float]:
    screens = Screens(port, table, fighting=True)
    await screens.open()
    for _ in range(TAPS):
        await screens.act()
    screens.close()
    return screens.milliseconds + [float("inf")] * (screens.errors + screens.lost)
