"""Forms for one weapon, piece of armour, thing or skill. Their fields are the file's keys."""

import re
from dataclasses import fields
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.editing import EditForm
from campaigns.forms.fields import ChipsField, Form, LineField, NumberField, TickField
from rulebook.pw.character import MAX_KP, Character
from rulebook.pw.gear import (
    MAX_COUNT,
    MAX_DAMAGE_DICE,
    MAX_FIGURE,
    MAX_STRUCTURE,
    Bonuses,
    Elixir,
    Kind,
    Reload,
    Slot,
    ranges_cross,
)
from rulebook.pw.inventory import Shelf
from rulebook.pw.knowhow import Knowhow
from rulebook.pw.switches import Switches
from rulebook.schema import LINE_LENGTH, Json, dump, load
from sheets.pw.forms.checks import modifier_field
from sheets.pw.forms.fields import BonusForm, count_field
from sheets.pw.forms.knowhow import KnowhowForm


class ThingForm(EditForm):
    template = "sheets/row.html"

    def __init__(self, data: Any, initial: Json, sheet: Character, switches: Switches) -> None:
        super().__init__(data, initial=initial)

    def keys(self) -> Json:
        return dict(self.cleaned_data)

    def changes(self) -> Json:
        """`keys`, without the untouched counts: play may have used some up meanwhile."""
        counts = {name for name, field in self.fields.items() if field.show_hidden_initial}
        return {k: v for k, v in self.keys().items() if k not in counts or k in self.changed_data}


def _quantity(label: Any) -> NumberField:
    return count_field(label, show_hidden_initial=True, help_text=_("Blank is not counted."))


def _note() -> LineField:
    return LineField(_("Note"), LINE_LENGTH, required=False)


class ReachField(LineField):
    def __init__(self, label: Any) -> None:
        super().__init__(label, 12, required=False)

    def clean(self, value: Any) -> int | str | None:
        text = super().clean(value).replace(" ", "").lower().removesuffix("m")
        if match := re.fullmatch(r"fys(?:ik)?(?:[*x×]([0-9]{1,2}))?", text):
            return f"Fys*{match[1] or 1}"
        if text and not re.fullmatch(r"[0-9]{1,5}", text):
            raise forms.ValidationError(
                _("Write metres, such as 50, or Fys*2 for a thrown weapon.")
            )
        return int(text) if text else None


class WeaponForm(ThingForm, KnowhowForm):
    template = "sheets/pw/weapon.html"

    name = LineField(_("Name"))
    kind = ChipsField(
        _("Kind"),
        [(Kind.MELEE.value, _("Melee")), (Kind.RANGED.value, _("Ranged"))],
        initial="melee",
    )
    attack = modifier_field(_("Attack"))
    damage_dice = NumberField(_("Damage dice"), 1, MAX_DAMAGE_DICE, default=1)
    damage = modifier_field(_("Damage"))
    initiative = modifier_field(_("Initiative"))
    attack_cramped = NumberField(_("Attack when cramped"), -MAX_FIGURE, MAX_FIGURE, required=False)
    short_m = ReachField(_("Short range (m)"))
    max_m = ReachField(_("Longest range (m)"))
    rate = LineField(_("Rate of fire"), 6, initial="1/1", required=False)
    magazine = NumberField(_("Magazine"), 0, 9999, required=False)
    loaded = count_field(
        _("In the magazine"), show_hidden_initial=True, help_text=_("Blank is full.")
    )
    quantity = _quantity(_("Spare shots, or left to throw"))
    reload = ChipsField(
        _("Reloading"),
        [
            (Reload.MAGAZINE.value, _("A new magazine")),
            (Reload.BY_HAND.value, _("By hand")),
            (Reload.RATE.value, _("Part of the rate")),
        ],
        required=False,
    )
    blast_m = count_field(_("Blast radius (m)"))
    firearm = TickField(_("A firearm"))
    handgun = TickField(_("A handgun"))
    note = _note()

    def __init__(self, data: Any, initial: Json, sheet: Character, switches: Switches) -> None:
        figures = {key: value for key, value in initial.items() if key not in ("identity", "skill")}
        if figures.get("attack_cramped") == figures.get("attack"):
            figures["attack_cramped"] = None
        super().__init__(data, figures, sheet, switches)
        self.fysik = sheet.attributes.fysik
        self.add_knowhow(sheet, switches, load(Knowhow, initial))

    def clean_rate(self) -> str:
        rate = self.cleaned_data["rate"].replace(" ", "") or "1/1"
        if not re.fullmatch(r"[1-9][0-9]?/[1-9][0-9]{0,2}", rate):
            raise forms.ValidationError(_("Write shots per rounds, such as 1/1, 1/2 or 18/1."))
        return str(rate)

    def clean(self) -> None:
        given = self.cleaned_data
        given["reload"] = given.get("reload") or None
        if (given.get("loaded") or 0) > (given.get("magazine") or MAX_COUNT):
            self.add_error("loaded", _("That is more than the magazine holds."))
        ranged = given.get("kind") == Kind.RANGED
        if ranged and ranges_cross(given.get("short_m"), given.get("max_m"), self.fysik):
            self.add_error("max_m", _("The longest range cannot be less than the short one."))

    def keys(self) -> Json:
        keys = super().keys() | dump(self.knowhow())
        if "damage_dice" not in self.data:
            del keys["damage_dice"]
        return keys


