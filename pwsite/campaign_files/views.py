"""Downloading and uploading a campaign file."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaigns.access import (
    Request,
    at_a_table,
    ensure_person,
    seat_in,
)
from campaigns.accounts.gm_code import ask_for_gm_code
from campaigns.forms.faults import worded
from campaigns.pages import go
from campaigns.replies import form_status, tap_token
from pwsite.campaign_files import exporting, importing, limits, reading
from rulebook.schema import Malformed
from sheets.uploads import UploadForm, download, file_name


@require_safe
def export_campaign(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = at_a_table(seat_in(request, campaign_id))
    title = f"{file_name(seat.campaign.name)[:48]} {timezone.localdate()}"
    try:
        content = exporting.export_campaign(seat)
    except Malformed as fault:
        context = {"campaign": seat.campaign, "reason": worded(fault)}
        return render(request, "pwsite/export_too_large.html", context, status=409)
    return download(content, title, "zip", "application/zip")


def import_campaign(request: Request) -> HttpResponse:
    reader, limit = reading.CampaignFile, limits.MAX_BYTES
    form = UploadForm(request, _("Campaign file"), reader, limit, ".zip,application/zip")
    ask_for_gm_code(request, form)
    if form.is_valid():
        person = ensure_person(request)
        try:
            seat = importing.import_campaign(form.found, person, tap_token(request))
            return go(request, reverse("invite", args=[seat.campaign_id]))
        except Malformed as fault:
            form.add_error("file", worded(fault))
    context = {"form": form, "back": reverse("front")}
    return render(request, "pwsite/import_campaign.html", context, status=form_status(request))
