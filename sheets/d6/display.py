"""A D6 sheet as its templates show it, with every code as it would be rolled now."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple
from urllib.parse import quote
from zlib import crc32

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.dice.working import terms_html
from campaigns.phrases import Words
from rulebook.d6 import countdowns, creation, pools, spells, tables
from rulebook.d6.character import Armour, Attribute, Character, Trait, TraitKind, Weapon
from rulebook.d6.checks import Check, check_pool
from rulebook.d6.codes import Code
from rulebook.d6.pools import Effort
from rulebook.d6.rolls import Handful
from rulebook.d6.traits import OtherRoll
from rulebook.events import Term
from sheets.d6 import figure, parts, states
from sheets.drawn import drawn
from sheets.registry import State

TRAIT_KINDS: dict[TraitKind, Words] = {
    TraitKind.ADVANTAGE: gettext_lazy("Advantage"),
    TraitKind.DISADVANTAGE: gettext_lazy("Disadvantage"),
    TraitKind.SPECIAL_ABILITY: gettext_lazy("Special ability"),
}
# What a trait's `rolls` can hold besides the names of skills.
ROLL_NAMES: dict[str, Words] = {
    **{attribute.value: attribute.label for attribute in Attribute},
    OtherRoll.TOUGHNESS.value: "Tålighet",
    OtherRoll.DAMAGE.value: gettext_lazy("damage"),
    OtherRoll.INITIATIVE.value: gettext_lazy("initiative"),
    OtherRoll.RECOVERY.value: gettext_lazy("natural healing"),
}


def pool_html(pool: Handful) -> SafeString:
    """A roll before it is made: 4T+1, and what that is made of."""
    code = str(pool.code) if pool.dice > 0 else _("no dice")
    if pool.points and pool.dice > 0:
        code += f" +{pool.points}T"
    base, *changes = pool.shares
    named = f"{base.text} {Code(base.dice, base.pips)}" if changes else base.text
    terms = terms_html(
        [Term(base.label, 0, named), *(change.term for change in changes)], linked=True
    )
    return drawn("sheets/d6/pool.html", {"code": code, "terms": terms})


class Rolled(NamedTuple):
    """An attribute, skill or weapon to tap. `now` is its code with wounds, if that differs."""

    name: str
    query: str
    code: str
    now: str
    lowered: bool = True


class WeaponView(NamedTuple):
    attack: Rolled
    damage: str
    remarks: str


class SpellView(NamedTuple):
    cast: Rolled
    difficulty: int
    damage: str
    remarks: str


def trait_effect(trait: Trait) -> str:
    """Such as +2 Smyga, Akrobatik."""
    if not trait.modifier:
        return ""
    rolls = ", ".join(str(ROLL_NAMES.get(roll, roll)) for roll in trait.rolls)
    return f"{trait.modifier.times(trait.rank)} {rolls}"


def trait_remarks(trait: Trait) -> str:
    remarks = (str(TRAIT_KINDS[trait.kind]), trait_effect(trait), trait.note)
    return " · ".join(remark for remark in remarks if remark)


def armour_remarks(armour: Armour) -> str:
    covers = parts.listed(armour.covers)
    return _("shield") + f" · {covers}" if armour.shield else covers


def weapon_remarks(weapon: Weapon) -> str:
    remarks = (weapon.skill, parts.listed(weapon.limbs), weapon.range, weapon.blunt and _("blunt"))
    return " · ".join(remark for remark in remarks if remark)


def skills_under(sheet: Character, attribute: Attribute) -> list[str]:
    """The sheet's skills of that attribute, and then the titles of its specialisations."""
    titles = (special.title for special in sheet.specialisations)
    return [
        *(skill.name for skill in sheet.skills if skill.attribute is attribute),
        *(title for title in titles if pools.ability(sheet, title).about[-1] == attribute),
    ]


@dataclass(frozen=True)
class SheetView:
    sheet: Character

    @cached_property
    def apart_from_points(self) -> Character:
        return replace(self.sheet, character_points=0, fate_points=0)

    def _rolled(self, name: str, query: str, code: object, check: Check) -> Rolled:
        sheet = self.sheet
        if not (sheet.wounds or sheet.condition.stunned or sheet.traits):
            return Rolled(name, query, str(code), "")
        pool = check_pool(sheet, check)
        hopeless = pool.dice < 1 or pools.unusable(sheet, check.effort.limbs)
        now, own = "–" if hopeless else str(pool.code), pool.shares[0]
        lowered = bool(hopeless) or pool.code.size < Code(own.dice, own.pips).size
        return Rolled(name, query, str(code), "" if now == str(code) else now, lowered)

    def _skill(self, name: str) -> Rolled:
        code = Handful((pools.ability(self.sheet, name),)).code
        check = Check(name, effort=Effort(pools.limbs_for(self.sheet, name)))
        return self._rolled(name, f"ability={quote(name)}", code, check)

    @cached_property
    def attributes(self) -> list[tuple[Rolled, list[Rolled]]]:
        """Each attribute with its skills. Magi is left out for those who have none."""
        sheet, found = self.sheet, []
        for attribute in Attribute:
            skills = [self._skill(name) for name in skills_under(sheet, attribute)]
            code = sheet.attributes[attribute]
            if code or skills or attribute in creation.MUNDANE:
                found.append(
                    (
                        self._rolled(
                            attribute.label, f"ability={attribute}", code, Check(attribute)
                        ),
                        skills,
                    )
                )
        return found

    @property
    def untrained(self) -> list[tuple[str, str]]:
        rated = self.sheet.attributes
        listed = (skill for skill in tables.skills_in_order() if rated[skill.attribute])
        known = {skill.name for skill in self.sheet.skills}
        return [(row.name, quote(row.name)) for row in listed if row.name not in known]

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
            (piece.name, f"+{piece.code}".replace("++", "+"), armour_remarks(piece))
            for piece in self.sheet.armour
        ]

    @cached_property
    def spells(self) -> list[SpellView]:
        sheet, found = self.sheet, []
        for index, spell in enumerate(sheet.spells):
            weapon = spells.as_weapon(sheet, spell)
            code = Handful((pools.weapon_ability(sheet, weapon),)).code
            check = Check(weapon=spells.FIRST_SPELL + index)
            cast = self._rolled(spell.name, f"spell={index}", code, check)
            remarks = " · ".join(remark for remark in (weapon.skill, spell.note) if remark)
            needed = spells.difficulty(sheet, spell)
            found.append(SpellView(cast, needed, str(spell.damage or ""), remarks))
        return found

    @property
    def traits(self) -> list[tuple[str, int, str]]:
        return [(trait.name, trait.rank, trait_remarks(trait)) for trait in self.sheet.traits]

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
