"""D6-7 to D6-17: from damage on a part to everything that follows from it."""

from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from rulebook.copies import changed
from rulebook.d6 import pools
from rulebook.d6.body import Level, Part, Result, next_level, result_of
from rulebook.d6.character import Character, Condition, Limbs
from rulebook.d6.checks import spend
from rulebook.d6.rolls import Handful, against, complications, meets, plain, throw
from rulebook.d6.switches import Switches
from rulebook.dice import Ask, Dice
from rulebook.events import NOBODY, Event, Fact, Roll, Veil, Who, event

T = TypeVar("T")
Changed = tuple[Character, list[Event]]

STUNNED_ROUNDS = 2
MINUTES_PER_PIP = 10


@dataclass(frozen=True, slots=True)
class Blow:
    """Damage on its way, from a weapon, a fall, a trap or a poison."""

    damage: Handful
    part: Part
    blunt: bool = False
    armour_helps: bool = True
    # D6-3: the character points that each side wants to put on its roll.
    damage_points: int = 0
    toughness_points: int = 0
    # D6-3: the victim's fate point. That of an attacker is already in `damage`.
    toughness_fate: bool = False
    # D6-6: the victim's arms that hold a weapon, and so no shield.
    busy: Limbs = ()

    def pools(self, victim: Character) -> tuple[Handful, Handful]:
        damage = pools.damage_on(self.damage, self.part, blunt=self.blunt)
        toughness = pools.toughness_pool(
            victim, self.part if self.armour_helps else None, self.busy
        )
        if self.toughness_fate:
            toughness = pools.with_fate(toughness)
        return damage.with_points(self.damage_points), toughness.with_points(self.toughness_points)


class Worsened(NamedTuple):
    """A new general level: the facts for the sentence that tells of it, and the rolls behind."""

    sheet: Character
    facts: dict[str, Fact]
    working: list[Event]


def place(who: Who, switches: Switches, dice: Dice) -> tuple[Part, list[Event]]:
    """D6-13."""
    if switches.always_body:
        return Part.BODY, []
    roll = plain(1, "d6.place", who, dice)
    if roll.total < 5:
        part = Part.HEAD if roll.total == 1 else Part.BODY
    else:
        side = dice.throw(Ask(1, "d6.place.side", who.id))
        part = Part(f"{'left' if side[0] % 2 else 'right'}_{'arm' if roll.total == 5 else 'leg'}")
        roll = replace(roll, faces=roll.faces + side, counted=True)
    return part, [event("d6.working.place", roll, part=part, who=who)]


def suffer(
    sheet: Character, who: Who, blow: Blow, switches: Switches, dice: Dice, by: Who = NOBODY
) -> Changed:
    """The victim pays for its points here, and an attacker where the attack is made."""
    damage_pool, toughness_pool = blow.pools(sheet)
    sheet, spent = spend(sheet, who, toughness_pool.points, fate=blow.toughness_fate)
    damage = throw(damage_pool, "d6.damage", by, switches.wild, dice)
    toughness = throw(toughness_pool, "d6.toughness", who, switches.wild, dice)
    margin = damage.total - toughness.total
    sheet, events = wound(sheet, who, blow.part, margin, switches, dice)
    working = event("d6.working.damage", damage, toughness, who=who, margin=margin)
    flagged = complications(by if by.name else who, damage) + complications(who, toughness)
    return sheet, [working, *events, *flagged, *spent]


def wound(
    sheet: Character, who: Who, part: Part, margin: int, switches: Switches, dice: Dice
) -> Changed:
    """What it does that damage beat Tålighet by `margin`, told as one event after its working."""
    result, before = result_of(margin), sheet.level(part)
    after = next_level(before, result, stun_climbs=switches.stun_climbs)
    facts: dict[str, Fact] = {"part": part.value, "result": result.value}
    general: Level | None = None
    working: list[Event] = []
    if result is Result.STUNNED and before is not Level.DEAD:
        sheet = sheet.in_condition(stunned=sheet.condition.stunned | {part.ladder: STUNNED_ROUNDS})
        facts["stunned"] = 1
    if after is not before and part.is_limb:
        sheet = at_level(sheet, part, after)
        facts["limb"] = after.value
        # D6-16: only as the limb becomes unusable.
        if before.step < Level.INCAPACITATED.step <= after.step and sheet.level() is not Level.DEAD:
            general = next_level(sheet.level(), Result.WOUNDED)
    elif after is not before:
        general = after
    if general:
        sheet, more, working = worsen(sheet, who, general, switches, dice)
        facts |= more
    return sheet, [*working, event("d6.harm", secret=False, who=who, **facts)]


