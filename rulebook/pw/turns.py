"""PW-25: one action a round. What a combatant does with a turn, after which it passes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from rulebook.dice import Dice, Scene
from rulebook.events import Event, Refusal, event
from rulebook.fighters import against, run_of
from rulebook.pw import aiming, ammunition, inventory, manoeuvres, melee, readiness, shooting
from rulebook.pw.battle import Battle, Fighter, Fire, Outcome
from rulebook.pw.character import NO_WEAPON
from rulebook.pw.gear import Figure, Weapon
from rulebook.pw.initiative import pass_turn
from rulebook.pw.knowhow import Knowhow
from rulebook.pw.strike import Strike


def acting(battle: Battle, seen_round: int, seen_acting: str) -> Fighter:
    return battle.on_turn(seen_round, seen_acting)


def usual_weapon(fighter: Fighter) -> int:
    """The one in hand, unless there is nothing left to throw or to load it with."""
    sheet = fighter.sheet
    if sheet.in_hand >= len(sheet.weapons):
        return NO_WEAPON
    weapon = sheet.weapon(sheet.in_hand)
    spent = weapon.ranged and weapon.quantity == 0 and not ammunition.rounds_left(weapon)
    return melee.melee_weapon(sheet) if spent else sheet.in_hand


def _fire_at_one(weapon: Weapon, fire: Fire) -> Fire:
    """A spread becomes a burst, and a mode that the weapon lacks a single shot."""
    fire = Fire.BURST if fire is Fire.SPREAD else fire
    return fire if fire is Fire.SINGLE or fire in aiming.fire_modes(weapon) else Fire.SINGLE


def usual_strike(attacker: Fighter, target: str) -> Strike:
    """An attack with everything as it was last time."""
    place = usual_weapon(attacker)
    weapon = attacker.sheet.weapon(place)
    return _plain_strike(target, place, weapon.knowhow, _fire_at_one(weapon, attacker.state.fire))


@lru_cache(maxsize=1024)
def _plain_strike(target: str, place: int, knowhow: Knowhow, fire: Fire) -> Strike:
    """Trial fights ask for the same few over and over, and a Strike is slow to make."""
    return Strike(target, place, knowhow, fire=fire)


def strike_at(battle: Battle, attacker: Fighter, strike: Strike, dice: Dice) -> Outcome:
    """An attack of any kind, after which the turn stays where it is."""
    rule = shooting.shoot if attacker.sheet.weapon(strike.weapon).ranged else melee.attack
    return rule(battle, attacker, strike, Scene(dice, attacker.id))


def passed(done: Outcome, dice: Dice) -> Outcome:
    battle, more = pass_turn(done[0], dice)
    return battle, done[1] + more


def attack(battle: Battle, attacker: Fighter, strike: Strike, dice: Dice) -> Outcome:
    return passed(strike_at(battle, attacker, strike, dice), dice)


def reloading(battle: Battle, fighter: Fighter, place: int) -> Outcome:
    """PW-33: one round of it. The weapon is then in hand."""
    weapon, said = ammunition.reload(fighter.sheet.weapon(place), fighter.who)
    sheet = inventory.with_weapon(fighter.sheet, place, weapon)
    sheet = sheet if sheet.in_hand == place else replace(sheet, in_hand=place)
    return battle.having(fighter.holding(sheet)), [said]


def usual_action(battle: Battle, fighter: Fighter, target: str, dice: Dice) -> Outcome:
    return _strike_or_get_ready(battle, fighter, usual_strike(fighter, target), dice)


def _strike_or_get_ready(battle: Battle, fighter: Fighter, strike: Strike, dice: Dice) -> Outcome:
    """The attack if the rules allow it, or else the action that it needs first."""
    sheet = fighter.sheet
    if readiness.is_hemmed_in(battle, fighter, strike.weapon):
        place = melee.melee_weapon(sheet)
        strike = Strike(strike.target, place, sheet.weapon(place).knowhow, subduing=strike.subduing)
    if ammunition.hitch(sheet.weapon(strike.weapon)):
        return reloading(battle, fighter, strike.weapon)
    if readiness.must_be_drawn(sheet, strike.weapon):
        return manoeuvres.draw(battle, fighter, strike.weapon)
    return strike_at(battle, fighter, strike, dice)


def something_else(battle: Battle, fighter: Fighter, note: str, dice: Dice) -> Outcome:
    """Somebody who does nothing in particular goes on reloading."""
    if not note and fighter.sheet.weapon(fighter.sheet.in_hand).reloading:
        return passed(reloading(battle, fighter, fighter.sheet.in_hand), dice)
    done = event("turn.note" if note else "turn.passed", who=fighter.who, note=note)
    return passed((battle, [done]), dice)


def remembered_target(battle: Battle, fighter: Fighter) -> Fighter | None:
    target = battle.fighters.get(fighter.state.target or "")
    return target if target and target.sheet.stands else None


def group_run(battle: Battle) -> list[Fighter]:
    return run_of(battle.acting, battle.in_order, battle.fight.turns)


def _following(leader: Fighter, led: Strike, member: Fighter, target: str) -> Strike:
    """A group subdues together. Whoever takes the leader's target also attacks as it does."""
    strike = replace(usual_strike(member, target), subduing=led.subduing)
    weapon = member.sheet.weapon(led.weapon)
    if target != led.target or weapon.name != leader.sheet.weapon(led.weapon).name:
        return strike
    fire = _fire_at_one(weapon, led.fire)
    distance = None if target in member.state.distances else led.distance
    return replace(strike, weapon=led.weapon, knowhow=weapon.knowhow, fire=fire, distance=distance)


