"""The exact odds of a roll, from the very pools that the rules roll."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from math import prod

from rulebook.dice import half
from rulebook.events import Pool
from rulebook.odds import Odds, certain, total_of
from rulebook.pw import (
    aiming,
    ammunition,
    explosives,
    flight,
    harm,
    hazards,
    inventory,
    melee,
    shooting,
)
from rulebook.pw.battle import Battle, Fighter, Fire
from rulebook.pw.character import Character, Due, Fate
from rulebook.pw.hazards import Danger, Hazard
from rulebook.pw.initiative import initiative_pool
from rulebook.pw.strike import Strike, attack_pool, damage_pool, paid_for
from rulebook.pw.switches import Switches

NEVER, ALWAYS = Fraction(0), Fraction(1)
_USUAL = Switches()


@dataclass(frozen=True, slots=True)
class Chances:
    hit: Fraction
    # The mean. A miss counts as 0, and it is not capped by the KP left.
    damage: Fraction = NEVER
    # That this brings the target to 0 KP.
    down: Fraction = NEVER


def to_beat(ours: Pool, theirs: Pool, *, ties: bool = False) -> Fraction:
    """PW-5 and PW-8."""
    return _to_beat(ours.dice, theirs.dice, ours.bonus - theirs.bonus + ties)


@lru_cache(maxsize=4096)
def _to_beat(ours: int, theirs: int, lead: int) -> Fraction:
    against = total_of(theirs)
    higher = (total_of(ours) - against).chance(lambda margin: margin + lead > 0)
    all_ones_would = against.chance(lambda total: ours + lead > total)
    return higher - all_ones_would * Fraction(1, 6) ** (ours + 1)


def to_survive(pool: Pool) -> Fraction:
    """PW-14 and PW-19: ten or more, but never when every die shows 1."""
    least = max(pool.dice + 1, harm.SURVIVES_ON - pool.bonus)
    return total_of(pool.dice).chance(lambda total: total >= least)


def of_due_roll(
    sheet: Character, switches: Switches = _USUAL, *, et: bool = False
) -> Fraction | None:
    """That the shock roll, the death roll or the plea goes well."""
    if sheet.condition.fate is Fate.PLEADING:
        return total_of(1).chance(lambda face: face >= harm.PLEA_ON)
    if sheet.condition.due is Due.SHOCK:
        return total_of(1).chance(lambda face: face > 1)
    return to_survive(harm.death_pool(sheet, switches, et=et)) if sheet.condition.due else None


def opposing_pool(battle: Battle, attacker: Fighter, strike: Strike) -> Pool | None:
    """The defence or the difficulty. In melee an object has none (PW-23)."""
    weapon, target = attacker.sheet.weapon(strike.weapon), battle.fighter(strike.target)
    if target.sheet.inert and not weapon.ranged:
        return None
    if weapon.ranged:
        return aiming.difficulty_pool(battle, attacker, strike, target)
    return melee.defence_pool(battle, attacker, strike)


def of_attack(battle: Battle, attacker: Fighter, strike: Strike) -> Chances:
    """Against its target: the first of a spread, or whoever a grenade is thrown at."""
    weapon, target = attacker.sheet.weapon(strike.weapon), battle.fighter(strike.target).sheet
    against = opposing_pool(battle, attacker, strike)
    hit = to_beat(attack_pool(battle, attacker, strike), against) if against else ALWAYS
    fire, rounds, each = Fire.SINGLE, 1, damage_pool(attacker.sheet, strike)
    halved = strike.subduing and not target.inert
    if weapon.ranged and weapon.blast_m:
        each = explosives.blast_pool(weapon.name, weapon.damage, weapon.damage_dice)
        halved = False
    elif weapon.ranged:
        fire = strike.fire
        rounds = ammunition.available(weapon, aiming.rounds_wanted(weapon, fire))
    return _with_damage(hit, _damage(each.bonus, fire, rounds, halved, each.dice), target)


def of_later_burst(battle: Battle, attacker: Fighter, strike: Strike, target: str) -> Chances:
    """Against one of the other targets of a spread, which get no extra dice and what is left."""
    rounds = {each.id: count for each, count in shooting.plan(battle, attacker, strike)}
    if target not in rounds:
        return Chances(NEVER)
    distance = aiming.distance_to(attacker, strike, target)
    plain = replace(strike, et=False, creative=False, predictable=False)
    plain = replace(plain, target=target, distance=distance)
    shooter, _ = paid_for(attacker, plain, shooting=True)
    weapon = replace(shooter.sheet.weapon(strike.weapon), magazine=None, quantity=rounds[target])
    shooter = shooter.holding(inventory.with_weapon(shooter.sheet, strike.weapon, weapon))
    return of_attack(battle, shooter, plain)


@lru_cache(maxsize=1024)
def _damage(bonus: int, fire: Fire, rounds: int, halved: bool, dice: int = 1) -> Odds:
    hits = certain(rounds)
    if fire not in (Fire.SINGLE, Fire.BOTH):
        counting = total_of(shooting.AUTO_DICE if fire is Fire.AUTO else 1)
        hits = counting.then(lambda total: shooting.bullets_that_hit(fire, total, rounds))
    damage = total_of(dice).then(lambda total: max(0, total + bonus)).times(hits)
    return damage.then(half) if halved else damage


def _with_damage(hit: Fraction, damage: Odds, victim: Character) -> Chances:
    left = victim.kp.left
    down = damage.chance(lambda total: total >= left) if left else NEVER
    return Chances(hit, hit * damage.mean, hit * down)


def of_running(battle: Battle, fighter: Fighter) -> Fraction:
    """PW-29: that none of the free attacks hits. Extra defence dice go on the first."""
    untouched = ALWAYS
    for opponent in flight.engaged_with(battle, fighter):
        strike = flight.free_strike(opponent, fighter)
        defence = melee.defence_pool(battle, opponent, strike, shield=False)
        untouched *= 1 - to_beat(attack_pool(battle, opponent, strike), defence)
        spent = replace(fighter.state, creative=False, defence_et=False)
        battle = battle.having(replace(fighter, state=spent))
    return untouched


def of_backing_out(battle: Battle, fighter: Fighter) -> Fraction:
    """PW-29: that one initiative roll is higher than each opponent's."""
    everybody = (fighter, *flight.engaged_with(battle, fighter))
    ours, *theirs = (initiative_pool(each, battle.switches.figures).bonus for each in everybody)
    return _to_be_first(tuple(sorted(ours - bonus for bonus in theirs)))


