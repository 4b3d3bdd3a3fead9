"""Saving the texts that are edited in place."""

from collections.abc import Callable
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from campaigns.access import Request, as_gm
from campaigns.paths import path_to
from campaigns.replies import act
from sheets.access import editable_character
from sheets.actions import Fill, WriteGmNotes
from sheets.in_place import InPlace, InPlaceForm, Text, in_place
from sheets.models import Character
from sheets.registry import SYSTEMS

_GM_NOTES = Text(_("GM's notes"), placeholder=_("Only the GM sees this"))


def gm_notes(character: Character) -> InPlace:
    url = path_to("edit_gm_notes", character.id)
    return InPlace(f"gm-notes-{character.id}", "gm_notes", url, _GM_NOTES, character.gm_notes)


def _saved(request: Request, field: InPlace, save: Callable[[str], HttpResponse]) -> HttpResponse:
    form = InPlaceForm(request.POST, field)
    if not form.is_valid():
        return render(request, "sheets/in_place.html", {"field": form.faulty()}, status=422)
    return save(form.cleaned_data[field.key])


@require_POST
def edit_text(request: Request, character_id: UUID) -> HttpResponse:
    seat, character = editable_character(request, character_id)
    fields = in_place(character, SYSTEMS[character.system].texts)
    field = next((field for key, field in fields.items() if key in request.POST), None)
    if field is None:
        raise Http404
    return _saved(
        request, field, lambda text: act(request, seat, Fill(character.id, {field.key: text}))
    )


@require_POST
def edit_gm_notes(request: Request, character_id: UUID) -> HttpResponse:
    seat, character = editable_character(request, character_id)
    as_gm(seat)
    field = gm_notes(character)
    return _saved(request, field, lambda text: act(request, seat, WriteGmNotes(character.id, text)))
