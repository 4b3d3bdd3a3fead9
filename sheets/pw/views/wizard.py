"""The wizard's preview of the sheet, and its ideas."""

from random import SystemRandom
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from campaigns.access import Request
from rulebook.pw import ideas
from sheets.preview import preview_of
from sheets.pw.texts import TEXTS
from sheets.pw.views.access import opened
from sheets.pw.worlds.stored import world_of


@require_safe
def preview(request: Request, character_id: UUID) -> HttpResponse:
    at = opened(request, character_id)
    context = {"character": at.character, "preview": preview_of(at.character, at.switches)}
    return render(request, "sheets/pw/preview_dialog.html", context)


@require_safe
def idea(request: Request, character_id: UUID, topic: str) -> HttpResponse:
    at = opened(request, character_id)
    if topic not in ideas.TOPICS:
        raise Http404
    text = ideas.idea_from(world_of(at.seat.campaign), topic, get_language(), SystemRandom())
    rows = range(at.switches.figures.skills)
    free = next((row for row in rows if not request.GET.get(f"skill_{row}")), rows[-1])
    field = {"skill": f"skill_{free}"}.get(topic, topic)
    context = {"idea": text, "field": field, "topic": topic, "character": at.character}
    # A long text is added to, but a single line has room for only one.
    if not (field in TEXTS and TEXTS[field].multiline):
        context["replaced"] = request.GET.get(field, "").strip()
    return render(request, "sheets/pw/wizard.html#idea", context)
