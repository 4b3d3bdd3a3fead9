"""Reaching the cards from a fight's page."""

from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaigns.access import Request, as_gm
from campaigns.replies import act, dialog, message, posted
from cards.forms import PickCardForm
from cards.people import opponents
from cards.shelf import headlines_for
from cards.showing import Pin
from combat.registry import SYSTEMS
from combat.roster import fight_for


@require_safe
def pick_person(request: Request, fight_id: UUID) -> HttpResponse:
    seat, fight = fight_for(request, fight_id)
    describe = SYSTEMS[fight.system].describe
    people = [(person, describe(person.sheet)) for person in opponents(as_gm(seat).campaign)]
    context = {"people": people, "fight": fight}
    return dialog(request, None, _("Person from a card"), "", "cards/pick_person.html", **context)


def pick_card(request: Request, fight_id: UUID) -> HttpResponse:
    seat, fight = fight_for(request, fight_id)
    cards, title = headlines_for(as_gm(seat)), _("Pin a card")
    if not cards:
        return message(request, title, _("There are no cards yet. Write one under Cards."))
    form = PickCardForm(posted(request), cards)
    if form.is_valid():
        return act(request, seat, Pin(form.cleaned_data["card"], fight=fight.id))
    return dialog(request, form, title, _("Pin it to the fight"))
