"""The GM's form for asking for a check."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import ChipsField, Form, LineField, TickField, chip, set_choices
from campaigns.models import Campaign
from campaigns.phrases import Words, sentence
from rulebook.events import Refusal
from rulebook.text import swedish_order
from sheets.asking import AskForCheck, Question, RollInSecret, last_opposed
from sheets.models import party_of
from sheets.night.attendance import here_tonight
from sheets.night.forms import TickChips
from sheets.night.questions import Opponent, people_in
from sheets.registry import SYSTEMS

OPPOSED = "opposed"
# With more checks than this, those that are nobody's own skill are folded away.
MOST_UNFOLDED = 16
# A game lists its attributes first.
ALWAYS_SHOWN = 7


class QuestionForm(Form):
    characters = forms.MultipleChoiceField(
        label=_("Who rolls?"), widget=TickChips, error_messages={"required": _("Pick somebody.")}
    )
    check = ChipsField(
        _("What do they roll?"), error_messages={"required": _("Pick what they roll.")}
    )
    skill = ChipsField(_("A skill that helps"), required=False, initial="")
    difficulty = ChipsField(_("Difficulty"), required=False, initial="")
    person = forms.ChoiceField(label=_("Opponent"), required=False)
    their_check = forms.ChoiceField(label=_("They roll"), required=False)
    their_name = LineField(_("Name, as the players hear it"), required=False)
    note = LineField(_("What for"), required=False)
    secret = TickField(_("In secret: rolled at once, and only you see it"))

    def __init__(self, data: Any, campaign: Campaign) -> None:
        self.system = system = SYSTEMS[campaign.system]
        self.switches = system.switches(campaign)
        party = here_tonight(campaign, party_of(campaign))
        living = [str(row.id) for row in party if not system.summary(row.value).dead]
        super().__init__(data, initial={"characters": living})
        set_choices(self, "characters", ((str(row.id), row.title) for row in party))
        # Each skill, with the names of those who have it.
        self.owners: dict[str, list[str]] = defaultdict(list)
        for row in party:
            for skill in system.questions.skills(row.value):
                self.owners[skill].append(row.title)
        set_choices(self, "check", self._with_owners(system.checks([row.value for row in party])))
        skills = [(skill, skill) for skill in sorted(self.owners, key=swedish_order)]
        set_choices(self, "skill", [("", gettext("none")), *self._with_owners(skills)])
        if not (system.questions.skills_help and skills):
            del self.fields["skill"]
        difficulties = [("", gettext("Said aloud")), *system.difficulties(self.switches)]
        set_choices(self, "difficulty", [*difficulties, *self._offer_opponents(campaign)])

    def _with_owners(self, checks: Iterable[tuple[str, Words]]) -> list[tuple[str, Words]]:
        return [
            (key, chip(label, ", ".join(self.owners[key])) if key in self.owners else label)
            for key, label in checks
        ]

    def _offer_opponents(self, campaign: Campaign) -> list[tuple[str, Words]]:
        """Adds the opponent's fields, filled in as they were last time, and returns its chip."""
        self.figures = self.system.questions.opponent_fields()
        if not self.figures:
            return []
        self.fields |= {f"their_{key}": field for key, field in self.figures.items()}
        self.people = people_in(campaign)
        people = [(key, person.label) for key, person in self.people.items()]
        set_choices(self, "person", [("", gettext("Somebody else")), *people])
        checks = self.system.checks([person.sheet for person in self.people.values()])
        set_choices(self, "their_check", [("", gettext("The same")), *checks])
        last = last_opposed(campaign)
        if last is None:
            return [(OPPOSED, gettext("Against somebody"))]
        person = self.people.get(last.person)
        self.initial.update({f"their_{key}": figure for key, figure in last.figures.items()})
        self.initial.update({"person": last.person if person else "", "their_check": last.check})
        self.initial["their_name"] = last.called
        return [(OPPOSED, chip(gettext("Against somebody"), person.label if person else last.name))]

    def their_figures(self) -> list[forms.BoundField]:
        return [self[f"their_{key}"] for key in self.figures]

    def check_groups(self) -> tuple[list[Any], list[Any]]:
        """The chips that are shown at once, and those that are folded away."""
        chips = list(self["check"])
        shown = [
            option
            for place, option in enumerate(chips)
            if len(chips) <= MOST_UNFOLDED
            or place < ALWAYS_SHOWN
            or option.data["value"] in self.owners
            or option.data["selected"]
        ]
        return shown, [option for option in chips if option not in shown]

    def clean(self) -> None:
        self.opponent = None
        if not self.errors and self.cleaned_data["difficulty"] == OPPOSED:
            try:
                self.opponent = self._opponent()
            except Refusal as refusal:
                self.add_error("person", sentence(refusal.reason))

    def _opponent(self) -> Opponent:
        given, nameless = self.cleaned_data, gettext("the opponent")
        called = given["their_name"]
        if person := self.people.get(given["person"]):
            check = given["their_check"] or given["check"]
            figures = self.system.questions.figures_of(person.sheet, check, self.switches)
            name = called or person.name or nameless
            return Opponent(name, figures, person.key, given["their_check"], called)
        figures = {
            key: field.initial if given[f"their_{key}"] is None else given[f"their_{key}"]
            for key, field in self.figures.items()
        }
        return Opponent(called or nameless, figures, called=called)

    def question(self) -> Question:
        given = self.cleaned_data
        return Question(
            tuple(map(UUID, given["characters"])),
            given["check"],
            "" if self.opponent else given["difficulty"],
            given["note"],
            skill=given.get("skill", ""),
            opponent=self.opponent,
        )

    def action(self) -> AskForCheck | RollInSecret:
        return (RollInSecret if self.cleaned_data["secret"] else AskForCheck)(self.question())
