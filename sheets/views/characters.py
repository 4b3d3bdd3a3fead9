"""A character's own address, and what can be done with a character as a whole."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.http import Http404, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request, as_gm, at_a_table, ensure_person, my_seats
from campaigns.models import Seat
from campaigns.pages import Page, go, live_page
from campaigns.replies import act, dialog, go_to, posted
from campaigns.seats.seating import found_campaign
from campaigns.views.campaigns import founded_by_this_tap
from rulebook.schema import NAME_LENGTH
from sheets import lifecycle
from sheets.access import editable_character
from sheets.forms import CopyForm, GiveForm, SendBackForm
from sheets.history import history
from sheets.in_place import in_place
from sheets.latest import sheet_log
from sheets.models import Character, Status
from sheets.preview import preview_of
from sheets.registry import SYSTEMS
from sheets.views.creating import open_made
from sheets.views.texts import gm_notes

# In a game that has them, these texts are shown with the gear.
GEAR_TEXTS = ("equipment", "money")


@live_page
def character(request: Request, character_id: UUID) -> Page | HttpResponse:
    seat, found = editable_character(request, character_id)
    system = SYSTEMS[found.system]
    if found.is_draft:
        return go(request, system.wizard_url(found))
    page = system.page(request, seat, found)
    return replace(page, context=sheet_context(seat, found) | page.context)


def sheet_context(seat: Seat, character: Character) -> dict[str, Any]:
    """What templates/sheets/sheet.html, which every game's sheet extends, needs."""
    system = SYSTEMS[character.system]
    reviewing = seat.is_gm and character.status != Status.APPROVED
    texts = in_place(character, system.texts)
    placed = ("name", system.byline, "notes", *GEAR_TEXTS)
    return {
        "character": character,
        "wizard_url": system.wizard_url(character),
        "texts": texts,
        "byline": texts.get(system.byline),
        "gear_texts": [texts[key] for key in GEAR_TEXTS if key in texts],
        "person_texts": [text for key, text in texts.items() if key not in placed],
        "gm_notes": gm_notes(character) if seat.is_gm and not seat.campaign.solo else None,
        "remarks": system.remarks(character.value, system.switches(seat.campaign))
        if reviewing
        else (),
        **sheet_log(seat, character),
    }


def finish(
    request: Request, seat: Seat, character: Character, *, introduce: bool = False
) -> HttpResponse:
    new = introduce and character.is_draft
    then = go_to(request, reverse("introduction" if new else "character", args=[character.id]))
    return act(request, seat, lifecycle.Finish(character.id), then=then, part="-finish")


@live_page
def introduction(request: Request, character_id: UUID) -> Page | HttpResponse:
    """Where the wizard ends: the character on one card, to hold up for the table."""
    seat, found = editable_character(request, character_id)
    if found.is_draft:
        return go(request, found.get_absolute_url())
    preview = preview_of(found, SYSTEMS[found.system].switches(seat.campaign))
    return Page(seat, "sheets/introduction.html", {"character": found, "preview": preview})


@require_POST
def finish_character(request: Request, character_id: UUID) -> HttpResponse:
    return finish(request, *editable_character(request, character_id))


@require_POST
def approve(request: Request, character_id: UUID) -> HttpResponse:
    seat, found = editable_character(request, character_id)
    return act(request, as_gm(seat), lifecycle.Review(found.id))


def send_back(request: Request, character_id: UUID) -> HttpResponse:
    seat, found = editable_character(request, character_id)
    as_gm(seat)
    form = SendBackForm(posted(request))
    if form.is_valid():
        return act(request, seat, lifecycle.Review(found.id, form.cleaned_data["comment"]))
    return dialog(request, form, found.title, _("Send back"))


def give(request: Request, character_id: UUID) -> HttpResponse:
    seat, found = editable_character(request, character_id)
    as_gm(seat)
    form = GiveForm(posted(request), found)
    if form.is_valid():
        return act(request, seat, lifecycle.Give(found.id, UUID(form.cleaned_data["seat"])))
    return dialog(request, form, found.title, _("Save"))


def copy(request: Request, character_id: UUID) -> HttpResponse:
    seat, found = editable_character(request, character_id)
    name = _("%(name)s (copy)") % {"name": found.title[: NAME_LENGTH - 12]}
    form = CopyForm(posted(request), initial={"name": name})
    if not form.is_valid():
        return dialog(request, form, _("Copy %(name)s") % {"name": found.title}, _("Make a copy"))
    owner = None if found.seat.removed else found.seat_id
    if seat.campaign.solo:
        # A character made alone has a campaign to itself.
        home = (ensure_person(request), found.system, "", seat.campaign.switches)
        seat, owner = founded_by_this_tap(request) or found_campaign(*home), None
    action = lifecycle.Import(found.data | form.cleaned_data, found.portrait, owner, found.is_draft)
    return act(request, seat, action, then=open_made(request, seat))


@require_POST
def retire(request: Request, character_id: UUID) -> HttpResponse:
    seat, found = editable_character(request, character_id)
    action = lifecycle.SetRetired(found.id, retired="back" not in request.POST)
    here = request.htmx.current_url_abs_path == reverse("front")
    return act(request, seat, action, then=go_to(request, reverse("front")) if here else None)


@live_page
def character_history(request: Request, character_id: UUID) -> Page:
    seat, found = editable_character(request, character_id)
    asked = request.GET.get("page", "")
    page = int(asked) if asked.isascii() and asked.isdigit() and len(asked) < 6 else 0
    lines, more = history(
        found, list(my_seats(request).filter(campaign__system=found.system)), page
    )
    context = {"character": found, "lines": lines, "page": page, "more": more}
    return Page(seat, "sheets/history.html", context)


def delete(request: Request, character_id: UUID) -> HttpResponse:
    seat, found = editable_character(request, character_id)
    if request.method == "POST":
        # The campaign of a character made alone has no page without it.
        then = go_to(request, reverse("front")) if seat.campaign.solo else None
        return act(request, seat, lifecycle.SetDeleted(found.id, deleted=True), then=then)
    intro = _("It can be brought back later, from the list of deleted characters.")
    return dialog(
        request, None, _("Delete %(name)s") % {"name": found.title}, _("Delete"), intro=intro
    )


@require_POST
def restore(request: Request, character_id: UUID) -> HttpResponse:
    seat, found = editable_character(request, character_id, deleted=True)
    then = go_to(request, found.get_absolute_url())
    return act(request, seat, lifecycle.SetDeleted(found.id, deleted=False), then=then)


def take_out(request: Request, character_id: UUID) -> HttpResponse:
    seat, found = editable_character(request, character_id)
    if found.seat_id != at_a_table(seat).id:
        raise Http404
    if request.method == "POST":
        then = go_to(request, found.get_absolute_url())
        return act(request, seat, lifecycle.TakeOut(found.id), then=then)
    intro = _("The character becomes yours alone, and can be brought along to any campaign.")
    return dialog(request, None, _("Take out of the campaign"), _("Take out"), intro=intro)
