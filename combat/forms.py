"""The parts that every game's forms for foes have in common."""

from uuid import UUID

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.actions import Action
from campaigns.forms.editing import EditForm
from campaigns.forms.fields import Form, NumberField, TickField
from rulebook.fighters import Side
from rulebook.foes import MOST_AT_ONCE, count_and_name


class BeastForm(EditForm):
    """A foe's figures, for the bestiary."""

    template = "form_dialog.html"

    def beast(self) -> object:
        raise NotImplementedError

    def with_harm(self) -> object:
        """For somebody who keeps their wounds. A game whose `beast` heals them overrides it."""
        return self.beast()


class FightForm(Form):
    """A dialog whose answers are one action on a fight."""

    template = "form_dialog.html"

    def action(self, fight_id: UUID) -> Action:
        raise NotImplementedError


class SideForm(FightForm):
    hidden = TickField(_("Hidden from the players"))
    allied = TickField(_("On the party's side"))

    @property
    def side(self) -> Side:
        return Side.ALLY if self.cleaned_data.get("allied") else Side.FOE


class NewFoesForm(SideForm):
    """Goes with a form that has a `name`. The count can be written there too: 6 × Vakt."""

    count = NumberField(_("How many"), 1, MOST_AT_ONCE, default=1)

    def clean(self) -> None:
        super().clean()
        count, name = count_and_name(self.cleaned_data.get("name", ""))
        if count is not None and not 1 <= count <= MOST_AT_ONCE:
            self.add_error("name", _("Add 1 to %(most)s at a time.") % {"most": MOST_AT_ONCE})
        elif count:
            self.cleaned_data |= {"count": count, "name": name}


class RoundForm(Form):
    """The round that the page showed, so that a second tap changes nothing."""

    round = forms.IntegerField(min_value=0)
