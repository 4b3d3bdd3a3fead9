"""Server time through the ASGI application, against the floor, interleaved."""

import asyncio
import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from itertools import product
from statistics import median
from unittest.mock import patch

from bench.against import PAGES
from bench.devices import Call, through
from bench.report import Figure
from bench.tables import Scenario, Table, scenarios
from campaigns.games import GAMES
from pwsite.asgi import application
from rulebook.dice import RandomDice

# One game's milliseconds in each round, by case.
Rounds = dict[str, list[float]]

SHORT, LONG = 100, 100_000
_FEWEST_ROUNDS, _MOST_ROUNDS = 11, 101
# By whether the run is quick.
_SECONDS_PER_GAME = {True: 6, False: 8}
_CASES = {name: PAGES[name] for name in ("sheet", "tick", "overview_6", "overview_60", "attack")}
_LONG_JOURNAL = 1.2


def steps(scenario: Scenario, journal: int, *, crowd: bool = True) -> dict[str, Callable[[], Call]]:
    """One round. Every page is asked for after a change, as it is in play."""
    party, fighting = _table(scenario, 6, journal), _table(scenario, 6, journal)
    fighting.start_fight()
    found: dict[str, Callable[[], Call]] = {
        "floor": partial(party.gm.get, "/floor/"),
        "tick": party.tick,
        "sheet": partial(party.players[0].get, party.sheet),
        "overview_6": partial(party.gm.get, party.overview),
        "attack": fighting.attack,
    }
    if crowd:
        many = _table(scenario, 60, journal)
        found |= {"_change": many.tick, "overview_60": partial(many.gm.get, many.overview)}
    return found


def _table(scenario: Scenario, characters: int, journal: int) -> Table:
    table = Table(scenario, characters)
    for _ in range(4):
        asyncio.run(through(application, table.tick()))
    table.lengthen_journal(journal)
    return table


def measure(*, quick: bool) -> dict[str, Rounds]:
    return {scenario.system: _measure(scenario, quick=quick) for scenario in scenarios()}


def _measure(scenario: Scenario, *, quick: bool) -> Rounds:
    both = []
    for ending, journal in (("", SHORT), ("_long", LONG)):
        with _dice(0):
            both.append((ending, steps(scenario, journal, crowd=journal == SHORT or not quick)))
    names, times = list(both[0][1]), defaultdict(list)
    deadline = time.monotonic() + _SECONDS_PER_GAME[quick]
    with asyncio.Runner() as runner:
        for number in range(_MOST_ROUNDS):
            if number >= _FEWEST_ROUNDS and time.monotonic() > deadline:
                break
            both.reverse()
            for name, (ending, calls) in product(names, both):
                if name in calls:
                    with _dice(number):
                        taken = runner.run(through(application, calls[name]()))
                    times[name if name == "floor" else name + ending].append(taken)
    return {name: each for name, each in times.items() if name[0] != "_"}


def _dice(seed: int) -> AbstractContextManager[object]:
    """So that the fight with the long journal goes as the one with the short."""
    random.seed(seed)
    dice = RandomDice(random.Random(seed))
    return patch("campaigns.writing.fresh_dice", lambda: dice)


def milliseconds(games: dict[str, Rounds]) -> dict[str, dict[str, float]]:
    return {
        system: {name: round(median(each), 2) for name, each in rounds.items()}
        for system, rounds in games.items()
    }


def _long_journal(rounds: Rounds) -> float:
    """Round by round, as two medians can fall on either side of a change in the machine's speed."""
    return max(
        median(long / short for long, short in zip(rounds[f"{name}_long"], times, strict=True))
        for name, times in rounds.items()
        if f"{name}_long" in rounds
    )


def worst(games: dict[str, Rounds]) -> dict[str, float]:
    medians = milliseconds(games).values()
    found = {name: max(each[name] / each["floor"] for each in medians) for name in _CASES}
    found["long_journal"] = max(map(_long_journal, games.values()))
    return {name: round(ratio, 2) for name, ratio in found.items()}


def figures(games: dict[str, Rounds]) -> Iterator[Figure]:
    for system, times in milliseconds(games).items():
        game = GAMES[system].name
        yield Figure(f"{game}: the floor", f"{times['floor']:.1f} ms")
        for name, what in _CASES.items():
            ratio = times[name] / times["floor"]
            measured = f"{times[name]:.1f} ms, {ratio:.2f} × the floor"
            yield Figure(f"{game}: {what}", measured)
        ratio = _long_journal(games[system])
        what = f"{game}: {LONG:,} entries against {SHORT}, at worst"
        yield Figure(what, f"{ratio:.2f} ×", f"{_LONG_JOURNAL} ×", ratio <= _LONG_JOURNAL)
