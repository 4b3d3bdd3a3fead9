"""D6-5 and D6-13: one attack, from the roll to hit to all that the wound does."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from rulebook.d6 import harm, pools, spells
from rulebook.d6.battle import Battle, Defence, Fighter, Outcome, Range, Ready
from rulebook.d6.body import ARMS, LIMBS, Part
from rulebook.d6.character import Character, Kind, Limbs
from rulebook.d6.checks import exert, spend
from rulebook.d6.harm import Blow
from rulebook.d6.pools import UNARMED, Effort
from rulebook.d6.rolls import Handful, against, complications, meets, throw
from rulebook.d6.switches import Switches
from rulebook.dice import Dice, Unseen
from rulebook.events import Event, Refusal, Roll, Term, event, in_secret, terms

STILL_TARGET = 10
FULL_DEFENCE = 10
AIMING = 5
ON_THE_GROUND = 6
RANGES = {Range.POINT_BLANK: -5, Range.SHORT: 0, Range.MEDIUM: 5, Range.LONG: 10}


@dataclass(frozen=True, slots=True)
class Strike:
    target: str
    weapon: int = 0
    # Its number of actions is the attacker's own, whatever this says.
    effort: Effort = Effort((Part.RIGHT_ARM,))
    part: Part | None = None
    # The GM picked the part, so it is not aimed at.
    picked: bool = False
    range: Range = Range.SHORT
    # On the difficulty, for cover and the like.
    modifier: int = 0
    # Character points on the damage, which a miss does not cost.
    damage_points: int = 0
    damage_fate: bool = False


class Obstacle(NamedTuple):
    """What an attack must meet: a defence roll or else 10, and what is added to that."""

    defence: Handful | None
    terms: tuple[Term, ...]

    @property
    def fixed(self) -> int:
        return sum(term.value for term in self.terms) + (0 if self.defence else STILL_TARGET)


def grip(sheet: Character, index: int) -> Limbs | None:
    """The limbs to use a weapon with: its own, or else the other hand, or for fists a foot."""
    limbs = pools.weapon_at(sheet, index).limbs
    if not pools.unusable(sheet, limbs):
        return limbs
    spare = LIMBS if index == UNARMED else ARMS if len(limbs) == 1 and limbs[0] in ARMS else ()
    return next(((limb,) for limb in spare if sheet.can_use(limb)), None)


def usual_strike(attacker: Fighter, target: str) -> Strike:
    """With the last weapon if it can still be used, or else with the first that can."""
    sheet, state = attacker.sheet, attacker.state
    harmful = (at for at, spell in enumerate(sheet.spells, spells.FIRST_SPELL) if spell.damage)
    held = (*range(len(sheet.weapons)), *harmful)
    last = (state.weapon,) if state.weapon in held or state.weapon == UNARMED else ()
    for index in (*last, *held, UNARMED):
        if (limbs := grip(sheet, index)) is not None:
            return Strike(target, index, Effort(limbs), range=state.range)
    return Strike(target, UNARMED, Effort())


def attack_pool(attacker: Fighter, strike: Strike) -> Handful:
    sheet, effort = attacker.sheet, strike.effort
    if effort.actions != attacker.actions:
        effort = replace(effort, actions=attacker.actions)
    base = pools.weapon_ability(sheet, pools.weapon_at(sheet, strike.weapon))
    return pools.action_pool(sheet, base, effort)


def defence_pool(defender: Fighter) -> Handful | None:
    """With the points that are ready, as far as they are still there."""
    pool = defender.defence if defender.sheet.can_act else None
    points = min(defender.state.defence_points, defender.sheet.character_points)
    if pool and defender.has_fate_on(Ready.DEFENCE):
        pool = pools.with_fate(pool)
    return pool and pool.with_points(points)


def harmless(sheet: Character, strike: Strike) -> bool:
    """D6-21: a spell with no damage, which has no target here."""
    spell = spells.spell_at(sheet, strike.weapon)
    return bool(spell and not spell.damage)


def casting_difficulty(sheet: Character, strike: Strike) -> int | None:
    """D6-21: what a spell's roll must meet, besides any obstacle. None for a weapon."""
    spell = spells.spell_at(sheet, strike.weapon)
    if spell is None:
        return None
    return spells.difficulty(sheet, spell) + (0 if spell.damage else strike.modifier)