@dataclass(frozen=True, slots=True)
class Amendment:
    """The GM's correction of one attack among several. All else stays as it was chosen."""

    # Empty for the same target.
    target: str = ""
    modifier: Figure = 0
    defence_modifier: Figure = 0


Amendments = Mapping[str, Amendment]


def _amended(strike: Strike, attacker: Fighter, amendments: Amendments | None) -> Strike:
    if not amendments or not (new := amendments.get(attacker.id)):
        return strike
    return replace(
        strike,
        target=new.target or strike.target,
        modifier=new.modifier,
        defence_modifier=new.defence_modifier,
    )


def _against(dice: Dice, attacker: Fighter) -> Dice:
    """Tells a defender with real dice which of several attacks is being rolled."""
    return against(dice, attacker, "pw.defence", "pw.difficulty")


def turned_on(fighter: Fighter, target: str, place: int | None = None) -> Fighter:
    """PW-28: with its target declared, so that it counts as an opponent before it has struck."""
    weapon = fighter.sheet.weapon(usual_weapon(fighter) if place is None else place)
    return fighter.with_state(target=target, shooting=weapon.ranged)


def _group_declared(battle: Battle, fallback: str, chosen: Mapping[str, Strike]) -> Battle:
    """With the group turned on its targets. A weapon that the leader may draw, they all may."""
    run = group_run(battle)
    for member in run:
        strike = chosen.get(member.id)
        if strike is None:
            target = remembered_target(battle, member) or battle.fighters.get(fallback)
            if not target or not target.sheet.stands or target.id == member.id:
                break
            led = chosen.get(run[0].id, Strike(""))
            strike = _following(run[0], led, member, target.id)
            if strike.weapon == led.weapon and readiness.must_be_drawn(run[0].sheet, led.weapon):
                member = member.with_sheet(replace(member.sheet, in_hand=led.weapon))  # noqa: PLW2901
        battle = battle.having(turned_on(member, strike.target, strike.weapon))
    return battle


def play_group(
    battle: Battle,
    fallback: str,
    chosen: Mapping[str, Strike],
    dice: Dice,
    amendments: Amendments | None = None,
) -> Outcome:
    """Plays a group's turns in a row, each against its remembered target or else `fallback`.

    It stops at the first who has nobody standing to attack, for the GM to choose.
    """
    events: list[Event] = []
    leader, battle = battle.acting, _group_declared(battle, fallback, chosen)
    for member in [fighter.id for fighter in group_run(battle)]:
        attacker = battle.acting
        if not (leader and attacker) or attacker.id != member:
            break
        target = remembered_target(battle, attacker) or battle.fighters.get(fallback)
        if member in chosen:
            strike = _amended(chosen[member], attacker, amendments)
            done = strike_at(battle, attacker, strike, _against(dice, attacker))
        elif target and target.sheet.stands and target.id != member:
            strike = _following(leader, chosen.get(leader.id, Strike("")), attacker, target.id)
            strike = _amended(strike, attacker, amendments)
            done = _strike_or_get_ready(battle, attacker, strike, _against(dice, attacker))
        else:
            break
        battle, more = passed(done, dice)
        events += more
    if not events:
        raise Refusal("pw.group.no_target")
    return battle, events


def ganged(battle: Battle, attackers: Sequence[str], target: str) -> tuple[Battle, list[Fighter]]:
    """With those of them who can act turned on the target."""
    gang = [each for each in battle.in_order if each.id in attackers and each.sheet.can_act]
    return battle.having(*(turned_on(member, target) for member in gang)), gang


def gang_up(
    battle: Battle,
    attackers: Sequence[str],
    target: str,
    chosen: Mapping[str, Strike],
    dice: Dice,
    amendments: Amendments | None = None,
) -> Outcome:
    """Our addition: all take one target, and those who have their turn left use it now.

    They stop when it falls, and the rest keep their turns.
    """
    if target in attackers:
        raise Refusal("pw.attack.self")
    victim = battle.fighter(target)
    battle, gang = ganged(battle, attackers, target)
    events = [event("pw.gang", target=victim.who, secret=True)]
    turns = battle.fight.turns
    spent: list[str] = []
    for member in (each.id for each in gang if turns.round and each.id not in turns.done):
        attacker = battle.fighters[member]
        named = _against(dice, attacker)
        strike = _amended(
            chosen.get(member) or usual_strike(attacker, target), attacker, amendments
        )
        if member in chosen:
            battle, more = strike_at(battle, attacker, strike, named)
        elif battle.fighters[target].sheet.stands:
            battle, more = _strike_or_get_ready(battle, attacker, strike, named)
        else:
            break
        events += more
        spent.append(member)
    others = (each for each in spent if each != turns.acting)
    battle = battle.at(replace(turns, done=(*turns.done, *others)))
    return passed((battle, events), dice) if turns.acting in spent else (battle, events)
