"""The journal's page, undo, and free rolls."""

from dataclasses import asdict
from typing import TypeVar
from uuid import UUID

from django.db.models import Q
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request, gm_seat_in, seat_in
from campaigns.actions import Action, stored_action
from campaigns.forms import FreeRollForm, UndoForm
from campaigns.free_rolls import FreeRoll
from campaigns.journal import latest
from campaigns.models import Entry, Seat
from campaigns.pages import Page, live_page
from campaigns.replies import ShowResult, act, dialog, posted, rejected
from campaigns.undo import Undo

A = TypeVar("A", bound=Action)
PAGE_SIZE = 30


@live_page
def journal(request: Request, campaign_id: UUID) -> Page:
    seat = seat_in(request, campaign_id)
    edits = "edits" in request.GET
    where = Q() if edits else Q(quiet=False)
    before = request.GET.get("before", "")
    if paged := before.isascii() and before.isdigit() and len(before) < 10:
        where &= Q(number__lt=int(before))
    entries = latest(seat, PAGE_SIZE + 1, where)
    older = entries[PAGE_SIZE - 1].number if len(entries) > PAGE_SIZE else None
    context = {"entries": entries[:PAGE_SIZE], "older": older, "paged": paged, "edits": edits}
    return Page(seat, "campaigns/journal.html", context)


@require_POST
def undo(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = seat_in(request, campaign_id)
    form = UndoForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    return act(request, seat, Undo(form.cleaned_data["entry"]))


def free_roll(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = seat_in(request, campaign_id)
    form = FreeRollForm(posted(request))
    if not seat.is_gm or seat.campaign.solo:
        del form.fields["secret"]
    if form.is_valid():
        return act(request, seat, FreeRoll(**form.cleaned_data), then=ShowResult(request, seat))
    return dialog(request, form, _("Roll dice"), _("Roll"))


def entry_to_correct(
    request: Request, campaign_id: UUID, number: int, kind: type[A]
) -> tuple[Seat, Entry, A]:
    """For the views that actions name in `corrected_at`."""
    seat = gm_seat_in(request, campaign_id)
    entry = get_object_or_404(seat.campaign.entries, number=number)
    action = stored_action(entry)
    if not isinstance(action, kind):
        raise Http404
    return seat, entry, action


def correct_free_roll(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    seat, entry, old = entry_to_correct(request, campaign_id, number, FreeRoll)
    form = FreeRollForm(posted(request), initial=asdict(old))
    if form.is_valid():
        roller = old.roller or (entry.seat.name if entry.seat else "")
        action = FreeRoll(**form.cleaned_data, roller=roller)
        return act(request, seat, action, correcting=entry, then=ShowResult(request, seat))
    return dialog(request, form, _("Correct the roll"), _("Correct, with the same dice"))
