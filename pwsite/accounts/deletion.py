"""Deleting an account for good. Nobody else loses a character by it."""

from dataclasses import dataclass

from django.db import transaction

from campaigns.models import Entry, Person, Role, Seat
from campaigns.seats.seating import RemoveSeat
from campaigns.writing import perform
from pwsite.bin.erasing import erase_campaign, erase_private_cards, erase_unused
from sheets.lifecycle import BringAlong
from sheets.models import Character, in_order


@dataclass(frozen=True)
class Farewell:
    """What deleting an account does to each of the person's seats."""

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
    portraits = erase_private_cards(farewell.left)
    for seat in farewell.ending:
        portraits |= erase_campaign(seat.campaign, person)
    erase_unused(portraits)
    person.delete()
