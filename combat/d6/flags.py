"""The flags of `pwsite odds` for D6 Fantasy."""

from combat.flags import WEAPON, Flags

FLAGS: Flags = WEAPON | {"part": {"help": "D6: the part that is hit"}}
