"""Correcting an action in which several combatants rolled, with a modifier for each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.access import Request
from campaigns.forms.fields import Form, NumberField
from campaigns.models import Entry
from campaigns.phrases import purpose_label
from campaigns.replies import act, dialog, posted
from campaigns.views.journal import entry_to_correct
from combat.stage import OpenedFight

MAX_MODIFIER = 20


@dataclass(frozen=True)
class Modifiers:
    """A field of the action that maps combatants to modifiers, and the rolls that it bears on."""

    name: str
    purposes: tuple[str, ...]


def correct_each(
    request: Request,
    campaign_id: UUID,
    number: int,
    kind: type[Any],
    fields: Sequence[Modifiers],
    form_type: type[Form] = Form,
) -> HttpResponse:
    """The fields that `form_type` has of its own are named as the action's, and come first."""
    seat, entry, old = entry_to_correct(request, campaign_id, number, kind)
    at: OpenedFight[Any, Any] = OpenedFight(request, old.fight, system=seat.campaign.system)
    own = list(form_type.base_fields)
    form = form_type(posted(request), initial={name: getattr(old, name) for name in own})
    rolled = {field.name: _rollers(entry, field, at.battle.fighters) for field in fields}
    for name, rollers in rolled.items():
        for combatant, label in rollers.items():
            form.fields[f"{name}_{combatant}"] = NumberField(label, -MAX_MODIFIER, MAX_MODIFIER, 0)
            form.initial[f"{name}_{combatant}"] = getattr(old, name).get(combatant, 0)
    if not form.is_valid():
        title, submit = _("Correct the roll"), _("Correct, with the same dice")
        return dialog(request, form, title, submit, intro=_("Add to or subtract from the rolls."))
    given = form.cleaned_data
    chosen = {name: given[name] for name in own}
    for name, rollers in rolled.items():
        chosen[name] = {combatant: given[f"{name}_{combatant}"] for combatant in rollers}
    return act(request, seat, replace(old, **chosen), correcting=entry)


def _rollers(entry: Entry, field: Modifiers, fighters: Mapping[str, Any]) -> dict[str, str]:
    """The ids of those who made such a roll, each with a label for its modifier."""
    return {
        fighter.id: f"{fighter.sheet.name}: {purpose_label(purpose)}"
        for throw in entry.dice
        for purpose in field.purposes
        if throw["purpose"].startswith(purpose) and (fighter := fighters.get(throw["roller"]))
    }
