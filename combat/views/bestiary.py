"""The bestiary's page, and picking from it in a fight."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from campaigns.access import Request, as_gm, at_a_table, gm_seat_in
from campaigns.forms.fields import ChipsField, Form, LineField, TickField
from campaigns.models import Campaign
from campaigns.pages import Page, live_page
from campaigns.replies import act, dialog, offer_undo, posted
from combat.bestiary import AddBeasts, RemoveBeast, SaveBeast, bestiary_of, has_more, listed_as
from combat.registry import SYSTEMS
from combat.roster import fight_for
from rulebook.schema import dump

COUNTS = (1, 2, 3, 4, 5, 6, 8, 10, 12)


class PickForm(Form):
    count = ChipsField(
        gettext_lazy("How many"), [(count, str(count)) for count in COUNTS], initial=1
    )
    hidden = TickField(gettext_lazy("Hidden from the players"))
    beast = LineField()


def _offered(request: Request, campaign: Campaign) -> dict[str, object]:
    """With `?all`, the foes of other worlds too."""
    everything = "all" in request.GET
    beasts = bestiary_of(campaign, everything=everything)
    return {"beasts": beasts, "has_more": not everything and has_more(campaign)}


@live_page
def bestiary(request: Request, campaign_id: UUID) -> Page:
    seat = at_a_table(gm_seat_in(request, campaign_id))
    return Page(seat, "combat/bestiary.html", _offered(request, seat.campaign))


def write_beast(request: Request, campaign_id: UUID) -> HttpResponse:
    """`?beast=` names the one to change. One of the starter set is copied instead."""
    seat = at_a_table(gm_seat_in(request, campaign_id))
    old = listed_as(seat.campaign, request.GET["beast"]) if "beast" in request.GET else None
    system = SYSTEMS[seat.campaign.system]
    form = system.beast_form(posted(request), seat.campaign, old.beast if old else None)
    if form.is_valid():
        replacing = UUID(old.key) if old and not old.starter else None
        return act(request, seat, SaveBeast(dump(form.beast()), replacing))
    title = old.beast.name if old else _("A foe of your own")
    submit = _("Save as your own") if old and old.starter else _("Save")
    return dialog(request, form, title, submit, form.template)


@require_POST
def remove_beast(request: Request, campaign_id: UUID, beast_id: UUID) -> HttpResponse:
    seat = gm_seat_in(request, campaign_id)
    return act(request, seat, RemoveBeast(beast_id), then=offer_undo(request, seat))


def pick_beast(request: Request, fight_id: UUID) -> HttpResponse:
    seat, _fight = fight_for(request, fight_id)
    campaign, form = as_gm(seat).campaign, PickForm(posted(request))
    if form.is_valid():
        given = form.cleaned_data
        beast = dump(listed_as(campaign, given["beast"]).beast)
        return act(request, seat, AddBeasts(fight_id, beast, int(given["count"]), given["hidden"]))
    context = _offered(request, campaign) | {"campaign": campaign}
    if "all" in request.GET:
        return render(request, "combat/pick_beast.html#beasts", context)
    return dialog(request, form, _("Bestiary"), "", "combat/pick_beast.html", **context)