class ArmourForm(ThingForm):
    name = LineField(_("Name"))
    worn = TickField(_("Worn"), initial=True)
    slot = ChipsField(
        _("Kind"),
        [
            (Slot.BODY.value, _("Body armour")),
            (Slot.SHIELD.value, _("Shield")),
            (Slot.HELMET.value, _("Helmet")),
        ],
        initial="body",
    )
    defence = NumberField(_("Defence"), 0, MAX_FIGURE, default=1)
    hinders = TickField(_("Hinders attacks and movement"), initial=True)
    stops_bullets = TickField(_("Stops bullets"))
    note = _note()


class ItemForm(ThingForm, BonusForm):
    template = "sheets/pw/item.html"

    name = LineField(_("Name"), LINE_LENGTH)
    note = _note()
    quantity = _quantity(_("Quantity"))
    magic = TickField(_("A magic item"))
    is_elixir = TickField(_("An elixir"))
    heals_dice = NumberField(_("Heals, in dice"), 0, 10, default=0)
    heals = NumberField(_("Heals, plus"), 0, MAX_KP, default=0)
    effect = LineField(_("Starts the effect"), required=False, placeholder=_("Invisible, Strong…"))
    rounds = count_field(_("For rounds"))
    hours = count_field(_("Or for hours"))
    structure_max = NumberField(
        "Konstruktionspoäng",
        1,
        MAX_STRUCTURE,
        required=False,
        help_text=_("For a vehicle, or anything else that can be broken."),
    )

    def __init__(self, data: Any, initial: Json, sheet: Character, switches: Switches) -> None:
        elixir, bonuses = initial.get("elixir"), initial.get("bonuses")
        self.structure = initial.get("structure") or {}
        shown = {"is_elixir": bool(elixir), "structure_max": self.structure.get("max")}
        super().__init__(data, initial | (elixir or {}) | shown, sheet, switches)
        self.add_bonuses(load(Bonuses, bonuses) if bonuses else None)

    def keys(self) -> Json:
        given, bonuses = self.cleaned_data, self.bonuses()
        elixir = {member.name: given[member.name] for member in fields(Elixir)}
        keys: Json = {
            key: given[key] for key in ("name", "note", "quantity", "magic") if key in given
        }
        if "structure_max" in self.data:
            most = given["structure_max"]
            keys["structure"] = self.structure | {"max": most} if most else None
        return keys | {
            "bonuses": dump(bonuses) if bonuses else None,
            "elixir": elixir if given["is_elixir"] else None,
        }


class SkillForm(ThingForm):
    name = LineField(_("Name"))
    innate = TickField(_("Innate"))


FORMS: dict[Shelf, type[ThingForm]] = {
    Shelf.WEAPONS: WeaponForm,
    Shelf.ARMOUR: ArmourForm,
    Shelf.EQUIPMENT: ItemForm,
    Shelf.SKILLS: SkillForm,
}


class PickForm(Form):
    """A row of the tables by its name, or else a thing in the player's own words."""

    q = LineField(_("Search, or write anything"), LINE_LENGTH)
