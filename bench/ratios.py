"""Server time through the ASGI application, against the floor, interleaved."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

from bench.devices import Call, through
from bench.report import Figure
from bench.tables import Scenario, Table, scenarios
from campaigns.games import GAMES
from pwsite.asgi import application

# Milliseconds, by game and case.
Medians = dict[str, dict[str, float]]

SHORT, LONG = 100, 100_000
_WARMING_UP = 3
_CASES = {
    "sheet": ("a sheet", 2.5),
    "tick": ("ticking a box", 2.5),
    "overview_6": ("the overview of 6", 2.5),
    "overview_60": ("the overview of 60", 8),
    "attack": ("an attack in a fight of 12", 5),
}
_LONG_JOURNAL = 1.2


def steps(scenario: Scenario, journal: int) -> dict[str, Callable[[], Call]]:
    """One round. Every page is asked for after a change, as it is in play."""
    party, crowd, fighting = Table(scenario), Table(scenario, 60), Table(scenario)
    with asyncio.Runner() as runner:
        for table in (party, crowd, fighting):
            for _ in range(4):
                runner.run(through(application, table.tick()))
            table.lengthen_journal(journal)
    fighting.start_fight()
    return {
        "floor": partial(party.gm.get, "/floor/"),
        "tick": party.tick,
        "overview_6": partial(party.gm.get, party.overview),
        "_before_sheet": party.tick,
        "sheet": partial(party.players[0].get, party.sheet),
        "_before_overview": crowd.tick,
        "overview_60": partial(crowd.gm.get, crowd.overview),
        "attack": fighting.attack,
    }


def measure(rounds: int) -> Medians:
    return {scenario.system: _measure(scenario, rounds) for scenario in scenarios()}


def _measure(scenario: Scenario, rounds: int) -> dict[str, float]:
    both = [("", steps(scenario, SHORT)), ("_long", steps(scenario, LONG))]
    times = defaultdict(list)
    with asyncio.Runner() as runner:
        for number in range(_WARMING_UP + rounds):
            both.reverse()
            for name in both[0][1]:
                for ending, calls in both:
                    taken = runner.run(through(application, calls[name]()))
                    if number >= _WARMING_UP and not name.startswith("_"):
                        times[name if name == "floor" else name + ending].append(taken)
    return {name: round(median(each), 2) for name, each in times.items()}


def _long_journal(times: dict[str, float]) -> float:
    return max(times[f"{name}_long"] / times[name] for name in _CASES)


def worst(medians: Medians) -> dict[str, float]:
    found = {name: max(each[name] / each["floor"] for each in medians.values()) for name in _CASES}
    found["long_journal"] = max(map(_long_journal, medians.values()))
    return {name: round(ratio, 2) for name, ratio in found.items()}


def figures(medians: Medians) -> Iterator[Figure]:
    for system, times in medians.items():
        game = GAMES[system].name
        yield Figure(f"{game}: the floor", f"{times['floor']:.1f} ms")
        for name, (what, most) in _CASES.items():
            ratio = times[name] / times["floor"]
            measured = f"{times[name]:.1f} ms, {ratio:.2f} ×"
            yield Figure(f"{game}: {what}", measured, f"{most} ×", ratio <= most)
        ratio, what = _long_journal(times), f"{game}: {LONG:,} entries against {SHORT}, at worst"
        yield Figure(what, f"{ratio:.2f} ×", f"{_LONG_JOURNAL} ×", ratio <= _LONG_JOURNAL)
