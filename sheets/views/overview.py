"""A campaign's first page: the GM's overview, or the party as a player sees it."""

from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from django.http import HttpResponse
from django.urls import reverse
from django.utils import timezone

from campaigns.access import Request, seat_in
from campaigns.pages import Page, go, live_page
from campaigns.snapshots import rows_of
from campaigns.views.seats import seats_at
from rulebook.events import Event
from sheets.access import characters_of, may_edit
from sheets.in_place import InPlace
from sheets.lifecycle import alone_with
from sheets.models import Character, GmNotes, Status, in_order
from sheets.registry import SYSTEMS, Summary
from sheets.views.texts import gm_notes

# A game night that began longer ago than this was probably never ended.
LONGEST_NIGHT = timedelta(hours=14)


@dataclass(frozen=True)
class Card:
    character: Character
    view: object
    remarks: list[Event]
    notes: InPlace | None


@live_page
def overview(request: Request, campaign_id: UUID) -> Page | HttpResponse:
    seat = seat_in(request, campaign_id)
    campaign, system = seat.campaign, SYSTEMS[seat.campaign.system]
    everybody = in_order(characters_of(campaign))
    present = [each for each in everybody if not each.deleted]
    if campaign.solo:
        return go(request, present[0].get_absolute_url() if present else reverse("front"))
    switches = system.switches(campaign)
    rows = rows_of(campaign, GmNotes, deleted=False) if seat.is_gm else []
    written = {row.character: row.value for row in rows}
    for character in everybody:
        character.gm_notes = written.pop(character.id).text if character.id in written else ""
    cards: list[Card] = []
    others: list[tuple[Character, Summary]] = []
    for each in (each for each in present if not (each.is_draft or each.retired)):
        if may_edit(seat, each):
            unapproved = seat.is_gm and each.status != Status.APPROVED
            remarks = system.remarks(each.value, switches) if unapproved else []
            notes = gm_notes(each) if seat.is_gm else None
            cards.append(Card(each, system.card(each.value, switches), remarks, notes))
        else:
            others.append((each, system.summary(each.value)))
    began = campaign.night_began
    context = {
        "system": system,
        "cards": cards,
        "others": others,
        "drafts": [each for each in present if each.is_draft and may_edit(seat, each)],
        "deleted": [each for each in everybody if each.deleted and may_edit(seat, each)],
        "retired": [each for each in present if each.retired and may_edit(seat, each)],
        "notes_left": list(written.values()),
        "alone": in_order(alone_with(seat)),
        "seats": seats_at(seat) if seat.is_gm else (),
        "forgotten": began is not None and timezone.now() - began > LONGEST_NIGHT,
    }
    return Page(seat, "sheets/overview.html" if seat.is_gm else "sheets/party.html", context)
