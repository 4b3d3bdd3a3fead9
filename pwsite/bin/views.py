"""The bin's page, and putting a campaign in it or taking something out."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import (
    Request,
    at_a_table,
    gm_seat_in,
    my_seats,
    visitor,
)
from campaigns.replies import act, dialog, go_to
from pwsite.bin import contents
from rulebook.text import swedish_order
from sheets.models import in_order


@require_safe
def show_bin(request: Request) -> HttpResponse:
    seats = list(my_seats(request))
    campaigns = [seat.campaign for seat in contents.binned_campaigns(visitor(request))]
    context = {
        "campaigns": sorted(campaigns, key=lambda each: swedish_order(each.name)),
        "characters": in_order(contents.binned_characters(seats)),
        "fights": contents.binned_fights(seats).order_by("-created"),
    }
    return render(request, "pwsite/bin.html", context)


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
