"""Character files on the pages: export, and import with a preview."""

from functools import partial
from typing import Any
from uuid import UUID

from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaigns.access import Request, at_a_table, ensure_person, seat_in
from campaigns.games import GAMES
from campaigns.models import Seat
from campaigns.phrases import sentence
from campaigns.replies import act, form_status
from campaigns.seats.seating import found_campaign
from campaigns.views.campaigns import founded_by_this_tap
from rulebook.files import MAX_BYTES, CharacterFile, read_character
from rulebook.schema import Malformed, dump
from sheets.access import editable_character
from sheets.contents import contents
from sheets.forms import seat_choices
from sheets.house.files import character_file, switches_of, with_states
from sheets.lifecycle import Import, lacking
from sheets.models import Character, Picture
from sheets.registry import SYSTEMS
from sheets.uploads import UploadForm, download
from sheets.views.creating import open_made

_UNKNOWN_SHOWN = 40


@require_safe
def export_character(request: Request, character_id: UUID) -> HttpResponse:
    seat, character = editable_character(request, character_id)
    content = character_file(character, seat.campaign)
    return download(content, character.title, "json", "application/json")


def import_character(request: Request, campaign_id: UUID | None = None) -> HttpResponse:
    seat = at_a_table(seat_in(request, campaign_id)) if campaign_id else None
    form = UploadForm(request, _("Character file"), partial(_read, seat), MAX_BYTES, "")
    context: dict[str, Any] = {
        "form": form,
        "game": seat and GAMES[seat.campaign.system],
        "back": seat.campaign.get_absolute_url() if seat else reverse("front"),
    }
    if not form.is_valid():
        return render(request, "sheets/import.html", context, status=form_status(request))
    if form.confirmed:
        return _import(request, seat, form.found)
    return render(request, "sheets/import_preview.html", context | _preview(seat, form.found))


def _read(seat: Seat | None, content: bytes) -> CharacterFile:
    file = with_states(read_character(content, Character.types))
    if seat and file.system != seat.campaign.system:
        problem = _("This character is for %(its)s, and the campaign plays %(ours)s.")
        raise Malformed(
            "", problem, its=GAMES[file.system].name, ours=GAMES[seat.campaign.system].name
        )
    return file


def _preview(seat: Seat | None, file: CharacterFile) -> dict[str, Any]:
    system = SYSTEMS[file.system]
    missing = lacking(system, file.sheet)
    return {
        "game": system.game,
        "name": file.sheet.name,
        "summary": None if missing else system.summary(file.sheet),
        "missing": ", ".join(missing),
        "contents": contents(dump(file.sheet), dump(system.sheet()), system.words),
        "has_portrait": bool(file.portrait),
        "unknown": file.unknown_keys[:_UNKNOWN_SHOWN],
        "more_unknown": len(file.unknown_keys) > _UNKNOWN_SHOWN,
        "doubts": [sentence(doubt) for doubt in system.doubts(file.sheet)],
        "seats": seat_choices(seat.campaign) if seat and seat.is_gm else (),
        "own_seat": str(seat.id) if seat else "",
    }


def _import(request: Request, seat: Seat | None, file: CharacterFile) -> HttpResponse:
    with transaction.atomic():
        seat = seat or founded_by_this_tap(request)
        seat = seat or found_campaign(
            ensure_person(request), file.system, "", dump(switches_of(file))
        )
        owner = request.POST.get("seat", "")
        known = owner in dict(seat_choices(seat.campaign))
        action = Import(
            dump(file.sheet), Picture.keep(file.portrait), UUID(owner) if known else None
        )
        return act(request, seat, action, then=open_made(request, seat))
