"""Picking one of the drawn faces as a character's portrait."""

from uuid import UUID

from django import forms
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import render

from campaigns.access import Request
from campaigns.replies import act, offer_undo, rejected
from sheets import faces
from sheets.access import editable_character
from sheets.lifecycle import SetPortrait
from sheets.models import Picture


class PageForm(forms.Form):
    page = forms.IntegerField(min_value=0, max_value=faces.COUNT)


class FaceForm(forms.Form):
    face = forms.IntegerField(min_value=0, max_value=faces.COUNT - 1)


def pick_face(request: Request, character_id: UUID) -> HttpResponse:
    seat, character = editable_character(request, character_id)
    if request.method != "POST":
        asked = PageForm(request.GET)
        page = asked.cleaned_data["page"] if asked.is_valid() else 0
        context = {"character": character, "faces": faces.offer(character.id, page), "page": page}
        return render(request, "sheets/faces_dialog.html", context)
    if "removing" in request.POST:
        return act(request, seat, SetPortrait(character.id, ""), then=offer_undo(request, seat))
    form = FaceForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    jpeg = faces.jpeg(form.cleaned_data["face"])
    with transaction.atomic():
        action = SetPortrait(character.id, Picture.keep(jpeg))
        # A picture of one's own may be hard to find again.
        then = offer_undo(request, seat) if character.portrait else None
        return act(request, seat, action, then=then)
