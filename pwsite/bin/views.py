"""The bin's page, and putting a campaign in it or taking something out."""

from uuid import UUID

from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import (
    Request,
    at_a_table,
    gm_seat_in,
    my_seats,
    seat_in,
    visitor,
)
from campaigns.pages import go
from campaigns.replies import act, dialog, go_to
from campaigns.writing import locked
from pwsite.bin import contents, erasing


def _bin(request: Request) -> contents.Bin:
    return contents.bin_of(visitor(request), list(my_seats(request)))


@require_safe
def show_bin(request: Request) -> HttpResponse:
    return render(request, "pwsite/bin.html", {"bin": _bin(request)})


def empty_bin(request: Request) -> HttpResponse:
    """It asks first, and again if the bin has come to hold something else meanwhile."""
    person = visitor(request)
    if person is None:
        raise Http404
    with transaction.atomic():
        seats = [locked(seat) for seat in my_seats(request).order_by("campaign")]
        held = contents.bin_of(person, seats)
        if not held.rows:
            return go(request, reverse("bin"))
        if request.POST.get("seen") == held.fingerprint:
            erasing.empty(held, person, seats)
            return go(request, reverse("bin"))
    title = _("Empty the bin")
    return dialog(request, None, title, _("Delete for good"), "pwsite/empty_bin.html", bin=held)


def delete_campaign(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = at_a_table(gm_seat_in(request, campaign_id))
    if request.method == "POST":
        return act(request, seat, contents.BinCampaign(True), then=go_to(request, reverse("bin")))
    intro = _(
        "It goes to the bin with everything in it, and the players can no longer open it or "
        "their characters in it. You can bring it back whole at any time."
    )
    title = _("Delete %(name)s") % {"name": seat.campaign.name}
    return dialog(request, None, title, _("Delete"), intro=intro)


@require_POST
def restore_campaign(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = get_object_or_404(contents.binned_campaigns(visitor(request)), campaign=campaign_id)
    then = go_to(request, seat.campaign.get_absolute_url())
    return act(request, seat, contents.BinCampaign(False), then=then)


@require_POST
def restore_fight(request: Request, fight_id: UUID) -> HttpResponse:
    fight = get_object_or_404(contents.binned_fights(list(my_seats(request))), id=fight_id)
    then = go_to(request, reverse("fights", args=[fight.campaign_id]))
    seat = gm_seat_in(request, fight.campaign_id)
    return act(request, seat, contents.RestoreFight(fight.id), then=then)


@require_POST
def restore(request: Request, document_id: UUID) -> HttpResponse:
    """For any kind of document that has a `bin_heading`."""
    seats = list(my_seats(request))
    for model in contents.binned_kinds():
        if row := contents.binned(model, seats).filter(id=document_id).first():
            action = contents.Restore(model._meta.label_lower, row.id)
            seat = seat_in(request, row.campaign_id)
            return act(request, seat, action, then=go_to(request, row.get_absolute_url()))
    raise Http404
