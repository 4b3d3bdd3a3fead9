"""A card's picture, and the card as a printed handout."""

from uuid import UUID

from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.cache import get_conditional_response
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaigns.access import Request
from campaigns.phrases import sentence
from campaigns.replies import act, form_status, go_to
from cards import pictures
from cards.access import editable_card, visible_card
from cards.actions import SetPicture
from cards.handouts import handout_pdf
from cards.shelf import on_screen
from combat.models import Screen
from rulebook.events import Refusal
from sheets.uploads import PICTURE_TYPES, UploadForm, file_name


def _jpeg(request: Request, digest: str) -> HttpResponse:
    """A browser asks again each time, so a card that is hidden again takes its picture along."""
    etag = f'"{digest}"'
    if digest and (unchanged := get_conditional_response(request, etag=etag)):
        return unchanged
    if not (jpeg := pictures.jpeg_of(digest)):
        raise Http404
    return HttpResponse(jpeg, "image/jpeg", headers={"ETag": etag})


@require_safe
def picture(request: Request, card_id: UUID) -> HttpResponse:
    return _jpeg(request, visible_card(request, card_id)[1].picture)


@require_safe
def portrait(request: Request, card_id: UUID) -> HttpResponse:
    return _jpeg(request, visible_card(request, card_id)[1].portrait)


@require_safe
def screen_picture(request: Request, token: str) -> HttpResponse:
    screens = Screen.objects.select_related("campaign")
    card = on_screen(get_object_or_404(screens, token=token, campaign__deleted=False).campaign)
    return _jpeg(request, card.picture if card else "")


def change_picture(request: Request, card_id: UUID) -> HttpResponse:
    from rulebook.portraits import MAX_BYTES  # Pillow is slow to import.

    seat, card = editable_card(request, card_id)
    form = UploadForm(request, _("Picture"), pictures.converted, MAX_BYTES, PICTURE_TYPES)
    removing, back = "removing" in request.POST, card.get_absolute_url()
    if removing or form.is_valid():
        try:
            with transaction.atomic():
                digests = () if removing else pictures.keep(seat.campaign, *form.found)
                return act(request, seat, SetPicture(card.id, *digests), then=go_to(request, back))
        except Refusal as refusal:
            form.add_error("file", sentence(refusal.reason))
    context = {"form": form, "card": card, "back": back}
    return render(request, "cards/picture.html", context, status=form_status(request))


@require_safe
def handout(request: Request, card_id: UUID) -> HttpResponse:
    _seat, card = visible_card(request, card_id)
    disposition = content_disposition_header(False, f"{file_name(card.title)}.pdf") or "inline"
    headers = {"Content-Disposition": disposition}
    return HttpResponse(handout_pdf(card), "application/pdf", headers=headers)
