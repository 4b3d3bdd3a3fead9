"""Print the exact odds of one attack between two character files."""

import json
import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator, Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any

from pwsite.environment import Failure
from rulebook.text import plain_signs


def _distance(text: str) -> float:
    try:
        number = float(plain_signs(text).replace(",", ".").removesuffix("m"))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise ArgumentTypeError(f"{text} is not a number")
    return number


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("attacker", type=Path, metavar="ATTACKER")
    parser.add_argument("target", type=Path, metavar="TARGET")
    parser.add_argument("--weapon", metavar="NAME", help="default: the attacker's first")
    parser.add_argument(
        "--distance", type=_distance, help="Parallel Worlds: metres. Sisu: Avstånd, -10 to 10"
    )
    parser.add_argument("--fire", choices=("single", "burst", "auto"), help="Parallel Worlds")
    parser.add_argument("--cramped", action="store_true", default=None, help="Parallel Worlds")
    parser.add_argument("--skill", metavar="NAME", help="Sisu")
    parser.add_argument("--stake", type=int, metavar="N", help="Sisu")
    parser.add_argument("--condition", metavar="NAME", help="Sisu: the tillstånd")
    parser.add_argument("--aim", metavar="PLACE", help="Sisu")
    parser.add_argument("--part", help="D6: the part that is hit")
    parser.add_argument("--json", action="store_true", help="print the odds as JSON")


def run(options: Namespace) -> None:
    from pwsite.startup import start_django

    start_django(with_data=False)
    from django.utils import translation

    from campaigns.games import GAMES
    from campaigns.phrases import sentence
    from combat.registry import SYSTEMS, OddsQuestion
    from pwsite.character_files import read_character_files
    from rulebook.events import Refusal

    attacker, target = read_character_files([options.attacker, options.target])
    if attacker.system != target.system:
        games = " and ".join(GAMES[each.system].name for each in (attacker, target))
        raise Failure(f"the files are from different games: {games}")
    system = SYSTEMS[attacker.system]
    given = {field.name: getattr(options, field.name) for field in fields(OddsQuestion)}
    for flag, value in given.items():
        if value is not None and flag not in system.odds_flags:
            raise Failure(f"--{flag} does not apply to {GAMES[system.key].name}")
    with translation.override("en"):
        try:
            answer = system.odds(attacker.sheet, target.sheet, OddsQuestion(**given))
        except Refusal as refusal:
            raise Failure(sentence(refusal.reason)) from None
    print(json.dumps(answer, default=float) if options.json else "\n".join(_lines(answer)))


def _lines(answer: Mapping[str, Any], indent: str = "") -> Iterator[str]:
    for key, value in answer.items():
        if isinstance(value, Mapping):
            yield key
            yield from _lines(value, "  ")
        else:
            yield f"{indent + key:<16}{float(value):.4f}"
