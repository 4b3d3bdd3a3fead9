"""The flags of `pwsite odds` for Sisu."""

from combat.flags import WEAPON, Flags, distance

FLAGS: Flags = WEAPON | {
    "distance": {"type": distance, "help": "Sisu: Avstånd, -10 to 10"},
    "skill": {"metavar": "NAME", "help": "Sisu"},
    "stake": {"type": int, "metavar": "N", "help": "Sisu"},
    "condition": {"metavar": "NAME", "help": "Sisu: the tillstånd"},
    "aim": {"metavar": "PLACE", "help": "Sisu"},
}
