"""`pwsite odds` for two Sisu files: an undefended attack with no tidsmarker."""

from argparse import Namespace
from collections.abc import Iterable
from fractions import Fraction

from rulebook.events import Refusal
from rulebook.sisu.body import BODY, MAX_DISTANCE, PLACES, Shot
from rulebook.sisu.character import Character, Stake
from rulebook.sisu.odds import forecast
from rulebook.sisu.rolls import effort_of
from rulebook.sisu.switches import Switches
from rulebook.text import folded


def _chosen(flag: str, name: str | None, choices: Iterable[str], default: str = "") -> str:
    if name is None:
        return default
    known = {folded(choice): choice for choice in choices}
    if folded(name) not in known:
        names = ", ".join(known.values()) or "–"
        raise Refusal("sisu.odds.unknown", flag=flag, name=name, names=names)
    return known[folded(name)]


def answer(attacker: Character, target: Character, question: Namespace) -> dict[str, Fraction]:
    if question.skill is None or question.stake is None:
        raise Refusal("sisu.odds.needs", flag="skill" if question.skill is None else "stake")
    distance = question.distance or 0
    if distance != int(distance) or abs(distance) > MAX_DISTANCE:
        raise Refusal("sisu.odds.distance")
    weapons = [weapon.name for weapon in attacker.weapons]
    weapon = _chosen("weapon", question.weapon, weapons, next(iter(weapons), ""))
    skill = _chosen("skill", question.skill, (skill.name for skill in attacker.skills))
    grid = _chosen("condition", question.condition, (grid.name for grid in attacker.conditions))
    level = len(PLACES[_chosen("place", question.aim, PLACES, BODY)])
    switches = Switches()
    odds = forecast(effort_of(attacker, Stake(skill, grid, question.stake), switches))
    shot = Shot(target.size, int(distance), attacker.weapon(weapon).finest_level)
    return {
        "hit": odds.reaches(shot, 1, switches),
        "aimed": odds.reaches(shot, level, switches),
        "strain": odds.strain,
    }
