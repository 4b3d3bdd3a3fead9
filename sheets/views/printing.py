"""The rollformulär as a PDF: one character's, the whole party's, or a blank one."""

from uuid import UUID

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaigns.access import gm_seat_in, my_seats
from campaigns.models import Campaign
from sheets.access import editable_character
from sheets.house.stored import sheet_for_players
from sheets.models import Character, in_order, party_of
from sheets.printing import Printout, pdf
from sheets.registry import SYSTEMS
from sheets.uploads import file_name


@require_safe
def character_pdf(request: HttpRequest, character_id: UUID) -> HttpResponse:
    seat, character = editable_character(request, character_id)
    return _shown([_printout(request, seat.campaign, character)], character.title)


@require_safe
def party_pdf(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    campaign = gm_seat_in(request, campaign_id).campaign
    party = in_order(party_of(campaign))
    if not party:
        return render(request, "sheets/nobody_to_print.html", {"campaign": campaign})
    return _shown([_printout(request, campaign, character) for character in party], campaign.name)


@require_safe
def blank_pdf(request: HttpRequest, system: str) -> HttpResponse:
    if system not in SYSTEMS:
        raise Http404
    found = SYSTEMS[system]
    # With ?campaign=, it follows that table's rules.
    seats = my_seats(request).filter(campaign__system=system) if "campaign" in request.GET else ()
    at = next((seat for seat in seats if str(seat.campaign_id) == request.GET["campaign"]), None)
    switches = found.switches(at.campaign) if at else found.game.switches()
    paper = found.paper(None, switches, unhurt=True)
    title = _("Blank rollformulär for %(game)s") % {"game": found.game.name}
    return _shown([Printout(found.paper_template, paper)], title)


def _printout(request: HttpRequest, campaign: Campaign, character: Character) -> Printout:
    system = SYSTEMS[character.system]
    sheet = sheet_for_players(character.value)
    paper = system.paper(sheet, system.switches(campaign), unhurt="unhurt" in request.GET)
    # Paper outlasts a laptop's address on the Wi-Fi, so only a public address is printed.
    address = settings.PUBLIC_URL and settings.PUBLIC_URL + character.get_absolute_url()
    return Printout(system.paper_template, paper, address, character.portrait_jpeg())


def _shown(printouts: list[Printout], title: str) -> HttpResponse:
    name = file_name(title, "Rollformulär")
    response = HttpResponse(pdf(printouts, title or name), content_type="application/pdf")
    response["Content-Disposition"] = content_disposition_header(False, f"{name}.pdf") or "inline"
    return response
