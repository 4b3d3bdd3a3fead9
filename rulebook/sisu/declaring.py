"""SI-11: attacks are declared, and gather by stake until the GM says go."""

from dataclasses import replace

from rulebook.events import Event, Refusal, event
from rulebook.sisu.battle import Attack, Battle, Fighter, Played
from rulebook.sisu.character import Strike
from rulebook.sisu.habits import usual_strike
from rulebook.sisu.rolls import to_remember
from rulebook.sisu.switches import Switches


def _stake(attack: Attack) -> int:
    return attack.strike.stake.dice


def usual_attack(attacker: Fighter, switches: Switches) -> Strike:
    """As last time. An Avstånd holds only for the weapon and the fight that it was given in."""
    strike = usual_strike(attacker.sheet, switches)
    return replace(strike, distance=attacker.state.distances.get(strike.weapon, 0))


def declare(battle: Battle, attack: Attack) -> Played:
    """It replaces the attacker's earlier declaration. What is said leaves out the stake."""
    attacker, target = battle.fighter(attack.attacker), battle.fighter(attack.target)
    fight, strike = battle.fight, attack.strike
    if attacker.id == target.id:
        raise Refusal("sisu.attack.self")
    if attack.unaware and not fight.opening:
        raise Refusal("sisu.attack.aware")
    attacker.staking(strike.stake, battle.switches)
    attack = replace(attack, number=fight.serial + 1)
    others = (each for each in fight.declared if each.attacker != attacker.id)
    declared = tuple(sorted((*others, attack), key=_stake, reverse=True))
    remembered = replace(strike, stake=to_remember(strike.stake), distance=0)
    distances = attacker.state.distances | {strike.weapon: strike.distance}
    attacker = replace(
        attacker,
        sheet=replace(attacker.sheet, last_attack=remembered),
        state=replace(attacker.state, target=target.id, distances=distances),
    )
    battle = battle.having(attacker).at(replace(fight, declared=declared, serial=attack.number))
    return battle, [event("sisu.declared", who=attacker.who, target=target.who)]


def group_of(battle: Battle, fighter: Fighter) -> list[Fighter]:
    """Those of its group who can act."""
    group = fighter.state.group
    alike = (each for each in battle.fighters.values() if group and each.state.group == group)
    return [each for each in alike if each.sheet.can_act]


def declare_for_group(battle: Battle, attack: Attack) -> Played:
    """The others strike alike, each at its last target, or else at this one."""
    battle, events = declare(battle, attack)
    for member in group_of(battle, battle.fighter(attack.attacker)):
        if member.id not in (attack.attacker, attack.target):
            last = battle.fighters.get(member.state.target)
            target = last.id if last and last.sheet.can_act else attack.target
            strike = usual_strike(replace(member.sheet, last_attack=attack.strike), battle.switches)
            if strike.weapon != attack.strike.weapon:
                strike = replace(strike, distance=member.state.distances.get(strike.weapon, 0))
            battle, said = declare(battle, Attack(member.id, target, strike))
            events += said
    return battle, events


def find(battle: Battle, number: int) -> Attack:
    waiting = (*battle.fight.declared, *battle.fight.rolling)
    found = next((each for each in waiting if each.number == number), None)
    if found is None:
        raise Refusal("stale")
    return found


def amended(battle: Battle, attack: Attack, changed: Attack | None) -> Battle:
    """A waiting attack replaced by another, or taken away."""

    def swapped(attacks: tuple[Attack, ...]) -> tuple[Attack, ...]:
        return tuple(filter(None, (changed if each == attack else each for each in attacks)))

    fight = battle.fight
    return battle.at(
        replace(fight, declared=swapped(fight.declared), rolling=swapped(fight.rolling))
    )


def withdraw(battle: Battle, attack: Attack) -> Played:
    who, target = battle.fighter(attack.attacker).who, battle.fighter(attack.target).who
    return amended(battle, attack, None), [event("sisu.withdrawn", who=who, target=target)]


def can_go_earlier(battle: Battle, attack: Attack) -> bool:
    declared = battle.fight.declared
    return attack in declared[1:] and _stake(declared[declared.index(attack) - 1]) == _stake(attack)


def put_earlier(battle: Battle, attack: Attack) -> tuple[Battle, list[Event]]:
    """The GM orders equal stakes. That they are equal is not for the players to know."""
    if not can_go_earlier(battle, attack):
        raise Refusal("stale")
    declared = list(battle.fight.declared)
    place = declared.index(attack)
    declared.insert(place - 1, declared.pop(place))
    said = event("sisu.earlier", who=battle.fighter(attack.attacker).who, secret=True)
    return battle.at(replace(battle.fight, declared=tuple(declared))), [said]
