"""D6-3 and D6-4: a skill or attribute roll, and the points that are spent on a roll."""

from dataclasses import dataclass, replace

from rulebook.d6 import pools, spells
from rulebook.d6.character import Character, Limbs
from rulebook.d6.codes import Code
from rulebook.d6.pools import Effort
from rulebook.d6.rolls import Handful, Share, against, complications, meets, throw
from rulebook.d6.switches import Switches
from rulebook.dice import Dice
from rulebook.events import Event, Refusal, Roll, Veil, Who, event


@dataclass(frozen=True, slots=True)
class Rival:
    """Our addition: an opponent whose roll is the difficulty. Players are told only its total."""

    name: str
    code: Code

    def roll(self, switches: Switches, dice: Dice) -> Roll:
        pool = Handful((Share("d6.ability", self.code.dice, self.code.pips, self.name),))
        return throw(pool, "d6.check", Who(self.name, veil=Veil.FOE), switches.wild, dice)


@dataclass(frozen=True, slots=True)
class Check:
    # A skill's name or an attribute's key. With `weapon`, it is that weapon's or spell's.
    ability: str = ""
    weapon: int | None = None
    effort: Effort = Effort()
    # None only shows the total.
    difficulty: int | None = None
    rival: Rival | None = None


def check_pool(sheet: Character, check: Check) -> Handful:
    if check.weapon is None:
        base = pools.ability(sheet, check.ability)
    else:
        base = pools.weapon_ability(sheet, pools.weapon_at(sheet, check.weapon))
    return pools.action_pool(sheet, base, check.effort)


def exert(sheet: Character, who: Who, effort: Effort) -> tuple[Character, list[Event]]:
    """Pays for an effort, or refuses one that cannot be made."""
    if limb := pools.unusable(sheet, effort.limbs):
        raise Refusal("d6.limb.unusable", who=who, part=limb)
    return spend(sheet, who, effort.points, fate=effort.fate)


def spend(
    sheet: Character, who: Who, points: int, *, fate: bool = False
) -> tuple[Character, list[Event]]:
    if not (points or fate):
        return sheet, []
    left, fate_left = sheet.character_points - points, sheet.fate_points - fate
    if left < 0 or fate_left < 0:
        raise Refusal("d6.points.none_left", who=who)
    events = [event("d6.points.spent", who=who, points=points)] if points else []
    events += [event("d6.fate.spent", who=who)] if fate else []
    return replace(sheet, character_points=left, fate_points=fate_left), events


def holding(sheet: Character, index: int, limbs: Limbs) -> Character:
    """Remembers the limbs that a weapon was used with."""
    if not 0 <= index < len(sheet.weapons) or sheet.weapons[index].limbs == limbs:
        return sheet
    weapons = list(sheet.weapons)
    weapons[index] = replace(weapons[index], limbs=limbs)
    return replace(sheet, weapons=tuple(weapons))


def _remembering(sheet: Character, check: Check) -> Character:
    limbs, used = check.effort.limbs, sheet.skill(check.ability)
    if used is None or pools.limbs_for(sheet, used.name) == limbs:
        return sheet
    skills = (replace(each, limbs=limbs) if each is used else each for each in sheet.skills)
    return replace(sheet, skills=tuple(skills))


def name_of(sheet: Character, check: Check) -> str:
    if check.weapon is not None:
        return pools.weapon_at(sheet, check.weapon).name
    base = pools.ability(sheet, check.ability)
    return check.ability if check.ability[:1].isupper() else base.text


def verdict(
    sheet: Character, who: Who, check: Check, roll: Roll, theirs: Roll | None = None
) -> Event:
    """`theirs` is the rival's roll, if there is one."""
    what, spell = name_of(sheet, check), spells.spell_at(sheet, check.weapon)
    if theirs:
        kind = "d6.check.success" if meets(roll, theirs.total) else "d6.check.failure"
        return event(kind, roll, theirs, who=who, what=what)
    if check.difficulty is None:
        return event("d6.check.rolled", roll, who=who, what=what, total=roll.total)
    if spell:
        return spells.outcome(who, what, roll, check.difficulty, str(spell.damage or ""))
    kind = "d6.check.success" if meets(roll, check.difficulty) else "d6.check.failure"
    return event(kind, roll, against(check.difficulty), who=who, what=what)


def make_check(
    sheet: Character, who: Who, check: Check, switches: Switches, dice: Dice
) -> tuple[Character, list[Event]]:
    pool, what = check_pool(sheet, check), name_of(sheet, check)
    if pool.dice < 1 and not pools.unusable(sheet, check.effort.limbs):
        return sheet, [event("d6.check.failure.no_dice", who=who, what=what)]
    sheet, spent = exert(sheet, who, check.effort)
    roll = throw(pool, "d6.check", who, switches.wild, dice)
    rival = check.rival
    said = [verdict(sheet, who, check, roll, rival.roll(switches, dice) if rival else None)]
    said += [event("check.against", other=rival.name)] if rival else []
    return _remembering(sheet, check), [*said, *complications(who, roll), *spent]
