"""The journal's page, undo, and free rolls."""

from dataclasses import asdict, replace
from typing import Any, TypeVar
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import Request, gm_seat_in, seat_in
from campaigns.actions import Action, action_type, stored_action
from campaigns.dice.free_rolls import FreeRoll
from campaigns.forms.campaign import FreeRollForm, UndoForm
from campaigns.forms.fields import Form
from campaigns.journal.filters import FilterForm
from campaigns.journal.notes import NoteForm, WriteNote
from campaigns.journal.reading import latest_entries, with_undo_checked
from campaigns.journal.undo import Redo, Undo, is_built_on
from campaigns.models import Entry, Seat
from campaigns.pages import Page, live_page
from campaigns.phrases import sentence
from campaigns.replies import ShowResult, act, dialog, message, posted, rejected
from rulebook.events import event

A = TypeVar("A", bound=Action)
PAGE_SIZE = 30


@live_page
def journal(request: Request, campaign_id: UUID) -> Page:
    seat = seat_in(request, campaign_id)
    form = FilterForm(request.GET, seat)
    entries = with_undo_checked(
        seat, latest_entries(seat, PAGE_SIZE + 1, form.where(), form.about())
    )
    older = entries[PAGE_SIZE - 1].number if len(entries) > PAGE_SIZE else None
    paged = form.cleaned_data.get("before")
    context = {"entries": entries[:PAGE_SIZE], "older": older, "paged": paged, "form": form}
    return Page(seat, "campaigns/journal.html", context | {"query": request.GET})


def write_note(request: Request, campaign_id: UUID) -> HttpResponse:
    seat, form = gm_seat_in(request, campaign_id), NoteForm(posted(request))
    if form.is_valid():
        return act(request, seat, WriteNote(**form.cleaned_data))
    return dialog(request, form, _("Write in the journal"), _("Save"))


@require_POST
def undo(request: Request, campaign_id: UUID) -> HttpResponse:
    return _take_back(request, campaign_id, Undo)


@require_POST
def redo(request: Request, campaign_id: UUID) -> HttpResponse:
    return _take_back(request, campaign_id, Redo)


def _take_back(request: Request, campaign_id: UUID, action: type[Undo | Redo]) -> HttpResponse:
    seat = seat_in(request, campaign_id)
    form = UndoForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    return act(request, seat, action(form.cleaned_data["entry"]))


def free_roll(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = seat_in(request, campaign_id)
    form = FreeRollForm(posted(request))
    if not seat.is_gm or seat.campaign.solo:
        del form.fields["secret"]
    if form.is_valid():
        return act(request, seat, FreeRoll(**form.cleaned_data), then=ShowResult(request, seat))
    return dialog(request, form, _("Roll dice"), _("Roll"))


@require_safe
def correct(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    """Redirects to the action's correction form, or says why it can no longer be corrected."""
    seat = gm_seat_in(request, campaign_id)
    entry = get_object_or_404(seat.campaign.entries, number=number)
    kind = action_type(entry.action)
    if not (kind and kind.corrected_at):
        raise Http404
    if entry.undone or is_built_on(seat, entry):
        reason = event("undo.already" if entry.undone else "undo.built_on")
        return message(request, _("Correct the roll"), sentence(reason))
    return redirect(kind.corrected_at, campaign_id, number)


def entry_to_correct(
    request: Request, campaign_id: UUID, number: int, kind: type[A]
) -> tuple[Seat, Entry, A]:
    """The GM's seat, the entry and its action, for a view that `corrected_at` names."""
    seat = gm_seat_in(request, campaign_id)
    entry = get_object_or_404(seat.campaign.entries, number=number)
    action = stored_action(entry)
    if not isinstance(action, kind):
        raise Http404
    return seat, entry, action


def correct_modifier(
    request: Request, campaign_id: UUID, number: int, kind: type[Any], form_type: type[Form]
) -> HttpResponse:
    """For an action whose `modifier` is all that can be put right, with the game's form for it."""
    seat, entry, old = entry_to_correct(request, campaign_id, number, kind)
    form = form_type(posted(request), initial={"modifier": old.modifier})
    if form.is_valid():
        return act(request, seat, replace(old, **form.cleaned_data), correcting=entry)
    return dialog(request, form, _("Correct the roll"), _("Correct, with the same dice"))


def correct_free_roll(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    seat, entry, old = entry_to_correct(request, campaign_id, number, FreeRoll)
    form = FreeRollForm(posted(request), initial=asdict(old))
    if form.is_valid():
        roller = old.roller or (entry.seat.name if entry.seat else "")
        action = FreeRoll(**form.cleaned_data, roller=roller)
        return act(request, seat, action, correcting=entry, then=ShowResult(request, seat))
    return dialog(request, form, _("Correct the roll"), _("Correct, with the same dice"))
