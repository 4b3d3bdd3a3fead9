"""500 rollformulär, each after a change to its sheet, so that Typst has to set it again."""

import asyncio
import time
from collections.abc import Iterator
from itertools import cycle, islice
from statistics import median

from django.urls import reverse

from bench.devices import over_http
from bench.processes import usage
from bench.report import Figure, under
from bench.tables import Table, scenarios
from campaigns.games import GAMES
from campaigns.writing import announce
from tests.servers import Server

PDFS, WARM = 500, 100


def measure(server: Server) -> Iterator[Figure]:
    tables = [Table(scenario) for scenario in scenarios()]
    sheets = [(table, table.characters[number]) for number in range(6) for table in tables]
    times: dict[str, list[float]] = {each.scenario.system: [] for each in tables}
    with server, asyncio.Runner() as runner:
        for number, (table, character) in enumerate(islice(cycle(sheets), PDFS), 1):
            character.data["name"] = f"Nummer {number}"
            character.save(update_fields=["data"])
            announce(character.campaign_id)
            call = table.gm.get(reverse("character_pdf", args=[character.id]))
            began = time.perf_counter()
            runner.run(over_http(server.port, call))
            times[character.system].append((time.perf_counter() - began) * 1000)
            if number == WARM:
                warm = usage(server)
        last = usage(server)
    for system, taken in times.items():
        yield under(f"{GAMES[system].name}: a PDF", median(taken), 200)
    if warm and last:
        measured = f"{warm.megabytes:.0f} and {last.megabytes:.0f} MB"
        level = last.megabytes < 1.1 * warm.megabytes
        yield Figure(f"memory after {WARM} and {PDFS} PDFs", measured, "within 10%", level)