@lru_cache(maxsize=1024)
def _to_be_first(leads: tuple[int, ...]) -> Fraction:
    """With a bonus that is so much higher than each of the others'."""

    def beats(total: int) -> Fraction:
        return total_of(1).chance(lambda theirs: total > theirs)

    def beats_all(face: int) -> Fraction:
        return prod((beats(face + lead) for lead in leads), start=ALWAYS)

    return sum((chance * beats_all(face) for face, chance in total_of(1)), NEVER)


def of_hazard(sheet: Character, hazard: Hazard, switches: Switches) -> Chances:
    """`hit` is that it does its work, and `down` takes in death."""
    danger = hazard.danger
    if danger in (Danger.POISON, Danger.SPELL):
        spell = danger is Danger.SPELL
        resists = to_beat(*hazards.resistance_pools(sheet, hazard, switches), ties=spell)
        works = ALWAYS if spell and hazard.willing else 1 - resists
        return _with_damage(works, certain(hazard.damage), sheet)
    if danger is Danger.NO_AIR:
        lives = ALWAYS if hazard.minutes < hazards.LAST_MINUTE else NEVER
        for rolled in range(len(hazards.minutes_to_roll(hazard))):
            this_minute = replace(hazard, et=hazard.et and rolled < sheet.et_uses)
            lives *= to_survive(hazards.breath_pool(sheet, this_minute, switches))
        return Chances(1 - lives, NEVER, 1 - lives)
    if danger is Danger.FALL:
        pool = hazards.fall_pool(hazard.metres)
        if pool is None:
            return Chances(ALWAYS, Fraction(sheet.kp.left), ALWAYS)
        damage = (total_of(pool.dice) + pool.bonus).then(lambda total: max(0, total))
    elif danger is Danger.BLAST:
        damage = _damage(hazard.strength, Fire.SINGLE, 1, hazard.halved)
    else:
        damage = certain(hazard.effect.burns * hazard.rounds if hazard.effect else 0)
    return _with_damage(ALWAYS, damage, sheet)
