"""Plays one side of `scripts/bench --against`: reads a case from each line, and prints its time.

It is run with the measured commit on the path, so that each side makes its data and its requests
with its own `bench` package. So it may use only what every commit since 133ff77 has there.
"""

import os
import sys
import time
from collections.abc import Callable
from http.client import HTTPConnection
from types import SimpleNamespace
from typing import Any

TRIAL_FIGHTS = 200


class Player:
    """One game's tables, and a connection that is kept as a browser keeps it."""

    def __init__(self, server: Any, scenario: Any) -> None:
        from bench.tables import Table

        self.server, self.scenario = server, scenario
        self.connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
        self.party, self.crowd, self.fighting = (Table(scenario, size) for size in (6, 60, 6))
        self.fighting.start_fight()

    def milliseconds(self, case: str) -> float:
        """Each page is timed after a change, as it is in play."""
        party, crowd, fighting = self.party, self.crowd, self.fighting
        cases: dict[str, Callable[[], float]] = {
            "tick": lambda: self._send(party.tick()),
            "sheet": lambda: self._send(party.players[0].get(party.sheet)),
            "overview_6": lambda: self._send(party.gm.get(party.overview)),
            "overview_60": lambda: self._send(crowd.gm.get(crowd.overview), after=crowd.tick()),
            # Preparing an attack may have changed the fight, which the GM's screen would follow.
            "attack": lambda: self._send(fighting.attack(), fighting.gm.refresh(fighting.fight)),
            "fight": lambda: self._send(fighting.gm.get(fighting.fight)),
            "trial": self._trial,
        }
        return cases[case]()

    def _send(self, call: Any, after: Any = None) -> float:
        if after:
            self._send(after)
        began = time.perf_counter()
        self.connection.request(call.method, call.path, call.body, call.headers)
        reply = self.connection.getresponse()
        reply.read()
        call.check(reply.status)
        return (time.perf_counter() - began) * 1000

    def _trial(self) -> float:
        from bench.figures.trials import _fight, _trial
        from bench.tables import Table

        table = Table(self.scenario, 4)
        return _trial(self.server, table, _fight(table), TRIAL_FIGHTS)[-1] * 1000


def main() -> None:
    from bench.__main__ import start

    server: Any = SimpleNamespace(port=int(sys.argv[1]), environment=dict(os.environ))
    start(server)
    from bench.tables import scenarios

    games = {scenario.system: scenario for scenario in scenarios()}
    players: dict[str, Player] = {}
    for line in sys.stdin:
        system, case = line.split()
        if system not in players:
            players[system] = Player(server, games[system])
        print(players[system].milliseconds(case), flush=True)


if __name__ == "__main__":
    main()
