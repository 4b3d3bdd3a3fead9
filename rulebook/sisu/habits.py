"""What somebody is likely to choose: the same as last time, as far as that is still possible."""

from dataclasses import replace

from rulebook.sisu.character import Character, Defence, Manoeuvre, Stake, Strike, named
from rulebook.sisu.renames import Renames
from rulebook.sisu.rolls import stake_limit
from rulebook.sisu.switches import Switches
from rulebook.text import folded

_DEFENCES = frozenset(map(folded, Manoeuvre))


def possible(sheet: Character, stake: Stake, switches: Switches) -> Stake:
    grid, skill = named(sheet.conditions, stake.condition), named(sheet.skills, stake.skill)
    if grid is None or grid.collapsed:
        grid = next((each for each in sheet.conditions if each.free), sheet.conditions[0])
    dice = max(1, min(stake.dice, stake_limit(grid, switches)))
    return Stake(skill.name if skill else "", grid.name, dice)


def usual_stake(sheet: Character, switches: Switches) -> Stake:
    first = Stake(sheet.skills[0].name if sheet.skills else "")
    return possible(sheet, sheet.last_roll or first, switches)


def usual_strike(sheet: Character, switches: Switches) -> Strike:
    strike = sheet.last_attack or _first_strike(sheet)
    weapon = named(sheet.weapons, strike.weapon)
    stake = possible(sheet, strike.stake, switches)
    return replace(strike, stake=stake, weapon=weapon.name if weapon else "")


def _first_strike(sheet: Character) -> Strike:
    weapon = sheet.weapons[0].name if sheet.weapons else ""
    skills = [each.name for each in sheet.skills if folded(each.name) not in _DEFENCES]
    # A Skäggyxa is most likely swung with Yxa.
    fitting = [name for name in skills if folded(name) in folded(weapon)]
    return Strike(Stake(next(iter(fitting or skills), "")), weapon)


def usual_defence(sheet: Character, switches: Switches) -> Defence:
    last = sheet.last_defence
    if last is None:
        known = {each: skill.fv for each in Manoeuvre if (skill := named(sheet.skills, each))}
        best = max(known, key=known.__getitem__, default=Manoeuvre.DODGE)
        last = Defence(best, Stake(best.value, dice=2))
    return replace(last, stake=possible(sheet, last.stake, switches))


def skill_for(sheet: Character, manoeuvre: Manoeuvre) -> str:
    """The skill last used for this defence, or else the one that has its name."""
    last = sheet.last_defence
    used = named(sheet.skills, last.stake.skill) if last and last.manoeuvre is manoeuvre else None
    skill = used or named(sheet.skills, manoeuvre)
    return skill.name if skill else ""


def following_renames(before: Character, after: Character) -> Character:
    """The edited sheet, with its remembered choices under their new names."""
    return Renames.between(before, after).in_sheet(after)
