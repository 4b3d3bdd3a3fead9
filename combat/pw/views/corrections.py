"""Correcting the rolls for initiative."""

from uuid import UUID

from django.http import HttpResponse

from campaigns.access import Request
from combat.pw.order_actions import RollInitiative
from combat.views.corrections import Modifiers, correct_each


def correct_initiative(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    fields = [Modifiers("modifiers", ("pw.initiative",))]
    return correct_each(request, campaign_id, number, RollInitiative, fields)
