"""Correcting an action in which several combatants rolled, with a modifier for each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.access import Request
from campaigns.forms.fields import Form, NumberField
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
    request: Request, campaign_id: UUID, number: int, kind: type[Any], fields: Sequence[Modifiers]
) -> HttpResponse:
    seat, entry, old = entry_to_correct(request, campaign_id, number, kind)
    at: OpenedFight[Any, Any] = OpenedFight(request, old.fight, system=seat.campaign.system)
    form, shown = Form(posted(request)), {}
    for throw in entry.dice:
        fighter = at.battle.fighters.get(throw["roller"])
        for field in fields if fighter else ():
            if purpose := next(filter(throw["purpose"].startswith, field.purposes), None):
                key, label = (
                    f"{field.name}_{fighter.id}",
                    f"{fighter.sheet.name}: {purpose_label(purpose)}",
                )
                was = getattr(old, field.name).get(fighter.id, 0)
                form.fields[key] = NumberField(label, -MAX_MODIFIER, MAX_MODIFIER, default=0)
                form.initial[key], shown[key] = was, (field.name, fighter.id)
    if not form.is_valid():
        intro = _("Add to or subtract from the rolls.")
        return dialog(
            request, form, _("Correct the roll"), _("Correct, with the same dice"), intro=intro
        )
    chosen: dict[str, dict[str, int]] = {field.name: {} for field in fields}
    for key, (name, combatant) in shown.items():
        if modifier := form.cleaned_data[key]:
            chosen[name][combatant] = modifier
    return act(request, seat, replace(old, **chosen), correcting=entry)
