"""The GM's invitation page, and changes to seats."""

from uuid import UUID

from django.conf import settings
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request, at_a_table, gm_seat_in, seat_in
from campaigns.forms.campaign import PaperSeatForm, SeatForm
from campaigns.live.hub import hub
from campaigns.models import Role, Seat
from campaigns.pages import Page, go, live_page
from campaigns.replies import act, dialog, posted
from campaigns.seats import seating
from campaigns.seats.addresses import far_origin, own_origin, qr_svg, reachable_origins
from campaigns.snapshots import rows_of
from rulebook.text import swedish_order


def seats_at(viewer: Seat) -> list[tuple[Seat, bool]]:
    """Everybody at the table, the GM first, and whether they have a page open."""
    connected = hub.connected(viewer.campaign_id) | {viewer.id}
    seats = rows_of(viewer.campaign, Seat, removed=False)
    ordered = sorted(seats, key=lambda seat: (not seat.is_gm, swedish_order(seat.name)))
    return [(seat, seat.id in connected) for seat in ordered]


@live_page
def invite(request: Request, campaign_id: UUID) -> Page:
    seat = at_a_table(gm_seat_in(request, campaign_id))
    path = reverse("join", args=[seat.campaign.invitation])
    origins = reachable_origins(request)
    links = [(each + path, qr_svg(each + path, _("QR code of the invitation"))) for each in origins]
    # With two ways in, each is for somebody, and the page says for whom.
    far = links.pop(origins.index(far_origin())) if far_origin() and len(links) > 1 else None
    context = {
        "links": links,
        "far": far,
        "far_first": far and origins[0] == far_origin(),
        "local_url": own_origin(request) + path,
        "lan": settings.LAN,
        "public_url": settings.PUBLIC_URL,
        "seats": seats_at(seat),
    }
    return Page(seat, "campaigns/invite.html", context)


@require_POST
def replace_invitation(request: Request, campaign_id: UUID) -> HttpResponse:
    return act(request, at_a_table(gm_seat_in(request, campaign_id)), seating.ReplaceInvitation())


def add_seat(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = at_a_table(gm_seat_in(request, campaign_id))
    form = PaperSeatForm(posted(request))
    if form.is_valid():
        return act(request, seat, seating.AddPaperSeat(form.cleaned_data["name"]))
    intro = _("You keep their sheet. Later they can pick this seat on the invitation page.")
    return dialog(request, form, _("A player with paper"), _("Add"), intro=intro)


def _seat_to_change(request: Request, campaign_id: UUID, seat_id: UUID) -> tuple[Seat, Seat]:
    viewer = at_a_table(seat_in(request, campaign_id))
    if not viewer.is_gm and viewer.id != seat_id:
        raise Http404
    return viewer, get_object_or_404(viewer.campaign.seats, id=seat_id, removed=False)


def change_seat(request: Request, campaign_id: UUID, seat_id: UUID) -> HttpResponse:
    viewer, seat = _seat_to_change(request, campaign_id, seat_id)
    form = SeatForm(posted(request), initial={"name": seat.name, "role": seat.role})
    if not (viewer.is_gm and seat.person_id):
        del form.fields["role"]
    if form.is_valid():
        role = Role(form.cleaned_data.get("role", seat.role))
        return act(request, viewer, seating.ChangeSeat(seat.id, form.cleaned_data["name"], role))
    return dialog(request, form, seat.name, _("Save"))


def remove_seat(request: Request, campaign_id: UUID, seat_id: UUID) -> HttpResponse:
    viewer, seat = _seat_to_change(request, campaign_id, seat_id)
    leaving = viewer.id == seat.id
    if request.method == "POST":
        then = (lambda entry: go(request, reverse("front"))) if leaving else None
        return act(request, viewer, seating.RemoveSeat(seat.id), then=then)
    if leaving:
        intro = _(
            "Your characters stay with the GM, unless you first take them out on their sheets."
        )
        return dialog(request, None, _("Leave the campaign"), _("Leave"), intro=intro)
    intro = _("Their characters stay with you. Replace the invitation too if they must stay out.")
    title = _("Remove %(name)s from the table") % {"name": seat.name}
    return dialog(request, None, title, _("Remove"), intro=intro)


@require_POST
def answer_claim(request: Request, campaign_id: UUID, claim_id: UUID) -> HttpResponse:
    seat = gm_seat_in(request, campaign_id)
    return act(request, seat, seating.AnswerClaim(claim_id, granted="grant" in request.POST))
