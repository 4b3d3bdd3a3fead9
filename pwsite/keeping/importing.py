"""Making a new campaign of a file that has been read and checked."""

from itertools import islice

from django.db import transaction

from campaigns.models import Entry, Person, Role, Seat
from campaigns.seating import Announce
from campaigns.writing import perform
from pwsite.keeping.campaign_files import CampaignFile
from pwsite.keeping.upgrades import document_models, upgrade
from rulebook.events import Refusal
from rulebook.schema import Malformed, gettext_noop
from sheets.models import Picture

_BATCH = 500


@transaction.atomic
def import_campaign(file: CampaignFile, person: Person, token: str = "") -> Seat:
    """The person takes the seat that exported it, as GM. The other seats wait to be claimed."""
    file.campaign.save(force_insert=True)
    for seat in file.seats:
        # Only a player's seat can be picked on the invitation page.
        seat.campaign, seat.role = file.campaign, Role.PLAYER
    gm = file.own_seat
    gm.person, gm.role, gm.removed = person, Role.GM, False
    Seat.objects.bulk_create(file.seats)
    Person.objects.filter(id=person.id, name="").update(name=gm.name)
    for name in file.portraits:
        Picture.keep(file.portrait(name))
    for model in document_models():
        model._default_manager.bulk_create(row for row in file.documents if isinstance(row, model))
    entries = file.entries()
    while batch := list(islice(entries, _BATCH)):
        Entry.objects.bulk_create(batch)
    upgrade(file.campaign.id)
    _check_together(gm)
    perform(gm, Announce("campaign.imported", gm.name), token=token)
    return gm


def _check_together(gm: Seat) -> None:
    """What no single row shows, such as two fights that are both under way."""
    for model in document_models():
        for row in model._default_manager.filter(campaign=gm.campaign, deleted=False):
            try:
                row.check_valid()
            except Refusal:
                raise Malformed(model._meta.label_lower, gettext_noop("is damaged")) from None