def obstacle(
    attacker: Fighter, defender: Fighter, strike: Strike, switches: Switches | None = None
) -> Obstacle:
    # Nobody's points go to an attack that they cannot know of.
    unwarned = attacker.state.hidden
    defence = defence_pool(
        defender.with_state(defence_points=0, fate_on=None) if unwarned else defender
    )
    full = defence is not None and defender.state.defence is Defence.FULL
    ranged = pools.weapon_at(attacker.sheet, strike.weapon).kind is not Kind.MELEE
    close = Range.POINT_BLANK if switches and switches.melee_point_blank else Range.SHORT
    distance = RANGES[strike.range if ranged else close]
    lying = defender.sheet.condition.prone or not defender.sheet.awake
    added = terms(
        Term("d6.full_defence", FULL_DEFENCE * full),
        Term("d6.range", distance),
        Term("d6.prone", (ON_THE_GROUND if distance > 0 else -ON_THE_GROUND) * lying),
        Term("d6.aiming", AIMING if strike.part and not strike.picked else 0),
        Term("modifier", strike.modifier),
    )
    return Obstacle(defence, added)


def blow_of(sheet: Character, weapon: int, part: Part) -> Blow:
    used = pools.weapon_at(sheet, weapon)
    return Blow(pools.weapon_damage(sheet, used), part, used.blunt)


def blow_on(attacker: Fighter, defender: Fighter, strike: Strike, part: Part) -> Blow:
    """With both sides' points. The defender is as its defence roll has left it."""
    blow = blow_of(attacker.sheet, strike.weapon, part)
    if strike.damage_fate:
        blow = replace(blow, damage=pools.with_fate(blow.damage))
    if any(piece.shield for piece in defender.sheet.armour):
        blow = replace(blow, busy=grip(defender.sheet, defender.state.weapon) or ())
    if defender.sheet.awake and defender.has_fate_on(Ready.TOUGHNESS):
        blow = replace(blow, toughness_fate=True)
    ready = defender.state.toughness_points if defender.sheet.awake else 0
    if not (ready or strike.damage_points):
        return blow
    held = defender.sheet.character_points
    return replace(blow, damage_points=strike.damage_points, toughness_points=min(ready, held))


def defended(defender: Fighter, meeting: Obstacle) -> tuple[Fighter, list[Event]]:
    """The defender once it has paid for its defence roll: with an action, and any points."""
    if not meeting.defence:
        return defender, []
    state, fate = defender.state, defender.has_fate_on(Ready.DEFENCE)
    sheet, spent = spend(defender.sheet, defender.who, meeting.defence.points, fate=fate)
    defender = defender.with_state(
        defence_points=0, fate_on=None if fate else state.fate_on, guarded=state.defence
    )
    return defender.with_sheet(sheet), spent


def paid_for(attacker: Fighter, strike: Strike) -> tuple[Character, list[Event]]:
    """Refuses points on the damage that could not be paid for after a hit."""
    sheet, spent = exert(attacker.sheet, attacker.who, strike.effort)
    if strike.damage_points > sheet.character_points or strike.damage_fate > sheet.fate_points:
        raise Refusal("d6.points.none_left", who=attacker.who)
    return sheet, spent


def attack(battle: Battle, attacker: Fighter, strike: Strike, dice: Dice) -> Outcome:
    """The attack alone. turns.attack also counts it as an action."""
    if harmless(attacker.sheet, strike):
        return _cast(battle, attacker, strike, dice)
    defender, switches, who = battle.fighter(strike.target), battle.switches, attacker.who
    if defender.id == attacker.id:
        raise Refusal("d6.attack.self")
    pool = attack_pool(attacker, strike)
    sheet, spent = paid_for(attacker, strike)
    attacker = attacker.with_sheet(sheet)
    state, chosen = attacker.state, (defender.id, strike.weapon, strike.range)
    if (state.target, state.weapon, state.range) != chosen:
        attacker = attacker.with_state(target=defender.id, weapon=strike.weapon, range=strike.range)
    if pool.dice < 1:
        hopeless = event("d6.attack.no_dice", who=who, target=defender.who)
        return battle.having(attacker), [hopeless, *spent]
    roll = throw(pool, "d6.attack", who, switches.wild, dice)
    battle, events = meet(battle.having(attacker), attacker, strike, roll, dice)
    return battle, [*events, *complications(who, roll), *spent]


