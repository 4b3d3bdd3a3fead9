"""What `pwsite odds` prints for two D6 sheets."""

from argparse import Namespace
from typing import Any

from rulebook.d6 import attacks, odds, pools
from rulebook.d6.attacks import Obstacle, Strike
from rulebook.d6.body import Part
from rulebook.d6.character import Character
from rulebook.d6.checks import Check, check_pool
from rulebook.d6.pools import UNARMED, Effort
from rulebook.d6.switches import Switches
from rulebook.events import Refusal
from rulebook.text import folded


def _weapon(sheet: Character, name: str | None) -> int:
    if name is None:
        return 0 if sheet.weapons else UNARMED
    places = pools.weapon_places(sheet)
    names = [pools.weapon_at(sheet, place).name for place in places]
    found = next((at for at, known in enumerate(names) if folded(known) == folded(name)), None)
    if found is None:
        raise Refusal("d6.odds.no_weapon", name=name, names=", ".join(names))
    return places[found]


def answer(attacker: Character, target: Character, question: Namespace) -> dict[str, Any]:
    weapon, wild = _weapon(attacker, question.weapon), Switches().wild
    part = "_".join(folded(question.part or Part.BODY).replace("-", " ").split())
    if part not in tuple(Part):
        raise Refusal("d6.odds.no_part", name=question.part or "", names=", ".join(Part))
    effort = Effort(pools.weapon_at(attacker, weapon).limbs)
    pool = check_pool(attacker, Check(weapon=weapon, effort=effort))
    able = attacker.awake and not pools.unusable(attacker, effort.limbs)
    rows = odds.results(*attacks.blow_of(attacker, weapon, Part(part)).pools(target), wild)
    casting = attacks.casting_difficulty(attacker, Strike("", weapon))
    return {
        "hit": float(odds.hit(pool, Obstacle(None, ()), wild, casting)) if able else 0.0,
        "wounds": {result.value: float(chance) for result, chance in rows.items()},
    }
