"""The figures of one of the GM's people or creatures, as the fields of a form."""

import re
from dataclasses import replace
from itertools import groupby
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import ChipsField, LineField, NumberField, TickField, set_choices
from campaigns.phrases import Words
from combat.pw.forms.scene import ChangesForm, size_field
from rulebook.foes import FOE_NAME_LENGTH
from rulebook.pw import gear, modifiers
from rulebook.pw.character import (
    MAX_KP,
    MAX_LEVEL,
    MAX_LOAD,
    Attribute,
    Attributes,
    Character,
    Creature,
    Kp,
)
from rulebook.pw.creation import STANDARD_KP
from rulebook.pw.foes import DEFAULT_LEVEL
from rulebook.pw.gear import MAX_DAMAGE_DICE, MAX_FIGURE, Armour, Kind, Slot, Weapon
from rulebook.pw.knowhow import Applies, Knowhow
from rulebook.schema import LINE_LENGTH, Json, dump
from sheets.pw.forms.checks import modifier_field
from sheets.pw.search import Catalogue

PERSON, CREATURE = "person", "creature"
MOST_ATTACKS = 5
_WEAPONS = ("weapon", "weapon_2", "weapon_3")
_TRAINING: list[tuple[str, Words]] = [
    (Applies.NO.value, _("no")),
    (Applies.INDIRECTLY.value, "+1"),
    (Applies.DIRECTLY.value, "+2"),
]
_NOBODY = Character(attributes=Attributes(*[DEFAULT_LEVEL] * 4))


class AttackReachField(LineField):
    def clean(self, value: Any) -> tuple[int, int] | None:
        text = super().clean(value).replace(" ", "").replace("m", "")
        if text and not (match := re.fullmatch(r"([0-9]{1,5})/([0-9]{1,5})", text)):
            raise forms.ValidationError(_("Write the short and the longest range, such as 10/30."))
        if text and match and int(match[1]) > int(match[2]):
            raise forms.ValidationError(_("The longest range cannot be less than the short one."))
        return (int(match[1]), int(match[2])) if text and match else None


