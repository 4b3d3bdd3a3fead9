"""PW-33: what is in a weapon, what firing takes out of it, and reloading."""

from dataclasses import replace

from rulebook.events import Event, Refusal, Who, event
from rulebook.pw.gear import MAX_COUNT, Reload, Weapon

MAGAZINE_ROUNDS = 2
BY_HAND = 2


def rounds_left(weapon: Weapon) -> int | None:
    """What can be fired without reloading, or None if it is not counted."""
    if not weapon.magazine:
        return weapon.quantity
    return weapon.magazine if weapon.loaded is None else min(weapon.loaded, weapon.magazine)


def hitch(weapon: Weapon) -> Event | None:
    """Why it cannot be fired now."""
    if not weapon.ranged:
        return None
    if rounds_left(weapon) == 0 and weapon.quantity == 0:
        return event("pw.ammunition.none", weapon=weapon.name)
    if weapon.reloading:
        return event("pw.ammunition.reloading", weapon=weapon.name, rounds=weapon.reloading)
    return event("pw.ammunition.empty", weapon=weapon.name) if rounds_left(weapon) == 0 else None


def available(weapon: Weapon, wanted: int) -> int:
    """PW-31: a weapon fires what it has left. An empty one that the GM lets fire lacks nothing."""
    return min(wanted, rounds_left(weapon) or wanted)


def fired(weapon: Weapon, rounds: int) -> Weapon:
    left, wait = rounds_left(weapon), weapon.rounds_a_shot - 1
    if left is None:
        return replace(weapon, reloading=wait) if wait else weapon
    left = max(0, left - rounds)
    if weapon.magazine:
        return replace(weapon, loaded=left, reloading=wait if left or weapon.quantity != 0 else 0)
    return replace(weapon, quantity=left, reloading=wait if left else 0)


def can_reload(weapon: Weapon) -> bool:
    room = bool(weapon.magazine) and rounds_left(weapon) != weapon.magazine
    return weapon.ranged and bool(weapon.reloading or (room and weapon.quantity != 0))


def reload(weapon: Weapon, who: Who) -> tuple[Weapon, Event]:
    """One round of reloading."""
    if not can_reload(weapon):
        raise Refusal("pw.reload.needless", weapon=weapon.name)
    by_hand = weapon.reload is Reload.BY_HAND
    if by_hand and not weapon.reloading:
        weapon = _filled(weapon, BY_HAND)
    else:
        weapon = weapon if weapon.reloading else _opened(weapon)
        weapon = replace(weapon, reloading=weapon.reloading - 1)
        if not weapon.reloading and weapon.magazine and not rounds_left(weapon):
            weapon = _filled(weapon, BY_HAND if by_hand else weapon.magazine)
    kind = "pw.reload.going" if weapon.reloading else "pw.reload.done"
    kind = "pw.reload.by_hand" if by_hand and not weapon.reloading else kind
    return weapon, event(kind, who=who, weapon=weapon.name, rounds=weapon.reloading)


def can_top_up(weapon: Weapon) -> bool:
    """Whether cartridges can go by hand into a magazine that stays in. Not in an automatic."""
    single_shots = weapon.reload is Reload.MAGAZINE and weapon.rate == "1/1"
    return single_shots and not weapon.reloading and can_reload(weapon)


def top_up(weapon: Weapon, who: Who) -> tuple[Weapon, Event]:
    if not can_top_up(weapon):
        raise Refusal("pw.reload.needless", weapon=weapon.name)
    return _filled(weapon, BY_HAND), event("pw.reload.by_hand", who=who, weapon=weapon.name)


def reloaded(weapon: Weapon) -> Weapon:
    """With all the time that it takes."""
    return replace(_filled(weapon, weapon.magazine) if weapon.magazine else weapon, reloading=0)


def _opened(weapon: Weapon) -> Weapon:
    """The magazine comes out, and what was left in it goes among the spare rounds."""
    left = rounds_left(weapon) or 0
    spare = None if weapon.quantity is None else min(MAX_COUNT, weapon.quantity + left)
    slow = weapon.rounds_a_shot - 1 if weapon.reload is not Reload.MAGAZINE else 0
    return replace(weapon, loaded=0, quantity=spare, reloading=slow or MAGAZINE_ROUNDS)


def _filled(weapon: Weapon, most: int) -> Weapon:
    left = rounds_left(weapon) or 0
    added = min(most, (weapon.magazine or 0) - left)
    if weapon.quantity is None:
        return replace(weapon, loaded=left + added)
    added = min(added, weapon.quantity)
    return replace(weapon, loaded=left + added, quantity=weapon.quantity - added)
