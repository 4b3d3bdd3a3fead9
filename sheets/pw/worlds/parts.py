"""The parts of a world that each have a dialog, and their fields.

A field's name is the path to its value in the world, or in one of its rows, with __ for each step.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import ChipsField, LineField, NumberField, TextField
from campaigns.phrases import Words
from rulebook.notation import PITCH_LENGTH
from rulebook.pw import gear
from rulebook.pw.character import MAX_KP, MAX_LEVEL, Attribute
from rulebook.pw.gear import MAX_COUNT, MAX_FIGURE
from rulebook.pw.knowhow import Applies
from rulebook.pw.world_files import MAX_BYTES
from rulebook.pw.world_format import Foe, OwnGear, WrittenArchetype
from rulebook.years import span_text
from sheets.pw.worlds.display import IDEA_LABELS, NAME_LABELS, TITLES
from sheets.pw.worlds.start import YearField

Fields = dict[str, forms.Field]


class WordsField(LineField):
    """A text that may hold both languages. The world's own check measures each of them."""

    def __init__(self, label: Words, **kwargs: Any) -> None:
        super().__init__(label, 3 * PITCH_LENGTH, **kwargs)


class ListField(TextField):
    """A list with an item on each line, or with `commas` between them."""

    widget = forms.Textarea(attrs={"rows": 3})

    def __init__(self, label: Words, *, commas: bool = False, **kwargs: Any) -> None:
        super().__init__(label, MAX_BYTES, **kwargs)
        self.between = ", " if commas else "\n"

    def prepare_value(self, value: Any) -> Any:
        return self.between.join(map(str, value)) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        return [line for line in super().clean(value).split("\n") if line.strip()]


class YearsField(LineField):
    def __init__(self) -> None:
        help_text = _("Such as 1920..1950, or 1920 for then and later.")
        super().__init__(_("Years"), required=False, help_text=help_text)

    def prepare_value(self, value: Any) -> Any:
        return span_text(tuple(value)) if isinstance(value, list) else value


class OrderField(LineField):
    def prepare_value(self, value: Any) -> Any:
        names = value if isinstance(value, list) else ()
        return ", ".join(Attribute(name).label for name in names) or value


def _about() -> Fields:
    return {
        "name": WordsField(_("Name")),
        "pitch": TextField(
            _("Pitch"), 3 * PITCH_LENGTH, help_text=_("Players read it when they join.")
        ),
        "years": YearsField(),
        "year": YearField(_("Usual year"), help_text=_("For a campaign that names none.")),
    }


def _gear() -> Fields:
    one_a_line = _("One on each line, from the tables or the world's own gear.")
    return {"gear": ListField(TITLES["gear"], help_text=one_a_line)}


def _money() -> Fields:
    return {
        "money__amounts": ListField(_("Amounts to start with"), commas=True),
        "money__coin": ListField(_("Coin")),
    }


def _names() -> Fields:
    lists = {f"names__{key}": ListField(label, commas=True) for key, label in NAME_LABELS.items()}
    lists["names__family"].help_text = _(
        "Ulfsdotter/Ulfsson differs by gender, and Mori {} stands before the given name."
    )
    return dict(lists)


def _ideas() -> Fields:
    return {f"ideas__{topic}": ListField(label) for topic, label in IDEA_LABELS.items()}


def _arms() -> Fields:
    fights = [
        (Applies.NO, _("No")),
        (Applies.INDIRECTLY, _("Somewhat")),
        (Applies.DIRECTLY, _("Yes")),
    ]
    weapons = _("One on each line. Of Katana / Tachi, the first that exists in the year is taken.")
    return {
        "fights": ChipsField(_("Used to fighting"), fights),
        "weapons": ListField(_("Weapons"), help_text=weapons),
        "armour": ListField(_("Armour")),
    }


def _archetype() -> Fields:
    genders = [("", _("Any")), ("woman", _("Woman")), ("man", _("Man"))]
    skills = _("One on each line. A weapon's skill goes after the weapon: Kniv: Knivslagsmål.")
    return {
        "name": WordsField(_("Identity")),
        "skills": ListField(_("Skills"), required=True, help_text=skills),
        "attributes": OrderField(_("Attributes, from best to worst"), required=False),
        **_arms(),
        "equipment": ListField(_("Equipment")),
        "years": YearsField(),
        "background": ListField(_("Background"), help_text=_("Left empty, it is the world's.")),
        "gender": ChipsField(_("Gender"), genders, required=False),
        "ages__0": NumberField(_("Youngest"), 1, 9999),
        "ages__1": NumberField(_("Oldest"), 1, 9999),
        **_names(),
        **_money(),
    }


def _foe() -> Fields:
    attacks = _("Makes it a creature. One on each line, with attack and damage: Bett: 4/1.")
    return {
        "name": WordsField(_("Name")),
        "traits": WordsField(_("Special traits"), required=False),
        "kp": NumberField("KP", 1, MAX_KP),
        **{
            f"levels__{place}": NumberField(attribute.label, 0, MAX_LEVEL)
            for place, attribute in enumerate(Attribute)
        },
        **_arms(),
        "years": YearsField(),
        "attacks": ListField(_("A creature's attacks"), help_text=attacks),
        "defence": NumberField(_("Defence value"), -MAX_FIGURE, MAX_FIGURE),
        "hide": NumberField(_("Armour against shots"), 0, MAX_FIGURE),
        "size": NumberField(_("Size"), -2, 2),
    }


def _own_gear() -> Fields:
    rows: tuple[gear.Weapon | gear.Armour, ...] = (*gear.all_weapons(), *gear.all_armour())
    return {
        "name": WordsField(_("Name")),
        "years": YearsField(),
        "like": forms.ChoiceField(
            label=_("Works like"),
            choices=[("", _("None")), *((row.name, row.name) for row in rows)],
            required=False,
            help_text=_("What you leave empty below is taken from it."),
        ),
        "figures__attack": NumberField(_("Attack"), -MAX_FIGURE, MAX_FIGURE, required=False),
        "figures__damage": LineField(_("Damage"), required=False, placeholder="2T+1"),
        "figures__short_m": LineField(_("Short range (m)"), required=False),
        "figures__max_m": LineField(_("Longest range (m)"), required=False),
        "figures__magazine": NumberField(_("Magazine"), 0, MAX_COUNT, required=False),
        "figures__defence": NumberField(
            _("Defence, if it is armour"), 0, MAX_FIGURE, required=False
        ),
        "figures__note": WordsField(_("Note"), required=False),
    }


@dataclass(frozen=True)
class Part:
    title: Words
    fields: Callable[[], Fields]
    # For a list that is edited a row at a time, what a new row starts as.
    blank: object = None
    # The first of the fields that are folded away.
    folded_from: str = ""


PARTS = {
    "about": Part(_("Name, pitch and years"), _about),
    "gear": Part(TITLES["gear"], _gear),
    "money": Part(TITLES["money"], _money),
    "names": Part(TITLES["names"], _names),
    "ideas": Part(TITLES["ideas"], _ideas),
    "archetypes": Part(_("New archetype"), _archetype, WrittenArchetype("", ()), "years"),
    "foes": Part(_("New foe"), _foe, Foe(""), "attacks"),
    "own_gear": Part(_("New gear"), _own_gear, OwnGear(""), "figures__short_m"),
}
