"""The flags of `pwsite odds` for Parallel Worlds."""

from combat.flags import WEAPON, Flags, distance

FLAGS: Flags = WEAPON | {
    "distance": {"type": distance, "help": "Parallel Worlds: metres"},
    "fire": {"choices": ("single", "burst", "auto"), "help": "Parallel Worlds"},
    "cramped": {"action": "store_true", "default": None, "help": "Parallel Worlds"},
}
