"""A campaign's first page: the GM's overview, or the party as a player sees it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from uuid import UUID

from django.db.models import Q
from django.http import HttpResponse
from django.urls import reverse
from django.utils import timezone

from campaigns.access import Request, seat_in
from campaigns.journal.reading import latest
from campaigns.pages import Page, go, live_page
from campaigns.phrases import Words
from campaigns.snapshots import rows_of
from campaigns.views.seats import seats_at
from rulebook.events import Event
from sheets.access import characters_of, may_edit
from sheets.house.display import TrackView, track_views
from sheets.in_place import InPlace
from sheets.lifecycle import alone_with
from sheets.models import Character, GmNotes, Status, in_order
from sheets.registry import SYSTEMS, Summary
from sheets.views.texts import gm_notes

# A game night that began longer ago than this was probably never ended.
LONGEST_NIGHT = timedelta(hours=14)
ROLLS_SHOWN = 5


@dataclass(frozen=True)
class Card:
    character: Character
    view: object
    remarks: list[Event]
    notes: InPlace | None
    tracks: Sequence[TrackView] = ()

    @cached_property
    def summary(self) -> Summary:
        system = SYSTEMS[self.character.system]
        return system.summary_at(self.character.value, system.switches(self.character.campaign))

    def drives(self) -> list[tuple[Words, str]]:
        system, data = SYSTEMS[self.character.system], self.character.data
        return [(system.texts[key].label, data[key]) for key in system.drives if data.get(key)]


@live_page
def overview(request: Request, campaign_id: UUID) -> Page | HttpResponse:
    seat = seat_in(request, campaign_id)
    campaign, system = seat.campaign, SYSTEMS[seat.campaign.system]
    everybody = in_order(characters_of(campaign))
    present = [character for character in everybody if not character.deleted]
    if campaign.solo:
        return go(request, present[0].get_absolute_url() if present else reverse("front"))
    switches = system.switches(campaign)
    rows = rows_of(campaign, GmNotes, deleted=False) if seat.is_gm else []
    written = {row.character: row.value for row in rows}
    for character in everybody:
        character.gm_notes = written.pop(character.id).text if character.id in written else ""
    tracks = track_views(seat, present, system.house)
    cards: list[Card] = []
    others: list[tuple[Character, Summary]] = []
    for character in present:
        if character.is_draft or character.retired:
            continue
        if may_edit(seat, character):
            unapproved = seat.is_gm and character.status != Status.APPROVED
            remarks = system.remarks(character.value, switches) if unapproved else []
            notes = gm_notes(character) if seat.is_gm else None
            view = system.card(character.value, switches)
            cards.append(Card(character, view, remarks, notes, tracks[character.id]))
        else:
            others.append((character, system.summary_at(character.value, switches)))
    began, seats = campaign.night_began, seats_at(seat) if seat.is_gm else []
    context = {
        "system": system,
        "cards": cards,
        "has_cards": bool(cards),
        "others": others,
        "rolls": latest(seat, ROLLS_SHOWN, Q(rolled=True)) if seat.is_gm else (),
        "drafts": [row for row in present if row.is_draft and may_edit(seat, row)],
        "deleted": [row for row in everybody if row.deleted and may_edit(seat, row)],
        "retired": [row for row in present if row.retired and may_edit(seat, row)],
        "notes_left": list(written.values()),
        "alone": in_order(alone_with(seat)),
        "presence": [(other.name, here) for other, here in seats if other.person_id],
        "forgotten": began is not None and timezone.now() - began > LONGEST_NIGHT,
    }
    return Page(seat, "sheets/overview.html" if seat.is_gm else "sheets/party.html", context)
