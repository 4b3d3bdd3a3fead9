"""A sheet with its totals worked out, for templates. Each part is worked out only if shown."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from django.utils.translation import gettext as _

from campaigns.phrases import Words
from rulebook.events import Pool
from rulebook.pw import ammunition, chances, experience, modifiers
from rulebook.pw.character import MAX_ET, Attribute, Character, Effect, EtReason, Fate, Kp, Skill
from rulebook.pw.checks import Check, check_pool
from rulebook.pw.gear import Item, Weapon
from rulebook.pw.knowhow import Applies
from rulebook.pw.switches import Switches
from rulebook.pw.wounds import wound
from sheets.pw import tracks, wording
from sheets.pw.game import GAME
from sheets.pw.states import state_of
from sheets.registry import State


@dataclass(frozen=True)
class AttributeView:
    key: str
    label: str
    level: int
    pool: Pool
    next_cost: int

    @property
    def meaning(self) -> Words:
        return dict(GAME.glossary)[self.label]


@dataclass(frozen=True)
class WeaponView:
    weapon: Weapon
    attack: Pool
    damage: Pool
    detail: str

    @property
    def ammunition(self) -> str:
        return wording.ammunition_of(self.weapon)

    @property
    def ready(self) -> bool:
        return ammunition.hitch(self.weapon) is None

    @property
    def can_reload(self) -> bool:
        return ammunition.can_reload(self.weapon)


@dataclass(frozen=True)
class SkillView:
    skill: Skill
    directly: int
    indirectly: int


def weapon_detail(weapon: Weapon, fysik: int | None = None) -> str:
    """The ranges, rate and magazine of a ranged weapon. Thrown ranges need a Fysik."""
    if not weapon.ranged:
        return ""
    parts = [wording.reach_of(weapon, fysik)]
    if weapon.rate != "1/1":
        parts.append(_("rate %(rate)s") % {"rate": weapon.rate})
    if weapon.magazine:
        parts.append(_("magazine %(rounds)s") % {"rounds": weapon.magazine})
    if weapon.blast_m:
        parts.append(_("radius %(metres)s m") % {"metres": weapon.blast_m})
    return wording.joined(*parts)


@dataclass(frozen=True)
class SheetView:
    sheet: Character
    switches: Switches

    @cached_property
    def state(self) -> State:
        return state_of(self.sheet, house=self.switches.figures)

    @cached_property
    def apart_from_kp(self) -> object:
        """A cache key for the totals: the sheet without its KP, and the wound level."""
        return replace(self.sheet, kp=Kp()), wound(self.sheet.kp, self.switches.figures)

    @property
    def waits(self) -> bool:
        """Whether a roll, a decision or an awakening is due."""
        return self.sheet.condition.due is not None or self.sheet.condition.fate is not Fate.AWAKE

    @property
    def chance_of_due_roll(self) -> Fraction | None:
        return chances.of_due_roll(self.sheet, self.switches)

    @property
    def chance_of_due_roll_with_et(self) -> Fraction | None:
        return chances.of_due_roll(self.sheet, self.switches, et=True)

    @property
    def effects(self) -> list[tuple[Effect, str]]:
        return [(effect, wording.effect_detail(effect)) for effect in self.sheet.effects]

    @property
    def counts_rounds(self) -> bool:
        return any(effect.burns or effect.rounds for effect in self.sheet.effects)

    @property
    def equipment(self) -> list[tuple[Item, str]]:
        return [(item, wording.item_detail(item)) for item in self.sheet.equipment]

    @property
    def gear_names(self) -> list[str]:
        shelves = (self.sheet.weapons, self.sheet.armour, self.sheet.equipment)
        return [thing.name for shelf in shelves for thing in shelf]

    @property
    def new_skill_lowers_others(self) -> bool:
        return experience.new_skill_lowers_others(self.sheet, self.switches)

    @property
    def boxes(self) -> tuple[tracks.Box, ...]:
        return tracks.boxes(self.sheet.kp, self.switches.figures)

    @property
    def fives(self) -> list[tuple[tracks.Box, ...]]:
        return [self.boxes[start : start + 5] for start in range(0, len(self.boxes), 5)]

    @property
    def drawing(self) -> str:
        return tracks.drawing(self.sheet.kp, self.switches.figures)

    @cached_property
    def attributes(self) -> list[AttributeView]:
        return [
            AttributeView(
                attribute.value,
                attribute.label,
                level := self.sheet.attributes[attribute],
                check_pool(self.sheet, Check(attribute), self.switches),
                experience.level_cost(level + 1, self.switches.figures),
            )
            for attribute in Attribute
        ]

    @cached_property
    def weapons(self) -> list[WeaponView]:
        return [self._weapon(weapon) for weapon in self.sheet.weapons]

    def _weapon(self, weapon: Weapon) -> WeaponView:
        return WeaponView(
            weapon,
            Pool(2, modifiers.attack_terms(self.sheet, weapon, self.switches)),
            Pool(weapon.damage_dice, modifiers.damage_terms(self.sheet, weapon)),
            weapon_detail(weapon, self.sheet.attributes.fysik),
        )

    @property
    def defence(self) -> Pool:
        return Pool(2, modifiers.defence_terms(self.sheet, self.switches))

    @property
    def initiative(self) -> Pool:
        in_hand = self.sheet.weapon(self.sheet.in_hand)
        return Pool(1, modifiers.initiative_terms(self.sheet, in_hand, self.switches.figures))

    @property
    def move(self) -> int:
        return modifiers.move(self.sheet, self.switches)

    @property
    def skills(self) -> list[SkillView]:
        return [
            SkillView(
                skill,
                modifiers.skill_value(self.sheet, skill, Applies.DIRECTLY, self.switches),
                modifiers.skill_value(self.sheet, skill, Applies.INDIRECTLY, self.switches),
            )
            for skill in self.sheet.skills
        ]

    @property
    def et_boxes(self) -> list[tuple[int, bool]]:
        return [(number, number <= self.sheet.et) for number in range(1, MAX_ET + 1)]

    @property
    def et_history(self) -> list[tuple[str, str, int]]:
        """Day, what and change, the latest first."""
        words = {EtReason.NIGHT: _("Game night %(text)s"), EtReason.BY_HAND: _("Marked by hand")}
        return [
            (
                record.day,
                words.get(record.reason, "%(text)s") % {"text": record.text},
                record.change,
            )
            for record in reversed(self.sheet.et_history)
        ]
