"""The page behind an invitation: join with a name, or come back to a seat."""

from uuid import UUID

from django import forms
from django.db.models import Q, QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import Request, ensure_person, my_seats, visitor
from campaigns.forms.campaign import JoinForm
from campaigns.games import GAMES
from campaigns.models import Campaign, Claim, Role, Seat
from campaigns.pages import go
from campaigns.replies import form_status, posted
from campaigns.seats.seating import claim_seat, join_campaign
from rulebook.text import folded, swedish_order


def _invited_to(token: str) -> Campaign:
    return get_object_or_404(Campaign, invitation=token, solo=False, deleted=False)


def _to_pick(campaign: Campaign) -> QuerySet[Seat]:
    """The seats that can be claimed. A GM's is among them only while empty, as after an import."""
    return campaign.seats.filter(Q(role=Role.PLAYER) | Q(person=None), removed=False)


def join(request: Request, token: str) -> HttpResponse:
    try:
        campaign = _invited_to(token)
    except Http404:
        return render(request, "campaigns/invitation_gone.html", status=404)
    if my_seats(request).filter(campaign=campaign).exists():
        return go(request, campaign.get_absolute_url())
    seats = sorted(_to_pick(campaign), key=lambda seat: swedish_order(seat.name))
    person = visitor(request)
    form = JoinForm(posted(request), initial={"name": person.name if person else ""})
    namesake = None
    if form.is_valid():
        name = form.cleaned_data["name"]
        # Names are not unique, but a known one is more often somebody on a new phone.
        namesake = next((seat for seat in seats if folded(seat.name) == folded(name)), None)
        if namesake is None or "somebody_else" in request.POST:
            join_campaign(ensure_person(request, name), campaign, name)
            return go(request, campaign.get_absolute_url())
    context = {"campaign": campaign, "game": GAMES[campaign.system], "token": token}
    context |= {"form": form, "seats": seats, "namesake": namesake}
    context["intro"] = GAMES[campaign.system].worlds.intro(campaign)
    # Without a cookie it is often somebody who has a seat: a scanner app has cookies of its own.
    context["seats_first"] = bool(seats) and person is None
    return render(request, "campaigns/join.html", context, status=form_status(request))


class ClaimForm(forms.Form):
    seat = forms.UUIDField()


@require_POST
def claim(request: Request, token: str) -> HttpResponse:
    campaign = _invited_to(token)
    form = ClaimForm(request.POST)
    seat_id: UUID | None = form.cleaned_data["seat"] if form.is_valid() else None
    seat = get_object_or_404(_to_pick(campaign), id=seat_id)
    if not my_seats(request).filter(campaign=campaign).exists():
        claim_seat(ensure_person(request), seat)
    return go(request, reverse("claim_status", args=[token]))


@require_safe
def claim_status(request: Request, token: str) -> HttpResponse:
    """Polled every second by whoever waits for a seat, as they have no event stream yet."""
    try:
        campaign = _invited_to(token)
    except Http404:
        return go(request, reverse("join", args=[token]))
    person = visitor(request)
    waiting = (
        Claim.objects.filter(person=person, seat__campaign=campaign).first() if person else None
    )
    if my_seats(request).filter(campaign=campaign).exists():
        return go(request, campaign.get_absolute_url())
    if request.htmx:
        return HttpResponse(status=204) if waiting else go(request, request.path)
    context = {"claim": waiting, "campaign": campaign, "token": token}
    return render(request, "campaigns/claim.html", context)
