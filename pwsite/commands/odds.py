"""Print the exact odds of one attack between two character files."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from combat.flags import all_flags
from pwsite.environment import Failure


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("attacker", type=Path, metavar="ATTACKER")
    parser.add_argument("target", type=Path, metavar="TARGET")
    for flag, settings in all_flags().items():
        parser.add_argument(f"--{flag}", **settings)
    parser.add_argument("--json", action="store_true", help="print the odds as JSON")


def run(options: Namespace) -> None:
    from pwsite.startup import start_django

    start_django(with_data=False)
    from django.utils import translation

    from campaigns.games import GAMES
    from campaigns.phrases import sentence
    from combat.registry import SYSTEMS
    from pwsite.character_files import read_character_files
    from pwsite.serving.greeting import printable
    from rulebook.events import Refusal
    from sheets.registry import SYSTEMS as SHEETS

    attacker, target = read_character_files([options.attacker, options.target])
    if attacker.system != target.system:
        games = " and ".join(GAMES[each.system].name for each in (attacker, target))
        raise Failure(f"the files are from different games: {games}")
    system = SYSTEMS[attacker.system]
    for flag in all_flags():
        if getattr(options, flag) is not None and flag not in system.odds_flags:
            raise Failure(f"--{flag} does not apply to {GAMES[system.key].name}")
    with translation.override("en"):
        try:
            answer = system.odds(attacker.sheet, target.sheet, options)
        except Refusal as refusal:
            raise Failure(sentence(refusal.reason)) from None
    warnings = system.odds_warnings(attacker.sheet, options)
    if SHEETS[attacker.system].summary(attacker.sheet).dead:
        warnings.append(f"{options.attacker}: the attacker is dead")
    for warning in warnings:
        print(printable(f"pwsite: warning: {warning}"), file=sys.stderr)
    print(json.dumps(answer, default=float) if options.json else "\n".join(_lines(answer)))


def _lines(answer: Mapping[str, Any], indent: str = "") -> Iterator[str]:
    for key, value in answer.items():
        if isinstance(value, Mapping):
            yield key
            yield from _lines(value, "  ")
        else:
            yield f"{indent + key:<16}{float(value):.4f}"
