"""Forms for adding foes and objects, for the bestiary, and for editing any combatant."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import (
    ChipsField,
    Form,
    LineField,
    NumberField,
    TickField,
    chip,
    set_choices,
)
from campaigns.models import Campaign
from combat.forms import BeastForm, NewFoesForm, SideForm
from combat.pw.forms.figures import FoeFields
from combat.pw.order_actions import AddFoes
from combat.pw.row_actions import EditRow
from rulebook.fighters import Side
from rulebook.foes import FOE_NAME_LENGTH
from rulebook.pw import gear, vehicles
from rulebook.pw.battle import MAX_INITIATIVE, Battle, Combatant, Fighter
from rulebook.pw.character import (
    MAX_KP,
    Character,
    Creature,
    Kp,
)
from rulebook.pw.creation import STANDARD_KP
from rulebook.pw.harm import with_max_kp
from rulebook.pw.melee import MOST_OPPONENTS
from rulebook.schema import Json, dump
from sheets.pw.forms.checks import modifier_field
from sheets.pw.search import Catalogue


class FoeBeastForm(FoeFields, BeastForm):
    template = "combat/pw/foe.html"

    name = LineField(_("Name"), FOE_NAME_LENGTH)

    def beast(self) -> Character:
        return self.unhurt()

    def with_harm(self) -> Character:
        return with_max_kp(self.sheet(), self.cleaned_data["kp"])


class AddFoesForm(NewFoesForm, FoeFields):
    template = "combat/pw/foe.html"

    name = LineField(_("Name"), FOE_NAME_LENGTH, required=False, placeholder="6 × Vakt")
    together = TickField(_("They act together, on one initiative roll"))

    def __init__(self, data: Any, campaign: Campaign) -> None:
        catalogue = Catalogue(campaign)
        super().__init__(data, catalogue, None, weapon=catalogue.usual_weapon)

    def action(self, fight_id: UUID) -> AddFoes:
        given = self.cleaned_data
        foe = Combatant(self.side, self.unhurt(), given["hidden"], together=given["together"])
        return AddFoes(fight_id, foe, given["count"])


class ObjectForm(Form):
    name = LineField(_("Name"), FOE_NAME_LENGTH, placeholder=_("A door, a padlock…"))
    kp = NumberField("Konstruktionspoäng", 1, MAX_KP, default=STANDARD_KP)

    def __init__(self, data: Any, battle: Battle) -> None:
        super().__init__(data)
        self.owned: dict[str, Combatant] = {}
        choices: list[tuple[str, Any]] = [("", _("A new one"))]
        for owner, item, thing in vehicles.on_offer(battle):
            key = f"{owner.id} {item.name}"
            self.owned[key] = thing
            choices.append((key, chip(item.name, owner.sheet.name)))
        if self.owned:
            self.fields["owned"] = ChipsField(
                _("Object"),
                choices,
                required=False,
                help_text=_("What somebody owns keeps its damage after the fight."),
            )
            self.fields["name"].required = not self.data.get("owned")

    def thing(self) -> Combatant:
        given = self.cleaned_data
        if given.get("owned"):
            return self.owned[given["owned"]]
        sheet = Character(name=given["name"], kp=Kp(given["kp"]), creature=Creature(inert=True))
        return Combatant(Side.FOE, sheet)


class RowForm(SideForm, FoeFields):
    """Edits one combatant. A player's character has only its figures here."""

    template = "combat/pw/foe.html"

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

    def __init__(self, data: Any, catalogue: Catalogue, battle: Battle, fighter: Fighter) -> None:
        sheet, state = fighter.sheet, fighter.state
        weapon = sheet.weapons[0] if sheet.weapons else gear.UNARMED
        shown = {"attack": weapon.attack, "damage": weapon.damage, "hidden": state.hidden}
        shown |= {"allied": state.side is Side.ALLY}
        super().__init__(
            data,
            catalogue,
            sheet,
            initiative=state.initiative,
            target=state.target or "",
            opponents=state.opponents or "",
            **shown,
        )
        self.fighter = fighter
        self.initial["size"] = state.size
        others = [
            (other.id, other.sheet.name) for other in battle.in_order if other.id != fighter.id
        ]
        set_choices(self, "target", [("", _("Nobody")), *others])
        if fighter.player or sheet.inert:
            figures = ("fysik", "motorik", "kp", "initiative", "target", "opponents")
            kept = ("name", "kp", "hidden") if sheet.inert else figures
            self.fields = {name: self.fields[name] for name in kept}
        self.remember_what_is_shown()

    def state_keys(self) -> Json:
        given = self.cleaned_data
        keys = {key: given[key] or None for key in ("target", "opponents") if self.changed(key)}
        if self.changed("initiative") and given["initiative"] is not None:
            keys["initiative"] = given["initiative"]
        if self.changed("hidden"):
            keys["hidden"] = given["hidden"]
        if self.changed("size"):
            keys["size"] = given["size"] or 0
        return keys | ({"side": self.side} if self.changed("allied") else {})

    def sheet_keys(self) -> Json:
        """The changed top-level keys of the sheet, with any new figures for its first weapon."""
        sheet, given = self.sheet(), self.cleaned_data
        if not sheet.creature and self.changed("attack", "damage"):
            weapon = sheet.weapon(0)
            if self.changed("attack"):
                weapon = replace(weapon, attack=given["attack"], attack_cramped=None)
            if self.changed("damage"):
                weapon = replace(weapon, damage=given["damage"])
            sheet = replace(sheet, weapons=(weapon, *sheet.weapons[1:]))
        before = dump(self.base)
        return {key: value for key, value in dump(sheet).items() if value != before[key]}

    def action(self, fight_id: UUID) -> EditRow:
        kp_max = self.cleaned_data["kp"] if self.changed("kp") else None
        return EditRow(fight_id, self.fighter.id, self.state_keys(), self.sheet_keys(), kp_max)
