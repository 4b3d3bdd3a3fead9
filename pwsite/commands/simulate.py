"""Play a fight between character files many times, and print how it goes."""

import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pwsite.environment import Failure
from rulebook.tallies import Tally
from rulebook.trials import MOST_FIGHTS, MOST_ROUNDS, USUAL_FIGHTS, Aim, Tactics, Trial

if TYPE_CHECKING:
    from combat.trials.registry import TrialSystem

_BAR = 30


def _fights(text: str) -> int:
    try:
        if 1 <= int(text) <= MOST_FIGHTS:
            return int(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"should be a whole number from 1 to {MOST_FIGHTS}")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("party", nargs="+", type=Path, metavar="FILE", help="the first side")
    parser.add_argument(
        "--against", nargs="+", action="extend", type=Path, metavar="FILE", required=True
    )
    parser.add_argument(
        "--fights",
        type=_fights,
        default=USUAL_FIGHTS,
        metavar="N",
        help=f"default {USUAL_FIGHTS}, at most {MOST_FIGHTS}",
    )
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="default 1")
    parser.add_argument(
        "--gang-up",
        choices=("first", "second", "both"),
        help="the side that gangs up on one target; by default both spread their attacks",
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(options: Namespace) -> None:
    from pwsite.startup import start_django

    start_django(with_data=False)
    from pwsite.serving.greeting import printable

    system, trial = _read(options.party, options.against)
    aims = (
        Aim.GANG if options.gang_up in (side, "both") else Aim.SPREAD
        for side in ("first", "second")
    )
    tally = _played(trial, Tactics(*aims), options.seed, options.fights)
    answer = _answer(tally, trial.names, maims=system.maims) | {"seed": options.seed}
    print(json.dumps(answer) if options.json else "\n".join(map(printable, _lines(answer))))


def _read(party: list[Path], foes: list[Path]) -> tuple["TrialSystem", Trial[Any]]:
    from django.utils import translation

    from campaigns.games import GAMES
    from campaigns.phrases import sentence
    from combat.roster import MOST_COMBATANTS
    from combat.trials.registry import trial_systems
    from pwsite.character_files import read_character_files
    from pwsite.serving.greeting import printable
    from rulebook.events import Refusal

    paths = party + foes
    if len(paths) > MOST_COMBATANTS:
        raise Failure(f"a fight holds at most {MOST_COMBATANTS} combatants")
    files = read_character_files(paths)
    games = {each.system: GAMES[each.system].name for each in files}
    if len(games) > 1:
        raise Failure(f"the files are from different games: {' and '.join(games.values())}")
    system = trial_systems().get(files[0].system)
    if system is None:
        raise Failure(f"{games[files[0].system]} fights are not simulated: the GM decides wounds")
    sheets = [
        replace(file.sheet, name=file.sheet.name or path.name)
        for file, path in zip(files, paths, strict=True)
    ]
    with translation.override("en"):
        try:
            return system, system.of_sheets(sheets[: len(party)], sheets[len(party) :])
        except Refusal as refusal:
            raise Failure(printable(sentence(refusal.reason))) from None


def _played(trial: Trial[Any], tactics: Tactics, seed: int, fights: int) -> Tally:
    from combat.trials.pool import Pool, Unavailable
    from combat.trials.runs import Run

    pool, going = Pool(low_priority=False), Run(tactics, seed, fights)
    try:
        while not going.done:
            filled = _BAR * going.played // fights
            _show(f"[{'#' * filled:-<{_BAR}}] {going.played}/{fights}")
            going = going.advanced(trial, pool)
    except Unavailable:
        raise Failure("a worker process was stopped") from None
    finally:
        pool.close()
        _show(" " * (_BAR + 20))
    return going.tally


def _show(line: str) -> None:
    if sys.stderr.isatty():
        print(line, end="\r", file=sys.stderr, flush=True)


def _answer(tally: Tally, names: Sequence[str], *, maims: bool) -> dict[str, Any]:
    risks = {"down": tally.down, "dead": tally.dead} | ({"limb": tally.maimed} if maims else {})
    return {
        "fights": tally.fights,
        "win": tally.wins / tally.fights,
        "win_margin": round(tally.share(tally.wins).margin, 4),
        "draw": tally.draws / tally.fights,
        "rounds": tally.rounds.value,
        "rounds_margin": round(tally.rounds.margin, 4),
        "characters": [
            {"name": name} | {key: counts[place] / tally.fights for key, counts in risks.items()}
            for place, name in enumerate(names)
        ],
    }


def _lines(answer: dict[str, Any]) -> Iterator[str]:
    yield f"Fights: {answer['fights']}, with seed {answer['seed']}."
    yield f"The first side wins {answer['win']:.1%} (±{answer['win_margin'] * 100:.1f})."
    if answer["draw"]:
        yield f"{answer['draw']:.1%} end as a draw, after at most {MOST_ROUNDS} rounds."
    yield f"It takes {answer['rounds']:.2f} rounds on average (±{answer['rounds_margin']:.2f})."
    for each in answer["characters"]:
        limb = f", loses a limb {each['limb']:.1%}" if "limb" in each else ""
        yield f"{each['name']}: goes down {each['down']:.1%}, dies {each['dead']:.1%}{limb}."