class FoeFields(ChangesForm):
    """A person or a creature. Given a sheet, it changes only the parts that were edited."""

    name = LineField(_("Name"), FOE_NAME_LENGTH, required=False)
    kind = ChipsField(
        _("Kind"), [(PERSON, _("A person")), (CREATURE, _("A creature"))], required=False
    )
    kp = NumberField(_("Full KP"), 1, MAX_KP, default=STANDARD_KP)
    weapon = forms.ChoiceField(label=_("Weapon"), required=False)
    weapon_2 = forms.ChoiceField(label=_("Second weapon"), required=False)
    weapon_3 = forms.ChoiceField(label=_("Third weapon"), required=False)
    armour = forms.ChoiceField(label=_("Armour"), required=False)
    shield = TickField("Sköld")
    helmet = TickField("Hjälm")
    identity = ChipsField(_("Fights for a living"), _TRAINING, required=False)
    load = NumberField(_("Heavy load"), 0, MAX_LOAD, default=0)
    defence = modifier_field(_("Defence value"))
    hide = NumberField(_("Armour against shots"), 0, MAX_FIGURE, default=0)
    quickness = NumberField(
        _("Initiative value"),
        -MAX_FIGURE,
        MAX_FIGURE,
        required=False,
        help_text=_("Blank is its best attack value."),
    )
    traits = LineField(_("Special traits"), LINE_LENGTH, required=False)

    def __init__(
        self, data: Any, catalogue: Catalogue, old: Character | None, **initial: Any
    ) -> None:
        self.old, self.base, self.catalogue = old, old or _NOBODY, catalogue
        super().__init__(data, initial=_as_typed(self.base) | initial)
        self.fields["size"] = size_field()
        for attribute in Attribute:
            self.fields[attribute.value] = NumberField(
                attribute.label, 0, MAX_LEVEL, default=DEFAULT_LEVEL
            )
        for row in range(MOST_ATTACKS):
            self.fields |= {
                f"attack_name_{row}": LineField(
                    _("Attack"), required=False, placeholder=_("Bite, claws…")
                ),
                f"attack_reach_{row}": AttackReachField(
                    _("Range (m)"), required=False, placeholder=_("Melee, or 10/30")
                ),
                f"attack_value_{row}": modifier_field(_("Attack value")),
                f"attack_dice_{row}": NumberField(_("Damage dice"), 1, MAX_DAMAGE_DICE, default=1),
                f"attack_damage_{row}": modifier_field(_("Damage value")),
            }
        own = () if self.base.creature else self.base.weapons
        self.arms = {weapon.name: weapon for weapon in (*catalogue.weapons, *own)}
        groups = groupby(
            self.arms.values(),
            lambda weapon: (
                _("In this world")
                if weapon.name in catalogue.first
                else weapon.group or _("Your own")
            ),
        )
        listed = [
            (group, [(weapon.name, weapon.name) for weapon in rows]) for group, rows in groups
        ]
        for name in _WEAPONS:
            set_choices(self, name, [("", _("None")), *listed])
        pieces = (*catalogue.armour, *self.base.armour)
        self.bodies = {piece.name: piece for piece in pieces if piece.slot is Slot.BODY}
        bodies = ((name, f"{name} +{piece.defence}") for name, piece in self.bodies.items())
        set_choices(self, "armour", [("", _("None")), *bodies])

    def attack_rows(self) -> list[list[forms.BoundField]]:
        parts = ("name", "reach", "value", "dice", "damage")
        return [[self[f"attack_{part}_{row}"] for part in parts] for row in range(MOST_ATTACKS)]

    def edited(self, *names: str) -> bool:
        return self.old is None or self.changed("kind", *names)

    def clean(self) -> None:
        given = self.cleaned_data
        named = any(given.get(f"attack_name_{row}", True) for row in range(MOST_ATTACKS))
        if given.get("kind") == CREATURE and not named:
            self.add_error("attack_name_0", _("A creature needs at least one attack."))

    def sheet(self) -> Character:
        """The sheet with the form's changes, apart from its KP."""
        given, base = self.cleaned_data, self.base
        levels = {a.value: given[a] for a in Attribute if a in given and self.edited(a)}
        name = given.get("name") if self.edited("name") else ""
        base = replace(base, name=name or base.name or str(_("Foe")))
        base = replace(base, attributes=replace(base.attributes, **levels))
        if "kind" not in self.fields:
            return base
        creature = given["kind"] == CREATURE or (not given["kind"] and base.creature)
        return self._creature(base) if creature else self._person(base)

    def _creature(self, base: Character) -> Character:
        given = self.cleaned_data
        figures = (given["defence"], given["quickness"], given["hide"], int(given["size"] or 0))
        base = replace(base, creature=Creature(*figures, given["traits"]), armour=())
        if not self.edited(*(name for name in self.fields if name.startswith("attack_"))):
            return base
        attacks = []
        for row in (row for row in range(MOST_ATTACKS) if given[f"attack_name_{row}"]):
            name, reach, value, dice, damage = (
                given[field.name] for field in self.attack_rows()[row]
            )
            attack = Weapon(name, attack=value, damage=damage, damage_dice=dice)
            if reach:
                attack = replace(attack, kind=Kind.RANGED, short_m=reach[0], max_m=reach[1])
            attacks.append(attack)
        return replace(base, weapons=tuple(attacks), in_hand=0)

    def _person(self, base: Character) -> Character:
        given = self.cleaned_data
        base = replace(base, creature=None, load=given["load"])
        if self.edited("armour", "shield", "helmet"):
            pieces: list[Armour] = [self.bodies[given["armour"]]] if given["armour"] else []
            extras = (given["shield"] and "Sköld", given["helmet"] and "Hjälm")
            base = replace(base, armour=(*pieces, *(gear.armour(name) for name in extras if name)))
        if self.edited(*_WEAPONS):
            kept = () if self.base.creature else base.weapons[len(_WEAPONS) :]
            chosen = (self.arms[given[name]] for name in _WEAPONS if given[name])
            base = replace(base, weapons=(*chosen, *kept), in_hand=0)
        if self.edited("identity", *_WEAPONS):
            training = Knowhow(Applies(given["identity"] or Applies.NO))
            weapons = tuple(replace(weapon, identity=training.identity) for weapon in base.weapons)
            base = replace(base, weapons=weapons, defence=training, unarmed=training)
        return base

    def unhurt(self) -> Character:
        return replace(self.sheet(), kp=Kp(self.cleaned_data["kp"]))


def _as_typed(sheet: Character) -> Json:
    worn = {piece.slot: piece.name for piece in modifiers.worn(sheet)}
    typed: Json = dump(sheet.attributes) | {
        "name": sheet.name,
        "kind": CREATURE if sheet.creature else PERSON,
        "kp": sheet.kp.max,
        "armour": worn.get(Slot.BODY, ""),
        "shield": Slot.SHIELD in worn,
        "helmet": Slot.HELMET in worn,
        "identity": sheet.defence.identity.value,
        "load": sheet.load,
    }
    if not (creature := sheet.creature):
        return typed | {
            key: weapon.name for key, weapon in zip(_WEAPONS, sheet.weapons, strict=False)
        }
    for row, held in enumerate(sheet.weapons):
        typed[f"attack_name_{row}"], typed[f"attack_value_{row}"] = held.name, held.attack
        typed[f"attack_reach_{row}"] = f"{held.short_m}/{held.max_m}" if held.ranged else ""
        typed[f"attack_dice_{row}"], typed[f"attack_damage_{row}"] = held.damage_dice, held.damage
    return typed | {
        "defence": creature.defence,
        "hide": creature.armour,
        "quickness": creature.initiative,
        "size": creature.size,
        "traits": creature.traits,
    }
