"""PW-23, PW-27 and PW-28: one melee attack, from the roll to the shock."""

from dataclasses import replace

from rulebook.dice import Dice, Unseen
from rulebook.events import Event, Pool, Refusal, Term, event, terms
from rulebook.pw import modifiers
from rulebook.pw.battle import Battle, Fighter, Outcome
from rulebook.pw.character import NO_WEAPON, Character
from rulebook.pw.checks import attempt, roll
from rulebook.pw.experience import use_et
from rulebook.pw.strike import Strike, attack_pool, damage_pool, deal, is_predictable, paid_for

MOST_OPPONENTS = 4


def melee_weapon(sheet: Character) -> int:
    """The weapon in hand, or the first that can be used in melee."""
    if not sheet.weapon(sheet.in_hand).ranged:
        return sheet.in_hand if sheet.in_hand < len(sheet.weapons) else NO_WEAPON
    return next((place for place, each in enumerate(sheet.weapons) if not each.ranged), NO_WEAPON)


def opponents(battle: Battle, defender: Fighter, attacker: Fighter | None = None) -> int:
    """PW-28: everybody standing who is in melee with it, unless the GM has given the count.

    Players see the penalty, so a hidden foe counts only in the attacks of the hidden.
    """
    if defender.state.opponents is not None:
        return defender.state.opponents
    count, striking = 0, attacker and attacker.id
    in_secret = attacker is not None and attacker.state.hidden
    for other in battle.fighters.values():
        if other.state.hidden and not in_secret:
            continue
        if other.id == striking or (other.state.target == defender.id and other.engages(defender)):
            count += 1
    return count


def outnumbered_penalty(count: int) -> int:
    return -min(count, MOST_OPPONENTS) if count > 1 else 0


def defence_pool(battle: Battle, attacker: Fighter, strike: Strike, *, shield: bool = True) -> Pool:
    defender = battle.fighter(strike.target)
    extra = int(is_predictable(attacker, strike))
    # Nobody's extra dice are used up on an attack that they cannot know of.
    if not attacker.state.hidden:
        extra += _defends_with_et(defender) + defender.state.creative
    found = modifiers.defence_terms(defender.sheet, battle.switches, shield=shield)
    penalty = outnumbered_penalty(opponents(battle, defender, attacker))
    if penalty or strike.defence_modifier:
        found += terms(Term("pw.outnumbered", penalty), Term("modifier", strike.defence_modifier))
    return Pool(2 + extra, found)


def attack(
    battle: Battle, attacker: Fighter, strike: Strike, dice: Dice, *, shield: bool = True
) -> Outcome:
    """The attacker must be higher. The choices made are remembered for the next time."""
    defender = battle.fighter(strike.target)
    weapon = attacker.sheet.weapon(strike.weapon)
    if defender.id == attacker.id:
        raise Refusal("pw.attack.self")
    if weapon.ranged or strike.weapon >= len(attacker.sheet.weapons):
        raise Refusal("stale")
    who, target = attacker.who, defender.who
    names = {"who": who, "target": target}
    if defender.sheet.inert:
        striker, _ = paid_for(attacker, replace(strike, et=False), shooting=False)
        hit, events = True, [event("pw.attack.hit", secret=False, weapon=weapon.name, **names)]
    else:
        striker, extras = paid_for(attacker, strike, shooting=False)
        ours = attempt(attack_pool(battle, attacker, strike), "pw.attack", who, dice)
        defence = defence_pool(battle, attacker, strike, shield=shield)
        hidden = attacker.state.hidden
        theirs = roll(defence, "pw.defence", target, Unseen(dice) if hidden else dice)
        hit = ours.beats(theirs)
        kind = "pw.attack.hit" if hit else "pw.attack.miss"
        events = [event(kind, ours.roll, theirs, secret=False, weapon=weapon.name, **names)]
        defender, theirs_too = (defender, []) if hidden else _defence_paid_for(defender)
        events += [*ours.events, *extras, *theirs_too]
        if opponents(battle, defender, attacker) > MOST_OPPONENTS:
            events.append(event("pw.attack.crowded", target=defender.who, secret=True))
    if hit:
        made = roll(damage_pool(attacker.sheet, strike), "pw.damage", who, dice)
        defender, more = deal(battle, attacker, defender, made, dice, subduing=strike.subduing)
        events += more
    return battle.having(striker, defender), events


def _defends_with_et(defender: Fighter) -> bool:
    return defender.state.defence_et and defender.sheet.et_uses > 0


def _defence_paid_for(defender: Fighter) -> tuple[Fighter, list[Event]]:
    """PW-9: the defender after its extra dice are used up, and what those dice were for."""
    sheet, state, events = defender.sheet, defender.state, list[Event]()
    if not (state.creative or state.defence_et):
        return defender, events
    if _defends_with_et(defender):
        sheet, events = use_et(sheet, defender.who)
    if state.creative:
        events.append(event("pw.extra.creative", who=defender.who))
    return Fighter(defender.id, sheet, replace(state, creative=False, defence_et=False)), events
