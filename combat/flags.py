"""The flags of `pwsite odds`. A game lists its own as `FLAGS` in its `flags.py`.

They are read before Django has started, so those modules import nothing that needs it.
"""

import math
from argparse import ArgumentTypeError
from typing import Any

from campaigns.packages import game_modules
from rulebook.text import plain_signs

# Each flag's name, with its options for ArgumentParser.add_argument.
Flags = dict[str, dict[str, Any]]

WEAPON: Flags = {"weapon": {"metavar": "NAME", "help": "default: the attacker's first"}}


def distance(text: str) -> float:
    try:
        number = float(plain_signs(text).replace(",", ".").removesuffix("m"))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise ArgumentTypeError(f"{text} is not a number")
    return number


def all_flags() -> Flags:
    """A flag that several games have gets the help of each."""
    merged: Flags = {}
    for module in game_modules("combat", "flags"):
        for name, options in module.FLAGS.items():
            helps = dict.fromkeys((merged.get(name, options)["help"], options["help"]))
            merged[name] = options | {"help": ". ".join(helps)}
    return merged
