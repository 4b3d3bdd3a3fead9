"""A world to a file, and from one by way of a preview."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaigns.access import Request
from campaigns.paths import path_to
from campaigns.replies import act, form_status
from rulebook.notation import said
from rulebook.pw.world_files import MAX_BYTES, read_world, write_world
from rulebook.schema import dump
from sheets.pw.game import GAME
from sheets.pw.views.access import gm_of
from sheets.pw.worlds.actions import AddWorld
from sheets.pw.worlds.display import sections
from sheets.pw.worlds.stored import offered
from sheets.pw.worlds.views import open_added
from sheets.pw.worlds.wording import span_words
from sheets.uploads import UploadForm, download


@require_safe
def export_world(request: Request, campaign_id: UUID, key: str) -> HttpResponse:
    world = offered(gm_of(request, campaign_id).campaign, key)
    return download(write_world(world.written), world.name, "toml", "application/toml")


def import_world(request: Request, campaign_id: UUID) -> HttpResponse:
    seat, language = gm_of(request, campaign_id), get_language()
    form = UploadForm(request, _("World file (TOML)"), read_world, MAX_BYTES, "")
    context = {"form": form, "campaign": seat.campaign, "game": GAME}
    if not form.is_valid():
        context["back"] = path_to("pw_worlds", campaign_id)
        return render(request, "sheets/pw/worlds/import.html", context, status=form_status(request))
    world = form.found
    if form.confirmed:
        action = AddWorld(dump(world), language, play="play" in request.POST)
        return act(request, seat, action, then=open_added(request, campaign_id))
    context |= {
        "world": {"name": said(world.name, language), "pitch": said(world.pitch, language)},
        "years": span_words(world.years),
        "sections": sections(world, gm=True),
    }
    return render(request, "sheets/pw/worlds/preview.html", context)
