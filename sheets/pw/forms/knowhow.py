"""PW-6: the choice of identity and skill, which checks, weapons, defence and attacks ask for."""

from django.utils.translation import gettext as _

from campaigns.forms.editing import EditForm
from campaigns.forms.fields import ChipsField, Form, chip
from rulebook.pw.character import Character
from rulebook.pw.knowhow import Applies, Knowhow, SkillUse, identity_bonus
from rulebook.pw.modifiers import skill_value
from rulebook.pw.switches import Switches
from rulebook.text import signed

_DEGREES = (Applies.INDIRECTLY, Applies.DIRECTLY)


def _degree(applies: Applies, value: int) -> str:
    word = _("directly") if applies is Applies.DIRECTLY else _("indirectly")
    return f"{word} {signed(value)}"


class KnowhowForm(Form):
    def add_knowhow(self, sheet: Character, switches: Switches, chosen: Knowhow) -> None:
        label = f"{_('Identity')}: {sheet.identity}" if sheet.identity else _("Identity")
        degrees = [
            (applies.value, _degree(applies, identity_bonus(applies))) for applies in _DEGREES
        ]
        self.fields["identity"] = ChipsField(
            label,
            [(Applies.NO.value, _("no")), *degrees],
            initial=chosen.identity.value,
            required=False,
        )
        skills = {
            f"{applies}:{skill.name}": chip(
                skill.name,
                _degree(applies, skill_value(sheet, skill, applies, switches)),
            )
            for skill in sheet.skills
            for applies in _DEGREES
        }
        if skills:
            remembered = f"{chosen.skill.applies}:{chosen.skill.name}" if chosen.skill else ""
            self.fields["skill"] = ChipsField(
                _("Skill"),
                [("no", _("none")), *skills.items()],
                initial=remembered if remembered in skills else "no",
                required=False,
            )

    def knowhow(self) -> Knowhow:
        applies, _colon, name = self.cleaned_data.get("skill", "").partition(":")
        skill = SkillUse(name, Applies(applies)) if name else None
        return Knowhow(Applies(self.cleaned_data["identity"] or Applies.NO), skill)


class DefenceForm(KnowhowForm, EditForm):
    """The choice that a character defends with until it is changed."""
