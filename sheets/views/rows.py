"""The dialog of one row in a list on any game's sheet. The game's `RowList` gives the form."""

from typing import Any
from uuid import UUID

from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access import Request
from campaigns.forms.editing import STARTED
from campaigns.phrases import sentence
from campaigns.replies import act, dialog, offer_undo, posted, refuse
from rulebook.events import event
from rulebook.schema import dump
from sheets.opened import open_sheet
from sheets.registry import SYSTEMS
from sheets.row_actions import AddRow, ChangeRow, RemoveRow
from sheets.rows import RowList


def row_list(game: str, shelf: str) -> RowList[Any]:
    if shelf not in SYSTEMS[game].row_lists:
        raise Http404
    return SYSTEMS[game].row_lists[shelf]


def add_row(request: Request, character_id: UUID, shelf: str, game: str) -> HttpResponse:
    """One from the game's tables with a tap, or one's own from the form. `?q=` is its name."""
    at, rows = open_sheet(request, character_id, game), row_list(game, shelf)
    listed, picked = rows.listed(), request.POST.get("listed")
    if row := next((offer.row for offer in listed if offer.row["name"] == picked), None):
        return act(request, at.seat, AddRow(character_id, shelf, row))
    suggested = {"name": request.GET["q"]} if request.method == "GET" and "q" in request.GET else {}
    form = rows.form(posted(request), at, suggested)
    if form.is_valid():
        return act(request, at.seat, AddRow(character_id, shelf, rows.written(form)))
    return dialog(request, form, rows.new_title, _("Add"), rows.template, listed=listed)


def change_row(
    request: Request, character_id: UUID, shelf: str, index: int, game: str
) -> HttpResponse:
    """`was` is the name that the page showed at `index`, as the list may have changed since."""
    at, rows = open_sheet(request, character_id, game), row_list(game, shelf)
    held = getattr(at.sheet, shelf)
    if index >= len(held) or held[index].name != request.POST.get("was"):
        moved = (place for place, row in enumerate(held) if row.name == request.POST.get("was"))
        index = next(moved, index) if STARTED in request.POST else index
    if index >= len(held):
        if "was" in request.POST:
            return refuse(request, at.seat, sentence(event("stale")))
        raise Http404
    was = request.POST.get("was", held[index].name)
    if "removing" in request.POST:
        then = offer_undo(request, at.seat, _("Removed: %(name)s") % {"name": was})
        return act(request, at.seat, RemoveRow(character_id, shelf, index, was), then=then)
    form = rows.form(posted(request), at, dump(held[index]))
    if form.is_valid():
        return act(request, at.seat, ChangeRow(character_id, shelf, index, was, rows.written(form)))
    return dialog(request, form, was, _("Save"), rows.template, was=was)
