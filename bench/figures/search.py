"""The search and the list of cards, in a campaign of 2,000 cards and 100,000 entries."""

import asyncio
import time
from collections.abc import Callable, Iterator
from itertools import cycle
from random import Random
from statistics import median
from urllib.parse import urlencode

from django.urls import reverse

from bench.devices import Call, Tap, over_http
from bench.report import Figure, under
from bench.tables import Table, scenarios
from campaigns.journal.notes import WriteNote
from campaigns.writing import announce, perform
from cards.models import Audience, Card, Kind, Writing
from rulebook.schema import dump
from tests.servers import Server

CARDS, ENTRIES, ROUNDS = 2_000, 100_000, 5
# A word that is everywhere, one in an old note alone, two that never meet, and one that is nowhere.
QUERIES = ("ÖVER", "fyrmästaren", "dimman skatten", "zeppelinare")
_WORDS = ("över", "hamnen", "låg", "dimman", "och", "ingen", "såg", "båten", "komma", "tillbaka")


def measure(server: Server) -> Iterator[Figure]:
    table = Table(scenarios()[0])
    perform(table.gm.seat, WriteNote("Fyrmästaren ljuger."))
    table.start_fight()
    with server, asyncio.Runner() as runner:

        def timed(call: Call) -> float:
            began = time.perf_counter()
            runner.run(over_http(server.port, call))
            return (time.perf_counter() - began) * 1000

        def slowest(calls: list[Call], before: Callable[[], object] = lambda: None) -> float:
            return max(median((before(), timed(call))[1] for _ in range(ROUNDS)) for call in calls)

        for _ in range(3):
            timed(table.attack())
        perform(table.gm.seat, WriteNote(" ".join(_WORDS)))
        table.lengthen_journal(ENTRIES)
        add_cards(table, CARDS)
        campaign, devices = table.campaign.id, (table.gm, table.players[0])
        urls = [f"{reverse('search', args=[campaign])}?{urlencode({'q': q})}" for q in QUERIES]
        searches = [device.get(url) for device in devices for url in urls]
        size = f"{CARDS:,} cards and {ENTRIES:,} entries"
        first = f"{timed(searches[0]):.0f} ms"
        yield Figure(f"search: indexing {ENTRIES:,} old entries, which is done once", first)
        yield under(f"search: {size}, the slowest query", slowest(searches), 300)
        card = Card.objects.filter(campaign=campaign).earliest("created")
        pins = (Tap(reverse("pin_card", args=[card.id]), {"pinned": p}) for p in cycle(("on", "")))
        changed = slowest(searches, lambda: timed(table.gm.tap(next(pins), table.overview)))
        yield under("search: the same, just after a card has changed", changed, 300)
        cold = slowest(searches[:1], lambda: announce(campaign))
        yield Figure("search: with no card in the cache", f"{cold:.0f} ms")
        lists = [device.get(reverse("cards", args=[campaign])) for device in devices]
        yield under(f"the list of {CARDS:,} cards", slowest(lists), 100)


def add_cards(table: Table, count: int) -> None:
    """Each has about 1,500 characters, and every other one is hidden."""
    random = Random(8)

    def words(length: int) -> str:
        return " ".join(random.choices(_WORDS, k=length))

    Card.objects.bulk_create(
        Card(
            campaign=table.campaign,
            system=table.campaign.system,
            title=f"{words(2).capitalize()} {number}",
            kind=random.choice(Kind.values),
            audience=Audience.ALL if number % 2 else Audience.NOBODY,
            data=dump(Writing(words(180), words(70))),
        )
        for number in range(count)
    )
    announce(table.campaign.id)