def meet(battle: Battle, attacker: Fighter, strike: Strike, roll: Roll, dice: Dice) -> Outcome:
    """An attack's roll against a spell's own difficulty, and then against the target."""
    who, weapon = attacker.who, pools.weapon_at(attacker.sheet, strike.weapon).name
    casting = casting_difficulty(attacker.sheet, strike)
    if casting is not None and (harmless(attacker.sheet, strike) or not meets(roll, casting)):
        return battle, [spells.outcome(who, weapon, roll, casting)]
    defender, switches = battle.fighter(strike.target), battle.switches
    meeting, target = obstacle(attacker, defender, strike, switches), defender.who
    needed = against(meeting.fixed)
    hidden = attacker.state.hidden
    if meeting.defence:
        source = Unseen(dice) if hidden else dice
        needed = throw(meeting.defence, "d6.defence", target, switches.wild, source)
        total = needed.total + meeting.fixed
        needed = replace(needed, total=total, terms=needed.terms + meeting.terms)
    defender, theirs = (defender, []) if hidden else defended(defender, meeting)
    trouble = in_secret(complications(target, needed)) if hidden else complications(target, needed)
    battle, events = land(battle.having(defender), attacker, strike, (roll, needed), dice)
    return battle, [*events, *trouble, *theirs]


def land(
    battle: Battle, attacker: Fighter, strike: Strike, rolls: tuple[Roll, Roll], dice: Dice
) -> Outcome:
    """An attack's roll and what it needed: a miss, or the place, the damage and the wound."""
    defender, switches, who = battle.fighter(strike.target), battle.switches, attacker.who
    weapon, target = pools.weapon_at(attacker.sheet, strike.weapon), defender.who
    if not meets(rolls[0], rolls[1].total):
        return battle, [event("d6.attack.miss", *rolls, who=who, target=target, weapon=weapon.name)]
    part, placing = (strike.part, []) if strike.part else harm.place(who, switches, dice)
    blow = blow_on(attacker, defender, strike, part)
    hurt, events = harm.suffer(defender.sheet, target, blow, switches, dice, who)
    if blow.toughness_points:
        defender = defender.with_state(toughness_points=0)
    if blow.toughness_fate:
        defender = defender.with_state(fate_on=None)
    if blow.damage_points or strike.damage_fate:
        points = blow.pools(defender.sheet)[0].points
        # A fate point has nothing to double where strength plays no part.
        fate = strike.damage_fate and weapon.damage.added
        sheet, spent = spend(attacker.sheet, who, points, fate=fate)
        attacker, events = attacker.with_sheet(sheet), events + spent
    hit = event("d6.attack.hit", *rolls, who=who, target=target, weapon=weapon.name, part=part)
    return battle.having(attacker, defender.with_sheet(hurt)), [hit, *placing, *events]


def _cast(battle: Battle, caster: Fighter, strike: Strike, dice: Dice) -> Outcome:
    who, name = caster.who, pools.weapon_at(caster.sheet, strike.weapon).name
    pool = attack_pool(caster, strike)
    if pool.dice < 1:
        return battle, [event("d6.check.failure.no_dice", who=who, what=name)]
    sheet, spent = exert(caster.sheet, who, strike.effort)
    roll = throw(pool, "d6.check", who, battle.switches.wild, dice)
    said = spells.outcome(who, name, roll, casting_difficulty(sheet, strike) or 0)
    return battle.having(caster.with_sheet(sheet)), [said, *complications(who, roll), *spent]
