"""A foe from a few figures: for a fight, for the bestiary, and to change one that is there."""

from dataclasses import replace
from typing import Any, ClassVar
from uuid import UUID

from django.utils.translation import gettext_lazy as _

from campaigns.forms.editing import EditForm
from campaigns.forms.fields import LineField, NumberField, TickField
from combat.d6.row_actions import AddFoes, EditRow
from combat.forms import BeastForm, FightForm, NewFoesForm, SideForm
from rulebook.d6 import pools
from rulebook.d6.battle import Combatant, Fighter
from rulebook.d6.body import Part
from rulebook.d6.character import Armour, Attribute, Attributes, Character, Skill, Weapon
from rulebook.d6.codes import Code, Damage, read_damage
from rulebook.d6.rolls import Handful
from rulebook.fighters import Side
from rulebook.foes import FOE_NAME_LENGTH
from rulebook.schema import dump
from sheets.d6.forms.fields import CodeField, PartsField

MAX_INITIATIVE = 999
_PLAIN = Character(
    attributes=Attributes(Code(3), Code(2), Code(3), Code(2), Code(2), Code(2)),
    skills=(Skill("Närstrid", Attribute.AGILITY, Code(3, 1)),),
    weapons=(Weapon("Kortsvärd", Damage(Code(1, 2)), "Närstrid"),),
    character_points=0,
    fate_points=0,
)


class FoeForm(BeastForm):
    """A foe's main figures, first weapon and first armour. The rest of its sheet is kept."""

    template = "combat/d6/foe.html"

    name = LineField(_("Name"), FOE_NAME_LENGTH)
    weapon = LineField(_("Weapon"))
    attack = CodeField(_("Attack"))
    damage = CodeField(_("Damage"), read_damage)
    toughness = CodeField("Tålighet")
    armour = CodeField(_("Armour"), required=False, placeholder="1T+1")
    covers = PartsField(_("The armour covers"), Part)
    agility = CodeField(_("Smidighet, to defend"))
    acumen = CodeField(_("Skarpsinne, for initiative"))
    blunt = TickField(_("Blunt, like a fist or a wooden club"))
    rules: ClassVar = {
        "attack": "D6-5",
        "damage": "D6-6",
        "toughness": "D6-7",
        "armour": "D6-6",
        "agility": "D6-5",
        "acumen": "D6-5",
    }

    def __init__(self, data: Any, sheet: Character | None) -> None:
        self.sheet = sheet = sheet or _PLAIN
        weapon, worn = pools.weapon_at(sheet, 0), sheet.armour[0] if sheet.armour else None
        self.figures = {
            "name": sheet.name,
            "weapon": weapon.name,
            "attack": Handful((pools.weapon_ability(sheet, weapon),)).code,
            "damage": Damage(pools.weapon_damage(sheet, weapon).code, added=False),
            "toughness": sheet.own_toughness,
            "armour": worn and worn.code,
            "covers": worn.covers if worn else (Part.BODY,),
            "agility": sheet.attributes.agility,
            "acumen": sheet.attributes.acumen,
            "blunt": weapon.blunt,
        }
        super().__init__(data, initial=dict(self.figures))

    def beast(self) -> Character:
        given, sheet = self.cleaned_data, self.sheet
        old = pools.weapon_at(sheet, 0)
        skill = sheet.skill(old.skill) or Skill(old.skill or "Närstrid", Attribute.AGILITY, Code())
        # What is shown has any specialisation in it.
        same_attack = skill.code and given["attack"] == self.figures["attack"]
        damage = old.damage if given["damage"] == self.figures["damage"] else given["damage"]
        weapon = replace(
            old, name=given["weapon"], damage=damage, blunt=given["blunt"], skill=skill.name
        )
        name = sheet.armour[0].name if sheet.armour else "Rustning"
        covers = given["covers"] or (Part.BODY,)
        shield = sheet.armour[0].shield if sheet.armour else None
        worn = (Armour(name, given["armour"], covers, shield),) if given["armour"] else ()
        return replace(
            sheet,
            name=given["name"],
            attributes=replace(sheet.attributes, agility=given["agility"], acumen=given["acumen"]),
            toughness=given["toughness"],
            skills=(
                replace(skill, code=skill.code if same_attack else given["attack"]),
                *(other for other in sheet.skills if other != skill),
            ),
            weapons=(weapon, *sheet.weapons[1:]),
            armour=(*worn, *sheet.armour[1:]),
        )


class AddFoesForm(NewFoesForm, FoeForm):
    template = FoeForm.template

    together = TickField(_("One initiative for them all"), initial=True)

    def action(self, fight_id: UUID) -> AddFoes:
        given = self.cleaned_data
        foe = Combatant(self.side, self.beast(), given["hidden"], together=given["together"])
        return AddFoes(fight_id, foe, given["count"])


class PlayerRowForm(FightForm, EditForm):
    template = FoeForm.template

    initiative = NumberField(_("Initiative"), 0, MAX_INITIATIVE, required=False)

    def __init__(self, data: Any, fighter: Fighter) -> None:
        self.fighter = fighter
        super().__init__(data, initial={"initiative": fighter.state.initiative})

    def action(self, fight_id: UUID) -> EditRow:
        return EditRow(fight_id, self.fighter.id, dict(self.cleaned_data), {})


class FoeRowForm(SideForm, FoeForm):
    template = FoeForm.template

    initiative = NumberField(_("Initiative"), 0, MAX_INITIATIVE, required=False)

    def __init__(self, data: Any, fighter: Fighter) -> None:
        self.fighter = fighter
        super().__init__(data, fighter.sheet)
        state = fighter.state
        self.initial = {
            **self.initial,
            "initiative": state.initiative,
            "hidden": state.hidden,
            "allied": state.side is Side.ALLY,
        }

    def action(self, fight_id: UUID) -> EditRow:
        given, before = self.cleaned_data, dump(self.sheet)
        state = {"initiative": given["initiative"], "hidden": given["hidden"], "side": self.side}
        changes = {key: new for key, new in dump(self.beast()).items() if new != before[key]}
        return EditRow(fight_id, self.fighter.id, state, changes)
