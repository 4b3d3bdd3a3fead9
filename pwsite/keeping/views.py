"""The pages for campaign files, the bin and deleting an account."""

from uuid import UUID

from django.contrib.auth import logout
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import (
    Request,
    at_a_table,
    ensure_person,
    gm_seat_in,
    my_seats,
    seat_in,
    visitor,
)
from campaigns.faults import worded
from campaigns.fields import Form, TickField
from campaigns.founding import ask_for_gm_code
from campaigns.pages import go
from campaigns.replies import act, dialog, form_status, go_to, posted, tap_token
from pwsite.keeping import bin as binned
from pwsite.keeping import campaign_files, exporting, importing, leaving
from rulebook.schema import Malformed
from rulebook.text import swedish_order
from sheets.models import in_order
from sheets.uploads import UploadForm, download, file_name


@require_safe
def export_campaign(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = at_a_table(seat_in(request, campaign_id))
    title = f"{file_name(seat.campaign.name)[:48]} {timezone.localdate()}"
    return download(exporting.export_campaign(seat), title, "zip", "application/zip")


def import_campaign(request: Request) -> HttpResponse:
    reader, limit = campaign_files.CampaignFile, campaign_files.MAX_BYTES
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
    return render(request, "keeping/import_campaign.html", context, status=form_status(request))


@require_safe
def show_bin(request: Request) -> HttpResponse:
    seats = list(my_seats(request))
    campaigns = [seat.campaign for seat in binned.binned_campaigns(visitor(request))]
    context = {
        "campaigns": sorted(campaigns, key=lambda each: swedish_order(each.name)),
        "characters": in_order(binned.binned_characters(seats)),
        "fights": binned.binned_fights(seats).order_by("-created"),
    }
    return render(request, "keeping/bin.html", context)


def delete_campaign(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = at_a_table(gm_seat_in(request, campaign_id))
    if request.method == "POST":
        return act(request, seat, binned.BinCampaign(True), then=go_to(request, reverse("bin")))
    intro = _(
        "It goes to the bin with everything in it, and the players can no longer open it or "
        "their characters in it. You can bring it back whole at any time."
    )
    title = _("Delete %(name)s") % {"name": seat.campaign.name}
    return dialog(request, None, title, _("Delete"), intro=intro)


@require_POST
def restore_campaign(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = get_object_or_404(binned.binned_campaigns(visitor(request)), campaign=campaign_id)
    then = go_to(request, seat.campaign.get_absolute_url())
    return act(request, seat, binned.BinCampaign(False), then=then)


@require_POST
def restore_fight(request: Request, fight_id: UUID) -> HttpResponse:
    fight = get_object_or_404(binned.binned_fights(list(my_seats(request))), id=fight_id)
    then = go_to(request, reverse("fights", args=[fight.campaign_id]))
    seat = gm_seat_in(request, fight.campaign_id)
    return act(request, seat, binned.RestoreFight(fight.id), then=then)


class FarewellForm(Form):
    sure = TickField(gettext_lazy("I understand that this cannot be undone"))

    def clean_sure(self) -> bool:
        if not self.cleaned_data["sure"]:
            self.add_error("sure", _("Tick this to delete the account."))
        return True


def delete_account(request: Request) -> HttpResponse:
    person = visitor(request)
    if person is None:
        return go(request, reverse("front"))
    form = FarewellForm(posted(request))
    if form.is_valid():
        leaving.delete_account(person)
        logout(request)
        return render(request, "keeping/account_gone.html")
    context = {"form": form, "farewell": leaving.farewell_of(person)}
    return render(request, "keeping/delete_account.html", context, status=form_status(request))
