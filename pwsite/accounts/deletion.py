"""Deleting an account for good. Nobody else loses a character by it."""

from dataclasses import dataclass
from functools import partial

from django.db import transaction
from django.db.models import TextField
from django.db.models.functions import Cast

from campaigns.live.hub import hub
from campaigns.models import Campaign, Entry, Person, Role, Seat
from campaigns.seats.seating import RemoveSeat
from campaigns.writing import perform
from pwsite.campaign_files.exporting import portraits_in
from sheets.lifecycle import BringAlong, Import, SetDeleted, SetPortrait, TakeOut
from sheets.models import Character, Picture, in_order


@dataclass(frozen=True)
class Farewell:
    """What happens to each of a person's seats."""

    # Characters made alone, which go.
    alone: list[Character]
    # The campaigns with no other GM, which go. Those of characters made alone are among them.
    ending: list[Seat]
    # The campaigns that go on without them.
    left: list[Seat]

    @property
    def tables(self) -> list[Seat]:
        return [seat for seat in self.ending if not seat.campaign.solo]


def farewell_of(person: Person) -> Farewell:
    seats = list(person.seats.select_related("campaign").order_by("created"))
    gms = Seat.objects.filter(role=Role.GM, removed=False, person__isnull=False)
    others = gms.exclude(person=person).filter(campaign__in=[each.campaign_id for each in seats])
    going_on = set(others.values_list("campaign", flat=True))
    ending = [seat for seat in seats if seat.is_gm and seat.campaign_id not in going_on]
    alone = Character.objects.filter(seat__in=ending, campaign__solo=True)
    return Farewell(in_order(alone), ending, [seat for seat in seats if seat not in ending])


@transaction.atomic
def delete_account(person: Person) -> None:
    farewell = farewell_of(person)
    # There will be nowhere to send those characters back to.
    Entry.objects.filter(seat__in=farewell.left, action=BringAlong.key).update(undoable=False)
    for seat in farewell.left:
        perform(seat, RemoveSeat(seat.id))
    portraits: set[str] = set()
    for seat in farewell.ending:
        portraits |= _end(seat.campaign, person)
    for name in portraits:
        if not _is_used(name):
            Picture.objects.filter(digest=name).delete()
    person.delete()


def _end(campaign: Campaign, leaving: Person) -> set[str]:
    """Returns the portraits that it used."""
    for seat in campaign.seats.filter(person__isnull=False):
        transaction.on_commit(partial(hub.cut_off, campaign.id, seat.id))
        if seat.person_id != leaving.id:
            for character in seat.characters.all():
                _send_home(seat, character)
    portraits = set(Character.objects.filter(campaign=campaign).values_list("portrait", flat=True))
    for changes in campaign.entries.values_list("changes", flat=True).iterator():
        portraits |= set(portraits_in(changes))
    campaign.delete()
    return portraits - {""}


def _send_home(seat: Seat, character: Character) -> None:
    if character.deleted:
        perform(seat, SetDeleted(character.id, deleted=False))
    perform(seat, TakeOut(character.id))
    if character.deleted:
        perform(Seat.objects.get(characters=character), SetDeleted(character.id, deleted=True))


def _is_used(portrait: str) -> bool:
    entries = Entry.objects.filter(action__in=(SetPortrait.key, Import.key))
    undoable = entries.alias(text=Cast("changes", TextField())).filter(text__contains=portrait)
    return Character.objects.filter(portrait=portrait).exists() or undoable.exists()
