"""Saving a campaign file that has been read and checked, as a new campaign."""

from itertools import islice
from uuid import UUID

from django.apps import apps
from django.db import transaction

from campaigns.models import Campaign, Entry, Person, Role, Seat
from campaigns.seats.seating import Announce
from campaigns.writing import perform
from combat.concerns import index_journal
from pwsite.backups.upgrades import document_models, upgrade
from pwsite.campaign_files.reading import CampaignFile
from rulebook.events import Refusal
from rulebook.schema import Malformed, gettext_noop
from sheets.models import Picture

_BATCH = 200


def import_campaign(file: CampaignFile, person: Person, token: str = "") -> Seat:
    """The person takes the seat that exported it, as GM. The other seats wait to be claimed.

    Years of journal in one transaction would hold up every other table. So it is written in
    pieces, to a campaign that nobody can reach until the last one.
    """
    gms = [seat.id for seat in file.seats if seat.is_gm]
    try:
        _write(file)
        with transaction.atomic():
            sent_before = person.seats.filter(campaign__entries__token=token).first()
            seat = sent_before or _open(file.own_seat, gms, person, token)
    except BaseException:
        _discard(file)
        raise
    if sent_before:
        _discard(file)
    return seat


def _write(file: CampaignFile) -> None:
    file.campaign.deleted = True
    for seat in file.seats:
        # Deleted and without a GM is how `clear_leftovers` knows an unfinished import.
        seat.campaign, seat.role = file.campaign, Role.PLAYER
    with transaction.atomic():
        file.campaign.save(force_insert=True)
        Seat.objects.bulk_create(file.seats)
        for model in document_models():
            model._default_manager.bulk_create(r for r in file.documents if isinstance(r, model))
    entries = file.entries()
    while batch := list(islice(entries, _BATCH)):
        Entry.objects.bulk_create(batch)
    index_journal(apps, file.campaign.id)
    upgrade(file.campaign.id)
    _check_together(file.own_seat)
    for name in file.portraits:
        Picture.keep(file.portrait(name))


def _open(gm: Seat, gms: list[UUID], person: Person, token: str) -> Seat:
    """The last step: seats the importer, gives the GMs their role and makes it reachable."""
    Seat.objects.filter(id__in=gms).update(role=Role.GM)
    gm.person, gm.role, gm.removed, gm.campaign.deleted = person, Role.GM, False, False
    gm.save()
    gm.campaign.save(update_fields=["deleted"])
    Person.objects.filter(id=person.id, name="").update(name=gm.name)
    perform(gm, Announce("campaign.imported", gm.name), token=token)
    return gm


def _discard(file: CampaignFile) -> None:
    Campaign.objects.filter(id=file.campaign.id).delete()


def _check_together(gm: Seat) -> None:
    """Checks the rules that span rows, such as that only one fight is under way."""
    for model in document_models():
        for row in model._default_manager.filter(campaign=gm.campaign, deleted=False):
            try:
                row.check_valid()
            except Refusal:
                raise Malformed(model._meta.label_lower, gettext_noop("is damaged")) from None
