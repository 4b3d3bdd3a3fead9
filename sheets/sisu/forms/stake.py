"""Choosing a skill, a tillstånd and a stake, and what the roll is against."""

from typing import Any, ClassVar

from django import forms
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.dice.odds import sees_odds
from campaigns.forms.fields import ChipsField, Form, LineField, NumberField, TickField, set_choices
from campaigns.models import Seat
from campaigns.phrases import sentence
from rulebook.events import Refusal
from rulebook.sisu.character import MAX_FV, MAX_INFLUENCE, MAX_STAKE, UNSKILLED_FV, Stake
from rulebook.sisu.character import Character as Sheet
from rulebook.sisu.grids import MAX_SIDES, MIN_SIDES
from rulebook.sisu.rolls import MAX_DIFFICULTY, Effort, effort_of, stake_limit
from rulebook.sisu.switches import Switches
from rulebook.text import signed
from sheets.models import Character
from sheets.sisu.display import Preview
from sheets.sisu.rolling import Stranger

STRANGER = "stranger"


def chip(name: object, figure: object) -> str:
    return format_html("{}<small>{}</small>", name, figure)


class StakeForm(Form):
    """A skill, a tillstånd and a number of dice.

    When `correcting` a roll, the grids have changed since, so their limits are not checked here.
    """

    skill = ChipsField(_("Skill"), required=False)
    condition = ChipsField("Tillstånd")
    dice = NumberField(_("Stake"), 1, MAX_STAKE)
    fv = NumberField(_("Another FV"), 0, MAX_FV, required=False)
    influence = NumberField("Påverkande värde", -MAX_INFLUENCE, MAX_INFLUENCE, default=0)
    rules: ClassVar = {
        "skill": "SI-4",
        "condition": "SI-2",
        "dice": "SI-5",
        "fv": "SI-4",
        "influence": "SI-8",
    }

    def __init__(
        self,
        data: Any,
        seat: Seat,
        sheet: Sheet,
        start: Stake,
        *,
        tokens: int | None = None,
        correcting: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(data, **kwargs)
        self.seat, self.sheet, self.start = seat, sheet, start
        self.tokens, self.correcting = tokens, correcting
        self.switches = seat.campaign.rules(Switches)
        self.initial = {key: getattr(start, key) for key in StakeForm.base_fields} | {
            **self.initial
        }
        self.skills = [(skill.name, chip(skill.name, f"FV {skill.fv}")) for skill in sheet.skills]
        self.skills.append(("", chip(gettext("No skill"), f"FV {UNSKILLED_FV}")))
        set_choices(self, "skill", self.skills)
        grids = [
            (grid.name, chip(grid.name, f"T{grid.die}" if grid.free else gettext("collapse")))
            for grid in sheet.conditions
        ]
        set_choices(self, "condition", grids)
        self.most = most = max(stake_limit(grid, self.switches) for grid in sheet.conditions)
        self.fields["dice"] = NumberField(_("Stake"), 0, MAX_STAKE)
        self.fields["dice"].widget.attrs |= {"data-min": 1, "data-max": most}
        wrong = gettext("Stake 1 to %(most)s dice.") % {"most": most}
        faults = ("required", "invalid", "min_value", "max_value")
        self.fields["dice"].error_messages |= dict.fromkeys(faults, wrong)
        self.fields["influence"].help_text = gettext(
            "Added to the successes if the GM says so, such as Storlek (%(size)s) in a "
            "test of strength."
        ) % {"size": signed(sheet.size)}
        if not seat.is_gm:
            del self.fields["fv"]

    def stake(self) -> Stake:
        if not self.is_bound:
            return self.start
        given = self.cleaned_data
        return Stake(
            given["skill"], given["condition"], given["dice"], given.get("fv"), given["influence"]
        )

    def effort(self) -> Effort:
        return effort_of(self.sheet, self.stake(), self.switches, self.tokens or 0)

    def clean(self) -> None:
        if not (self.errors or self.correcting):
            try:
                self.effort()
            except Refusal as refusal:
                field = "dice" if refusal.reason.kind == "sisu.stake.range" else "condition"
                self.add_error(field, sentence(refusal.reason))

    def value(self, name: str) -> Any:
        """A field's cleaned value, or its initial one if the form is unbound."""
        return self.cleaned_data[name] if self.is_bound else self[name].initial

    @property
    def is_reflex(self) -> bool:
        return False

    @property
    def needed(self) -> int:
        return 1

    def preview(self) -> Preview | str:
        """The roll as it would be, or why there can be none."""
        if self.errors:
            return " ".join(str(fault) for faults in self.errors.values() for fault in faults)
        try:
            effort = self.effort()
        except Refusal as refusal:
            return sentence(refusal.reason)
        price = None if self.tokens is None else effort.price(reflex=self.is_reflex)
        return Preview(effort, sees_odds(self.seat), self.needed, price)


class ReflexForm(StakeForm):
    reflex = TickField(_("A reflex, such as Undvika: half the tidsmarker"))

    @property
    def is_reflex(self) -> bool:
        return bool(self.value("reflex"))


class CheckForm(ReflexForm):
    difficulty = NumberField(_("Difficulty"), 0, MAX_DIFFICULTY, default=1)
    rules = StakeForm.rules | {"difficulty": "SI-7", "opponent": "SI-8"}

    @property
    def needed(self) -> int:
        return max(1, self.value("difficulty"))


class RollForm(CheckForm):
    opponent = forms.ChoiceField(label=_("Roll against"), required=False)
    their_name = LineField(_("Who"), required=False)
    their_fv = NumberField("FV", 0, MAX_FV, default=5)
    their_sides = NumberField(_("Sides of the die"), MIN_SIDES, MAX_SIDES, default=6)
    their_dice = NumberField(_("Their stake"), 1, MAX_STAKE, default=3)
    their_influence = NumberField(
        _("Their påverkande värde"), -MAX_INFLUENCE, MAX_INFLUENCE, default=0
    )

    against: Stranger | None = None

    def offer(self, others: list[Character], against: Stranger | None = None) -> None:
        """`against` is the opponent whom the GM has named, and leaves no other choice."""
        self.against = against
        if against:
            self.initial["opponent"], self.fields["opponent"].disabled = STRANGER, True
        choices = [("", gettext("A difficulty")), (STRANGER, gettext("Somebody of the GM's"))]
        set_choices(
            self, "opponent", [*choices, *((str(other.id), other.title) for other in others)]
        )

    @property
    def needed(self) -> int:
        return 1 if self.value("opponent") else super().needed

    def stranger(self) -> Stranger | None:
        given = self.cleaned_data
        if self.against or given["opponent"] != STRANGER:
            return self.against
        name = given["their_name"] or gettext("the opponent")
        return Stranger(
            name, *(given[f"their_{key}"] for key in ("fv", "sides", "dice", "influence"))
        )
