"""This checkout beside an earlier commit: two servers, asked in turn over HTTP."""

import subprocess
import sys
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from statistics import median

from bench.driver import TRIAL_FIGHTS
from bench.report import Figure
from tests.servers import ROOT, Server

# In the order of a round: a page follows the tap that has changed it.
PAGES = {
    "tick": "ticking a box",
    "sheet": "a sheet",
    "overview_6": "the overview of 6",
    "overview_60": "the overview of 60",
    "attack": "an attack in a fight of 12",
    "fight": "the GM's fight",
}
_WHAT = PAGES | {"trial": f"{TRIAL_FIGHTS} trial fights"}
# By whether the run is quick. One more round, which is not counted, comes first.
_ROUNDS, _TRIAL_ROUNDS = {True: 12, False: 60}, {True: 0, False: 7}


@dataclass(frozen=True)
class Side:
    """A running server, and the process that makes its requests: see bench/driver.py."""

    server: Server
    driver: subprocess.Popen[str]

    def milliseconds(self, system: str, case: str) -> float:
        assert self.driver.stdout
        print(system, case, file=self.driver.stdin, flush=True)
        if not (answer := self.driver.stdout.readline()):
            raise SystemExit(f"{case} failed in {self.server.cwd}:\n{self.server.output}")
        return float(answer)


@dataclass(frozen=True)
class Comparison:
    """Median milliseconds, and the median of the rounds' ratios, which drift in speed cancels."""

    ours: float
    theirs: float
    ratio: float

    @classmethod
    def of(cls, rounds: Sequence[tuple[float, float]]) -> "Comparison":
        ours, theirs = zip(*rounds, strict=True)
        ratio = median(mine / other for mine, other in rounds)
        return cls(round(median(ours), 2), round(median(theirs), 2), round(ratio, 2))


def measure(commit: str, folder: Path, *, quick: bool) -> dict[str, dict[str, Comparison]]:
    """By game and case."""
    from campaigns.games import GAMES
    from combat.trials.registry import trial_systems

    earlier, found = _export(commit, folder), {}
    with ExitStack() as stack:
        ours = stack.enter_context(_side(ROOT, folder / "ours"))
        theirs = stack.enter_context(_side(earlier, folder / "theirs"))
        for system in GAMES:
            print(f"Measuring {system}…", file=sys.stderr)
            found[system] = _compare(ours, theirs, system, list(PAGES), _ROUNDS[quick])
            if system in trial_systems() and not quick:
                found[system] |= _compare(ours, theirs, system, ["trial"], _TRIAL_ROUNDS[quick])
    return found


def figures(commit: str, games: dict[str, dict[str, Comparison]]) -> Iterator[Figure]:
    from campaigns.games import GAMES

    for system, cases in games.items():
        for case, times in cases.items():
            measured = f"{times.ours:.1f} against {times.theirs:.1f} ms, {times.ratio:.2f} ×"
            what = f"{GAMES[system].name}: {_WHAT[case]}"
            yield Figure(what, measured, f"1.0 × {commit}", times.ratio <= 1)


def _compare(
    ours: Side, theirs: Side, system: str, cases: list[str], rounds: int
) -> dict[str, Comparison]:
    times = defaultdict(list)
    for number, case in product(range(rounds + 1), cases):
        # Each side goes first in every other round.
        order = (ours, theirs) if number % 2 else (theirs, ours)
        taken = {side: side.milliseconds(system, case) for side in order}
        times[case].append((taken[ours], taken[theirs]))
    return {case: Comparison.of(pairs[1:]) for case, pairs in times.items()}


def _export(commit: str, folder: Path) -> Path:
    archive = folder / "earlier.zip"
    command = ["git", "archive", "--output", str(archive), "--end-of-options", commit]
    if subprocess.run(command, cwd=ROOT, capture_output=True, check=False).returncode:
        raise SystemExit(f"scripts/bench: {commit} is no commit of this repository")
    with zipfile.ZipFile(archive) as files:
        files.extractall(folder / "earlier")
    return folder / "earlier"


@contextmanager
def _side(checkout: Path, folder: Path) -> Iterator[Side]:
    folder.mkdir()
    with Server(folder, cwd=checkout) as server:
        # -P keeps this checkout's bench folder off the path.
        command = [sys.executable, "-P", str(ROOT / "bench" / "driver.py"), str(server.port)]
        environment, pipe = server.environment | {"PYTHONPATH": str(checkout)}, subprocess.PIPE
        with subprocess.Popen(
            command, env=environment, stdin=pipe, stdout=pipe, text=True
        ) as driver:
            yield Side(server, driver)
