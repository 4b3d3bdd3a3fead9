"""A character's portrait: showing it, and changing it."""

from uuid import UUID

from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaigns.access import Request, seat_in
from campaigns.games import GAMES
from campaigns.replies import act, form_status, go_to
from sheets.access import editable_character, may_edit
from sheets.lifecycle import SetPortrait
from sheets.models import Character, Picture
from sheets.uploads import PICTURE_TYPES, UploadForm


@require_safe
def portrait(request: Request, character_id: UUID) -> HttpResponse:
    """The whole table sees the party. A draft, or one in the bin, is its owner's and the GM's."""
    character = get_object_or_404(Character.objects.defer("data"), id=character_id)
    seat = seat_in(request, character.campaign_id)
    private = character.is_draft or character.deleted
    if (private and not may_edit(seat, character)) or not (jpeg := character.portrait_jpeg()):
        raise Http404
    if "small" in request.GET:
        from rulebook.portraits import thumbnail  # Pillow is slow to import.

        jpeg = thumbnail(jpeg)
    return HttpResponse(jpeg, "image/jpeg", headers={"Cache-Control": "private, max-age=86400"})


def change_portrait(request: Request, character_id: UUID) -> HttpResponse:
    from rulebook.portraits import MAX_BYTES, as_portrait  # Pillow is slow to import.

    seat, character = editable_character(request, character_id)
    form = UploadForm(request, _("Photo or drawing"), as_portrait, MAX_BYTES, PICTURE_TYPES)
    removing = "removing" in request.POST
    if removing or form.is_valid():
        with transaction.atomic():
            action = SetPortrait(character.id, "" if removing else Picture.keep(form.found))
            return act(request, seat, action, then=go_to(request, character.get_absolute_url()))
    context = {"form": form, "character": character, "game": GAMES[character.system]}
    context["back"] = character.get_absolute_url()
    return render(request, "sheets/portrait.html", context, status=form_status(request))