def worsen(sheet: Character, who: Who, level: Level, switches: Switches, dice: Dice) -> Worsened:
    """D6-10 to D6-12: the general ladder goes up to `level`."""
    if level.step >= Level.INCAPACITATED.step:
        return set_general(sheet, who, level, dice)
    needed = switches.normal if level is Level.WOUNDED else switches.hard
    roll = throw(pools.toughness_pool(sheet), "d6.stand", who, switches.wild, dice)
    stands = meets(roll, needed)
    sheet = at_level(sheet, Part.BODY, level)
    sheet = sheet.in_condition(reeling=True, prone=sheet.condition.prone or not stands)
    working = [event("d6.working.stand", roll, against(needed), who=who), *complications(who, roll)]
    return Worsened(sheet, {"general": level.value, "stands": int(stands)}, working)


def set_general(sheet: Character, who: Who, level: Level, dice: Dice) -> Worsened:
    """A general level with what always comes with it. A player's character is only doomed."""
    if level is Level.DEAD and who.veil is Veil.OPEN:
        sheet = at_level(sheet, Part.BODY, Level.DYING).in_condition(doomed=True)
        return Worsened(sheet, {"general": "doomed"}, [])
    sheet = at_level(sheet, Part.BODY, level)
    if level is not Level.INCAPACITATED:
        return Worsened(sheet, {"general": level.value}, [])
    roll: Roll = plain(1, "d6.time", who, dice)
    minutes = roll.total * MINUTES_PER_PIP
    facts: dict[str, Fact] = {"general": level.value, "minutes": minutes}
    working = [event("d6.working.time", roll, who=who)]
    return Worsened(sheet.in_condition(unconscious=minutes), facts, working)


def without(by_part: dict[Part, T], *parts: Part) -> dict[Part, T]:
    return {part: value for part, value in by_part.items() if part not in parts}


def at_level(sheet: Character, part: Part, level: Level) -> Character:
    """One ladder at a new level, and nothing left of the old level's countdowns."""
    part, old = part.ladder, sheet.condition
    if level is sheet.level(part):
        return sheet
    wounds = without(sheet.wounds, part) if part.is_limb else without(sheet.wounds, part, Part.HEAD)
    if level.step:
        wounds[part] = level
    tended = tuple(each for each in old.tended if each is not part)
    condition = changed(old, waited=without(old.waited, part), tended=tended)
    if old.mending:
        strained = tuple(ladder for ladder in old.strained if ladder is not part)
        condition = changed(condition, mending=without(old.mending, part), strained=strained)
    if part.is_limb and level is Level.DEAD and sheet.level() is not Level.DEAD:
        condition = changed(condition, bleeding={part: 0} | old.bleeding)
    elif part.is_limb:
        condition = changed(condition, bleeding=without(old.bleeding, part))
    elif level is Level.DEAD:
        condition = Condition()
    else:
        condition = changed(condition, unconscious=0, dying=0, stable=False, doomed=False)
        if not level.step:
            condition = changed(condition, reeling=False, prone=False)
    return changed(sheet, wounds=wounds, condition=condition)


def set_by_hand(sheet: Character, who: Who, part: Part, level: Level, dice: Dice) -> Changed:
    """D6-18. It moves that ladder alone: nobody falls, and a limb gives no general wound."""
    if level is sheet.level(part):
        return sheet, []
    said = event("d6.level.set", who=who, part=part.ladder, level=level)
    if part.is_limb:
        return at_level(sheet, part, level), [said]
    sheet, facts, working = set_general(sheet, who, level, dice)
    return sheet, [event("d6.doomed", who=who) if facts["general"] == "doomed" else said, *working]
