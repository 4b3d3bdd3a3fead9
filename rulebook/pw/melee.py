"""PW-27 and PW-28: one melee attack, from the roll to the shock."""

from dataclasses import dataclass, replace

from rulebook.dice import Dice
from rulebook.events import Event, Pool, Refusal, Term, event, terms
from rulebook.pw import harm, inventory, modifiers
from rulebook.pw.battle import Battle, Fighter, Outcome
from rulebook.pw.character import NO_WEAPON, Character, Due
from rulebook.pw.checks import attempt, roll
from rulebook.pw.experience import use_et
from rulebook.pw.gear import Figure
from rulebook.pw.knowhow import Knowhow

MOST_OPPONENTS = 4
UNAWARE_BONUS = 2


@dataclass(frozen=True, slots=True)
class Strike:
    """The choices of one attack. `weapon` is a place on the attacker's sheet."""

    target: str
    weapon: int = NO_WEAPON
    knowhow: Knowhow = Knowhow()
    et: bool = False
    unaware: bool = False
    modifier: Figure = 0
    defence_modifier: Figure = 0
    # The GM's marks for this roll, when they were remembered too late to be put on the rows.
    creative: bool = False
    predictable: bool = False


def melee_weapon(sheet: Character) -> int:
    """The weapon in hand, or the first that can be used in melee."""
    if not sheet.weapon(sheet.in_hand).ranged:
        return sheet.in_hand if sheet.in_hand < len(sheet.weapons) else NO_WEAPON
    return next((place for place, each in enumerate(sheet.weapons) if not each.ranged), NO_WEAPON)


def usual_strike(attacker: Fighter, target: str) -> Strike:
    """An attack with everything as it was last time."""
    place = melee_weapon(attacker.sheet)
    return Strike(target, place, attacker.sheet.weapon(place).knowhow)


def opponents(battle: Battle, defender: Fighter, attacker: Fighter | None = None) -> int:
    """PW-28: everybody standing whose target this is, unless the GM has given the count."""
    if defender.state.opponents is not None:
        return defender.state.opponents
    return sum(
        (attacker is not None and other.id == attacker.id)
        or (other.state.target == defender.id and other.sheet.can_act)
        for other in battle.fighters.values()
    )


def outnumbered_penalty(count: int) -> int:
    return -min(count, MOST_OPPONENTS) if count > 1 else 0


def attack_pool(battle: Battle, attacker: Fighter, strike: Strike) -> Pool:
    sheet = inventory.armed(attacker.sheet, strike.weapon, strike.knowhow)
    weapon = sheet.weapon(strike.weapon)
    return Pool(
        2 + strike.et + (attacker.state.creative or strike.creative),
        terms(
            *modifiers.attack_terms(sheet, weapon, battle.switches, cramped=battle.fight.cramped),
            Term("pw.unaware", UNAWARE_BONUS if strike.unaware else 0),
            Term("modifier", strike.modifier),
        ),
    )


def defence_pool(battle: Battle, attacker: Fighter, strike: Strike) -> Pool:
    defender = battle.fighter(strike.target)
    predictable = attacker.state.predictable or strike.predictable
    return Pool(
        2 + _defends_with_et(defender) + defender.state.creative + predictable,
        terms(
            *modifiers.defence_terms(defender.sheet, battle.switches),
            Term("pw.outnumbered", outnumbered_penalty(opponents(battle, defender, attacker))),
            Term("modifier", strike.defence_modifier),
        ),
    )


def attack(battle: Battle, attacker: Fighter, strike: Strike, dice: Dice) -> Outcome:
    """The attacker must be higher. The choices made are remembered for the next time."""
    defender = battle.fighter(strike.target)
    weapon = attacker.sheet.weapon(strike.weapon)
    if defender.id == attacker.id:
        raise Refusal("pw.attack.self")
    if weapon.ranged or strike.weapon >= len(attacker.sheet.weapons):
        raise Refusal("stale")
    striker, defended, extras = _paid_for(attacker, defender, strike)
    ours = attempt(attack_pool(battle, attacker, strike), "pw.attack", attacker.who, dice)
    theirs = roll(defence_pool(battle, attacker, strike), "pw.defence", defender.who, dice)
    hit = ours.beats(theirs)
    names = {"who": attacker.who, "target": defender.who}
    kind = "pw.attack.hit" if hit else "pw.attack.miss"
    events = [event(kind, ours.roll, theirs, secret=False, weapon=weapon.name, **names)]
    events += [*ours.events, *extras]
    if opponents(battle, defender, attacker) > MOST_OPPONENTS:
        events.append(event("pw.attack.crowded", target=defender.who, secret=True))
    if hit:
        made = roll(Pool(1, modifiers.damage_terms(weapon)), "pw.damage", attacker.who, dice)
        damage = max(0, made.total)
        events.append(event("pw.damage", made, secret=False, damage=damage, **names))
        defended, more = wound_fighter(battle, defended, damage, dice)
        events += more
    return battle.having(striker, defended), events


def wound_fighter(
    battle: Battle, victim: Fighter, damage: int, dice: Dice
) -> tuple[Fighter, list[Event]]:
    """Shock is rolled at once, and so is a foe's death roll. A player makes their own."""
    sheet, events = harm.hurt(victim.sheet, victim.who, damage, battle.switches)
    due = sheet.condition.due if damage else None
    if due is Due.SHOCK or (due is Due.DEATH and not victim.player):
        sheet, more = harm.roll_due(sheet, victim.who, dice, player=victim.player)
        events += more
    return replace(victim, sheet=sheet), events


def _defends_with_et(defender: Fighter) -> bool:
    return defender.state.defence_et and defender.sheet.et_uses > 0


def _paid_for(
    attacker: Fighter, defender: Fighter, strike: Strike
) -> tuple[Fighter, Fighter, list[Event]]:
    """PW-9: both sides after their extra dice are used up, and what those dice were for."""
    events: list[Event] = []
    ours, theirs = inventory.armed(attacker.sheet, strike.weapon, strike.knowhow), defender.sheet
    if strike.et:
        ours, events = use_et(ours, attacker.who)
    if _defends_with_et(defender):
        theirs, more = use_et(theirs, defender.who)
        events += more
    for marked, kind, who in (
        (attacker.state.creative or strike.creative, "pw.extra.creative", attacker.who),
        (attacker.state.predictable or strike.predictable, "pw.extra.predictable", attacker.who),
        (defender.state.creative, "pw.extra.creative", defender.who),
    ):
        if marked:
            events.append(event(kind, who=who))
    attacking = replace(attacker.state, target=defender.id, creative=False, predictable=False)
    defending = replace(defender.state, creative=False, defence_et=False)
    return Fighter(attacker.id, ours, attacking), Fighter(defender.id, theirs, defending), events
