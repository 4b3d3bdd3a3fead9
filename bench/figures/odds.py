"""The odds of one attack between random characters, with the rulebook's caches emptied."""

import sys
import time
from collections.abc import Iterator
from random import Random
from statistics import median

from bench.report import Figure, under
from bench.tables import scenarios
from combat.registry import SYSTEMS as FIGHTS
from sheets.registry import SYSTEMS as SHEETS
from tests.servers import Server

PAIRS = 15


def measure(server: Server) -> Iterator[Figure]:
    for scenario in scenarios():
        sheets, random, times = SHEETS[scenario.system], Random(8), []
        for _ in range(PAIRS):
            attacker, target = (sheets.random(sheets.game.switches(), "sv", random) for _ in "ab")
            question = scenario.odds_question(attacker)
            _forget_odds()
            began = time.perf_counter()
            FIGHTS[scenario.system].odds(attacker, target, question)
            times.append((time.perf_counter() - began) * 1000)
        yield under(f"{sheets.game.name}: the odds of an attack, uncached", median(times), 50)


def _forget_odds() -> None:
    """Caches with no bound hold the rules' tables, which are read once, and are left alone."""
    modules = [module for name, module in sys.modules.items() if name.startswith("rulebook.")]
    for function in (each for module in modules for each in vars(module).values()):
        if hasattr(function, "cache_clear") and function.cache_parameters()["maxsize"]:
            function.cache_clear()
