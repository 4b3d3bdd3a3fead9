"""The GM's buttons for showing, hiding and pinning a card."""

from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request
from campaigns.replies import act, dialog, offer_undo, posted, rejected
from cards.access import gm_card
from cards.forms import HideForm, PinForm, ShowForm
from cards.showing import Hide, Pin, TakeOffScreen
from cards.views.people import open_fights
from cards.views.reading import back_to_the_card


def show_card(request: Request, card_id: UUID) -> HttpResponse:
    seat, card = gm_card(request, card_id)
    form = ShowForm(posted(request), seat, card)
    if form.is_valid():
        then = back_to_the_card(request, card, offer_undo(request, seat))
        return act(request, seat, form.action(), then=then)
    title = _("Show %(title)s") % {"title": card.title}
    return dialog(request, form, title, _("Show"), "cards/show.html")


@require_POST
def hide_card(request: Request, card_id: UUID) -> HttpResponse:
    (seat, card), form = gm_card(request, card_id), HideForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    action = Hide(card.id, form.cleaned_data["seat"])
    return act(request, seat, action, then=offer_undo(request, seat))


@require_POST
def take_off_screen(request: Request, card_id: UUID) -> HttpResponse:
    seat, card = gm_card(request, card_id)
    return act(request, seat, TakeOffScreen(card.id))


def pin_card(request: Request, card_id: UUID) -> HttpResponse:
    """Its dialog lists the fights that the card can be pinned to."""
    seat, card = gm_card(request, card_id)
    form = PinForm(posted(request))
    if form.is_valid():
        return act(request, seat, Pin(card.id, **form.cleaned_data))
    if form.is_bound:
        return rejected(request, form)
    context = {"card": card, "fights": open_fights(seat.campaign), "campaign": seat.campaign}
    return dialog(request, None, _("Pin to a fight"), "", "cards/pin.html", **context)
