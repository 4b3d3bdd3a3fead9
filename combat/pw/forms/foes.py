"""Forms for adding foes and for editing any combatant."""

from dataclasses import replace
from itertools import groupby
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import ChipsField, Form, LineField, NumberField, TickField, set_choices
from campaigns.phrases import Words
from rulebook.foes import FOE_NAME_LENGTH, MOST_AT_ONCE, count_and_name
from rulebook.pw import foes, gear, modifiers
from rulebook.pw.battle import MAX_INITIATIVE, Battle, Combatant, Fighter, Side
from rulebook.pw.character import MAX_KP, MAX_LEVEL, Attributes, Character, Kp
from rulebook.pw.creation import STANDARD_KP
from rulebook.pw.gear import Armour, Slot
from rulebook.pw.knowhow import Applies, Knowhow
from rulebook.pw.melee import MOST_OPPONENTS
from rulebook.schema import Json, dump
from sheets.pw.forms.checks import modifier_field

_TRAINING: list[tuple[str, Words]] = [
    (Applies.NO.value, _("no")),
    (Applies.INDIRECTLY.value, "+1"),
    (Applies.DIRECTLY.value, "+2"),
]


def _weapon_choices() -> list[Any]:
    groups = groupby(gear.all_weapons(), lambda weapon: weapon.group)
    listed = [(group, [(each.name, each.name) for each in weapons]) for group, weapons in groups]
    return [("", _("None")), *listed]


def _armour_choices() -> list[Any]:
    bodies = (each for each in gear.all_armour() if each.slot is Slot.BODY)
    return [("", _("None")), *((each.name, f"{each.name} +{each.defence}") for each in bodies)]


class FoeFields(Form):
    name = LineField(_("Name"), FOE_NAME_LENGTH, required=False, placeholder="6 × Vakt")
    fysik = NumberField("Fysik", 0, MAX_LEVEL, default=foes.DEFAULT_LEVEL)
    motorik = NumberField("Motorik", 0, MAX_LEVEL, default=foes.DEFAULT_LEVEL)
    kp = NumberField(_("Full KP"), 1, MAX_KP, default=STANDARD_KP)
    weapon = forms.ChoiceField(label=_("Weapon"), choices=_weapon_choices, required=False)
    armour = forms.ChoiceField(label=_("Armour"), choices=_armour_choices, required=False)
    shield = TickField("Sköld")
    helmet = TickField("Hjälm")
    identity = ChipsField(_("Fights for a living"), _TRAINING, initial="no", required=False)
    hidden = TickField(_("Hidden from the players"))
    allied = TickField(_("On the party's side"))

    def pieces(self) -> tuple[Armour, ...]:
        given = self.cleaned_data
        names = (given["armour"], given["shield"] and "Sköld", given["helmet"] and "Hjälm")
        return tuple(gear.armour(name) for name in names if name)

    def side(self) -> Side:
        return Side.ALLY if self.cleaned_data["allied"] else Side.FOE

    def training(self) -> Knowhow:
        return Knowhow(Applies(self.cleaned_data["identity"] or Applies.NO))


class AddFoesForm(FoeFields):
    count = NumberField(_("How many"), 1, MOST_AT_ONCE, default=1)
    together = TickField(_("They act together, on one initiative roll"))

    def clean(self) -> None:
        count, name = count_and_name(self.cleaned_data.get("name", ""))
        if count is not None and not 1 <= count <= MOST_AT_ONCE:
            self.add_error("name", _("Add 1 to %(most)s at a time.") % {"most": MOST_AT_ONCE})
        self.cleaned_data |= {"name": name} | ({"count": count} if count else {})

    def foe(self) -> Combatant:
        given, training = self.cleaned_data, self.training()
        weapons = [gear.weapon(given["weapon"])] if given["weapon"] else []
        sheet = Character(
            name=given["name"] or str(_("Foe")),
            attributes=Attributes(
                given["fysik"], foes.DEFAULT_LEVEL, given["motorik"], foes.DEFAULT_LEVEL
            ),
            kp=Kp(given["kp"]),
            weapons=tuple(replace(each, identity=training.identity) for each in weapons),
            unarmed=training,
            defence=training,
            armour=self.pieces(),
        )
        return Combatant(self.side(), sheet, given["hidden"], together=given["together"])


