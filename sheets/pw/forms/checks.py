"""The form of a check, also when the GM corrects one."""

from typing import Any, ClassVar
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
from campaigns.models import Seat
from rulebook.pw.character import Attribute
from rulebook.pw.character import Character as Sheet
from rulebook.pw.checks import MAX_EXTRA_DICE, Check, Grade
from rulebook.pw.gear import MAX_FIGURE
from rulebook.pw.modifiers import hindrance
from rulebook.pw.switches import Switches
from sheets.models import Character, party_of
from sheets.night.attendance import here_tonight
from sheets.pw.actions import MakeCheck, Opposition
from sheets.pw.forms.knowhow import KnowhowForm

OPPOSED = "opposed"
ATTRIBUTES = [(attribute.value, attribute.label) for attribute in Attribute]


def modifier_field(label: Any) -> NumberField:
    return NumberField(label, -MAX_FIGURE, MAX_FIGURE, default=0)


class ModifierForm(Form):
    modifier = modifier_field(_("Modifier"))


class CheckForm(KnowhowForm):
    grade = ChipsField(_("Difficulty"))
    opponent = forms.ChoiceField(label=_("Opponent"), required=False)
    opponent_name = LineField(_("Who is it?"), required=False)
    opponent_attribute = ChipsField(_("Their attribute"), ATTRIBUTES, required=False)
    opponent_bonus = modifier_field(_("They add"))
    et = TickField()
    extra_dice = NumberField(_("Extra dice"), 0, MAX_EXTRA_DICE, default=0)
    modifier = modifier_field(_("Modifier"))
    rolled = TickField(_("Roll the difficulty instead of using its fixed figure"))
    agility = TickField(_("Needs agility, so the armour hinders"))
    secret = TickField(_("In secret"))
    rules: ClassVar = {"grade": "PW-5", "opponent": "PW-7", "extra_dice": "PW-9"}

    def __init__(self, data: Any, seat: Seat, character: Character, start: MakeCheck) -> None:
        check, other = start.check, start.opposition
        initial = {
            name: getattr(check, name) for name in ("et", "extra_dice", "modifier", "agility")
        }
        initial |= {"rolled": start.rolled, "secret": start.secret}
        initial |= {"grade": OPPOSED if other else start.grade.value}
        initial |= {"opponent_attribute": (other or check).attribute.value}
        self.against = other if other and other.veiled else None
        if other and not self.against:
            initial |= {"opponent": other.character, "opponent_name": other.name}
            initial |= {"opponent_bonus": other.bonus}
        super().__init__(data, initial=initial)
        self.start = start
        sheet, switches = character.read(Sheet), seat.campaign.rules(Switches)
        self.add_knowhow(sheet, switches, check.knowhow)
        grades = [(grade.value, _chip(grade, rolled=start.rolled)) for grade in Grade]
        set_choices(self, "grade", [*grades, (OPPOSED, _("Against somebody"))])
        party = here_tonight(seat.campaign, party_of(seat.campaign).exclude(id=character.id))
        set_choices(self, "opponent", [("", _("Somebody else")), *((e.id, e.title) for e in party)])
        self.fields["et"].label = et_label(sheet)
        for name, offered in (
            ("et", sheet.et_uses or check.et),
            ("agility", check.attribute is Attribute.FYSIK and hindrance(sheet, switches)),
            ("secret", seat.is_gm and not seat.campaign.solo),
        ):
            if not offered and not (data and name in data):
                del self.fields[name]
        if self.against:
            self.fields["grade"].disabled = True

    def action(self) -> MakeCheck:
        given, attribute = self.cleaned_data, self.start.check.attribute
        check = Check(
            attribute,
            self.knowhow(),
            given["extra_dice"],
            given.get("et", False),
            given["modifier"],
            given.get("agility", False),
        )
        opposed = given["grade"] == OPPOSED
        opposition = Opposition(
            given["opponent_name"] or str(_("the opponent")),
            given["opponent_bonus"],
            UUID(given["opponent"]) if given["opponent"] else None,
            Attribute(given["opponent_attribute"] or attribute),
        )
        return MakeCheck(
            self.start.character,
            check,
            Grade.NORMALT if opposed else Grade(int(given["grade"])),
            given["rolled"],
            self.against or (opposition if opposed else None),
            given.get("secret", False),
        )


def et_label(sheet: Sheet) -> str:
    return _("Add an ET (%(left)s left tonight)") % {"left": sheet.et_uses}


def _chip(grade: Grade, *, rolled: bool) -> str:
    figure = f"2T+{grade.above_dice}" if rolled else grade.value
    return chip(grade.label, figure)
