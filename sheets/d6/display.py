"""A D6 sheet as its templates show it, with every code as it would be rolled now."""

from dataclasses import dataclass, replace
from functools import cached_property
from html import escape
from typing import NamedTuple
from urllib.parse import quote
from zlib import crc32

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaigns.dice.working import terms_html
from rulebook.d6 import countdowns, creation, pools, tables
from rulebook.d6.character import Attribute, Character, Weapon
from rulebook.d6.checks import Check, check_pool
from rulebook.d6.codes import Code
from rulebook.d6.pools import Effort
from rulebook.d6.rolls import Handful
from rulebook.events import Term
from sheets.d6 import figure, parts, states
from sheets.registry import State


def pool_html(pool: Handful) -> SafeString:
    """A roll before it is made: 4T+1, and what that is made of."""
    code = str(pool.code) if pool.dice > 0 else _("no dice")
    if pool.points and pool.dice > 0:
        code += f" +{pool.points}T"
    base, *changes = pool.shares
    named = f"{base.text} {Code(base.dice, base.pips)}" if changes else base.text
    terms = terms_html([Term(base.label, 0, named), *(each.term for each in changes)], linked=True)
    return SafeString(f'<span class="working"><b class="total">{escape(code)}</b>{terms}</span>')


class Rolled(NamedTuple):
    """Something to tap for a roll. `now` is empty unless wounds make it differ from `code`."""

    name: str
    query: str
    code: str
    now: str


class WeaponView(NamedTuple):
    attack: Rolled
    damage: str
    remarks: str


def weapon_remarks(weapon: Weapon) -> str:
    remarks = (weapon.skill, parts.listed(weapon.limbs), weapon.range, weapon.blunt and _("blunt"))
    return " · ".join(each for each in remarks if each)


@dataclass(frozen=True)
class SheetView:
    sheet: Character

    @property
    def apart_from_points(self) -> Character:
        return replace(self.sheet, character_points=0, fate_points=0)

    def _rolled(self, name: str, query: str, code: object, check: Check) -> Rolled:
        now = ""
        if self.sheet.wounds or self.sheet.condition.stunned:
            pool = check_pool(self.sheet, check)
            hopeless = pool.dice < 1 or pools.unusable(self.sheet, check.effort.limbs)
            now = "–" if hopeless else str(pool.code)
        return Rolled(name, query, str(code), "" if now == str(code) else now)

    @cached_property
    def attributes(self) -> list[tuple[Rolled, list[Rolled]]]:
        """Each with its skills. Magi is left out for those who have none."""
        sheet, found = self.sheet, []
        for each in Attribute:
            skills = [
                self._rolled(
                    skill.name,
                    f"ability={quote(skill.name)}",
                    skill.code,
                    Check(skill.name, effort=Effort(pools.limbs_for(sheet, skill.name))),
                )
                for skill in sheet.skills
                if skill.attribute is each
            ]
            code = sheet.attributes[each]
            if code or skills or each in creation.MUNDANE:
                found.append(
                    (self._rolled(each.label, f"ability={each}", code, Check(each)), skills)
                )
        return found

    @property
    def untrained(self) -> list[tuple[str, str]]:
        listed = (
            each for each in tables.skills().values() if self.sheet.attributes[each.attribute]
        )
        known = {skill.name for skill in self.sheet.skills}
        return [(each.name, quote(each.name)) for each in listed if each.name not in known]

    @cached_property
    def weapons(self) -> list[WeaponView]:
        found = []
        for index, weapon in enumerate(self.sheet.weapons):
            code = Handful((pools.weapon_ability(self.sheet, weapon),)).code
            check = Check(weapon=index, effort=Effort(weapon.limbs))
            attack = self._rolled(weapon.name, f"weapon={index}", code, check)
            damage = str(pools.weapon_damage(self.sheet, weapon).code)
            found.append(WeaponView(attack, damage, weapon_remarks(weapon)))
        return found

    @property
    def armour(self) -> list[tuple[str, str, str]]:
        return [
            (each.name, f"+{each.code}".replace("++", "+"), parts.listed(each.covers))
            for each in self.sheet.armour
        ]

    @property
    def defence(self) -> str:
        base = pools.ability(self.sheet, self.sheet.defence)
        return f"{base.text} {Handful((base,)).code}"

    @property
    def move(self) -> int:
        return pools.move(self.sheet)

    @cached_property
    def levels(self) -> figure.Levels:
        return figure.levels_of(self.sheet)

    @property
    def states(self) -> list[State]:
        return states.states(self.sheet)

    @property
    def notes(self) -> list[State]:
        return states.notes(self.sheet)

    @property
    def counts_rounds(self) -> bool:
        condition = self.sheet.condition
        return bool(condition.stunned or condition.reeling or countdowns.countdowns(self.sheet))

    @property
    def counts_minutes(self) -> bool:
        return bool(self.sheet.wounds or self.sheet.condition.rest)

    @property
    def drawing(self) -> SafeString:
        """For a card. Those of two namesakes may share patterns, which are the same anyway."""
        return figure.drawing(self.levels, f"card{crc32(self.sheet.name.encode()):x}")