class RowForm(FoeFields):
    """For a player's character it has only the figures; the rest is edited on the sheet."""

    # The whole length, as the name may by now have its number.
    name = LineField(_("Name"), required=False)
    attack = modifier_field(_("The weapon's attack"))
    damage = modifier_field(_("The weapon's damage"))
    initiative = NumberField(_("Initiative"), -MAX_INITIATIVE, MAX_INITIATIVE, required=False)
    target = forms.ChoiceField(label=_("Is attacking"), required=False)
    opponents = ChipsField(
        _("Opponents in melee"),
        [("", _("As the targets say")), *((n, str(n)) for n in range(1, MOST_OPPONENTS + 1))],
        required=False,
    )

    def __init__(self, data: Any, battle: Battle, fighter: Fighter) -> None:
        sheet, state = fighter.sheet, fighter.state
        weapon = sheet.weapons[0] if sheet.weapons else gear.UNARMED
        worn = {piece.slot: piece.name for piece in modifiers.worn(sheet)}
        initial = {
            "name": sheet.name,
            "fysik": sheet.attributes.fysik,
            "motorik": sheet.attributes.motorik,
            "kp": sheet.kp.max,
            "weapon": weapon.name if sheet.weapons else "",
            "attack": weapon.attack,
            "damage": weapon.damage,
            "armour": worn.get(Slot.BODY, ""),
            "shield": Slot.SHIELD in worn,
            "helmet": Slot.HELMET in worn,
            "identity": sheet.defence.identity.value,
            "hidden": state.hidden,
            "allied": state.side is Side.ALLY,
            "initiative": state.initiative,
            "target": state.target or "",
            "opponents": state.opponents or "",
        }
        super().__init__(data, initial=initial)
        self.fighter, self.weapon_now = fighter, weapon
        others = [(each.id, each.sheet.name) for each in battle.in_order if each.id != fighter.id]
        set_choices(self, "target", [("", _("Nobody")), *others])
        if fighter.player:
            kept = ("fysik", "motorik", "kp", "initiative", "target", "opponents")
            self.fields = {name: self.fields[name] for name in kept}

    def state_keys(self) -> Json:
        given = self.cleaned_data
        keys = {"target": given["target"] or None, "opponents": given["opponents"] or None}
        if given["initiative"] is not None:
            keys["initiative"] = given["initiative"]
        return (
            keys if self.fighter.player else keys | {"hidden": given["hidden"], "side": self.side()}
        )

    def sheet_keys(self) -> Json:
        given, sheet = self.cleaned_data, self.fighter.sheet
        attributes = replace(sheet.attributes, fysik=given["fysik"], motorik=given["motorik"])
        keys: Json = {"attributes": dump(attributes)}
        if self.fighter.player:
            return keys
        keys["name"] = given["name"] or sheet.name
        if {"armour", "shield", "helmet"} & set(self.changed_data):
            keys["armour"] = [dump(piece) for piece in self.pieces()]
        if {"weapon", "attack", "damage", "identity"} & set(self.changed_data):
            keys["weapons"] = [dump(each) for each in (self._weapon(), *sheet.weapons[1:])]
            keys["defence"] = keys["unarmed"] = dump(self.training())
        return keys

    def _weapon(self) -> gear.Weapon:
        """A new weapon brings its own figures, except those that were changed along with it."""
        given, weapon = self.cleaned_data, self.weapon_now
        if "weapon" in self.changed_data:
            weapon = gear.weapon(given["weapon"]) if given["weapon"] else gear.UNARMED
        if "attack" in self.changed_data:
            weapon = replace(weapon, attack=given["attack"], attack_cramped=None)
        if "damage" in self.changed_data:
            weapon = replace(weapon, damage=given["damage"])
        return replace(weapon, identity=self.training().identity)
