"""PW-30 to PW-32: how hard a shot is, and what each way of firing asks of a weapon."""

from rulebook.events import Event, Pool, Term, event, terms
from rulebook.pw import ammunition, modifiers
from rulebook.pw.battle import Battle, Distance, Fighter, Fire, Position
from rulebook.pw.character import Character
from rulebook.pw.gear import Weapon, metres
from rulebook.pw.strike import Strike, is_predictable

BURST = 3
MOST_TARGETS = 3
POINT_BLANK = 2
_SHORT, _NORMAL, _BLINDED = 2, 4, 5
_POSITIONS = {
    Position.STANDING: Term("pw.kneeling", 0),
    Position.KNEELING: Term("pw.kneeling", 1),
    Position.LYING: Term("pw.lying", 2),
}
# What recoil adds at short range, and beyond it.
_RECOIL = {Fire.BURST: (0, 1), Fire.AUTO: (0, 2), Fire.SPREAD: (3, 3)}
_UNSET = Distance()


def fire_modes(weapon: Weapon) -> tuple[Fire, ...]:
    shots = 1 if weapon.blast_m or not weapon.ranged else weapon.shots_a_round
    if shots >= BURST:
        return (Fire.SINGLE, Fire.BURST, Fire.AUTO, Fire.SPREAD)
    return (Fire.SINGLE, Fire.BOTH) if shots == 2 else (Fire.SINGLE,)


def rounds_wanted(weapon: Weapon, fire: Fire) -> int:
    """At one target."""
    if fire in (Fire.BURST, Fire.SPREAD):
        return BURST
    return 1 if fire is Fire.SINGLE else weapon.shots_a_round


def distance_to(attacker: Fighter, strike: Strike, target: str) -> Distance:
    """The other targets of a spread are as far away as they were, or else as the first."""
    known = attacker.state.distances
    first = strike.distance or known.get(strike.target, _UNSET)
    return first if target == strike.target else known.get(target, first)


def is_short(sheet: Character, weapon: Weapon, distance: Distance) -> bool:
    reach = None if distance.metres is None else metres(weapon.short_m, sheet.attributes.fysik)
    return distance.short if reach is None else (distance.metres or 0) <= reach


def difficulty_pool(battle: Battle, attacker: Fighter, strike: Strike, target: Fighter) -> Pool:
    weapon, fight = attacker.sheet.weapon(strike.weapon), battle.fight
    short = is_short(attacker.sheet, weapon, distance_to(attacker, strike, target.id))
    # PW-34: a grenade is thrown at a spot, so nothing about the target counts.
    of_the_target = () if weapon.blast_m else _target_terms(target, weapon)
    base = Term("pw.range.short", _SHORT) if short else Term("pw.range.normal", _NORMAL)
    creature = target.sheet.creature if battle.switches.shots_meet_defence else None
    if creature and creature.defence > base.value and not weapon.blast_m:
        base = Term("pw.creature.defence", creature.defence)  # PW-35
    return Pool(
        2 + is_predictable(attacker, strike),
        terms(
            base,
            Term("pw.recoil", _RECOIL.get(strike.fire, (0, 0))[not short]),
            *of_the_target,
            Term("pw.darkness", fight.darkness),
            Term("pw.fog", int(fight.fog)),
            Term("pw.blinded", _BLINDED * attacker.state.blinded),
            Term("modifier", strike.defence_modifier),
        ),
    )


def _target_terms(target: Fighter, weapon: Weapon) -> tuple[Term, ...]:
    armour = Term("pw.armour", modifiers.armour_against(target.sheet, weapon))
    return (armour, *exposure_terms(target))


def exposure_terms(target: Fighter) -> tuple[Term, ...]:
    """What the GM has set on the target's row."""
    state = target.state
    return (
        Term("pw.cover", state.cover),
        _POSITIONS[state.position],
        Term("pw.small" if state.size < 0 else "pw.large", -state.size),
        Term("pw.moving", state.moving),
    )


def warnings(attacker: Fighter, strike: Strike) -> list[Event]:
    """What is against the rules in a shot. The GM can let it pass."""
    weapon = attacker.sheet.weapon(strike.weapon)
    if not weapon.ranged:
        return []
    found = [hitch] if (hitch := ammunition.hitch(weapon)) else []
    longest = metres(weapon.max_m, attacker.sheet.attributes.fysik)
    away = (distance_to(attacker, strike, each).metres for each in (strike.target, *strike.also))
    for far in dict.fromkeys(each for each in away if each is not None):
        if longest is not None and far > longest:
            found.append(
                event("pw.range.beyond", weapon=weapon.name, metres=f"{far:g}", most=longest)
            )
        elif far < POINT_BLANK and not weapon.handgun:
            found.append(event("pw.range.too_near", weapon=weapon.name))
    return found
