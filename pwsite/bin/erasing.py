"""Deleting for good, as emptying the bin or deleting an account does.

Nobody else loses a character by it: one that somebody else plays is sent home to them.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from django.db import transaction
from django.db.models import Q, TextField
from django.db.models.functions import Cast

from campaigns.actions import Action, Work, action_type
from campaigns.live.hub import hub
from campaigns.models import Campaign, Concern, Document, Entry, Person, Seat
from campaigns.writing import perform
from cards.actions import SetPicture
from cards.models import Audience, Card
from cards.pictures import pictures_in
from pwsite.backups.upgrades import document_models
from pwsite.bin.contents import Bin
from pwsite.campaign_files.exporting import portraits_in
from rulebook.events import event
from sheets.lifecycle import Import, SetDeleted, SetPortrait, TakeOut
from sheets.models import Character, Picture


@dataclass(frozen=True)
class BinEmptied(Action, key="bin.empty"):
    undoable = False

    def apply(self, work: Work) -> None:
        work.say(event("bin.emptied", secret=True))


def empty(held: Bin, person: Person, seats: Sequence[Seat]) -> None:
    """Call it in a transaction that has locked the campaigns of the person's `seats`."""
    documents = [row for row in held.rows if isinstance(row, Document)]
    emptied = {row.campaign_id for row in documents}
    portraits: set[str] = set()
    for row in documents:
        if isinstance(row, Character) and row.seat.person_id not in (None, person.id):
            _send_home(row.seat, row)
        else:
            portraits |= _erase_document(row)
    for seat in (seat for seat in seats if seat.campaign_id in emptied):
        if seat.campaign.solo and not seat.characters.exists():
            portraits |= erase_campaign(seat.campaign, person)
        else:
            perform(seat, BinEmptied())
    for campaign in held.campaigns:
        portraits |= erase_campaign(campaign, person)
    erase_unused(portraits)


def erase_private_cards(seats: Sequence[Seat]) -> set[str]:
    """Those that nobody but their author could read. Returns the pictures that they used."""
    cards = Card.objects.filter(author__in=seats, audience=Audience.NOBODY)
    return {name for card in cards for name in _erase_document(card)}


def _erase_document(row: Document) -> set[str]:
    """The journal keeps its sentences, but not the figures. Returns the portraits that it used."""
    gone = {str(key) for key in (row.id, *_parts_of(row))}
    portraits = {getattr(row, "portrait", ""), getattr(row, "picture", "")}
    for key in list(Concern.objects.filter(document=row.id).values_list("entry", flat=True)):
        entry = Entry.objects.get(id=key)
        erased = [change for change in entry.changes if change["id"] in gone]
        portraits |= {*portraits_in(erased), *pictures_in(erased)}
        entry.changes = [change for change in entry.changes if change["id"] not in gone]
        entry.undoable = entry.undoable and not erased and entry.subject != row.id
        action = action_type(entry.action)
        if entry.subject == row.id and not (action and action.corrected_at):
            entry.arguments = {}
        entry.save(update_fields=["changes", "arguments", "undoable"])
    row.delete()
    return portraits


def _parts_of(row: Document) -> Iterable[object]:
    """The ids of the documents that are deleted with it, such as a fight's combatants."""
    for model in document_models():
        for field in model._meta.concrete_fields:
            if field.related_model is type(row):
                yield from model._default_manager.filter(**{field.name: row}).values_list(
                    "id", flat=True
                )


def erase_campaign(campaign: Campaign, by: Person) -> set[str]:
    """Returns the portraits that it used."""
    for seat in campaign.seats.filter(person__isnull=False):
        transaction.on_commit(partial(hub.cut_off, campaign.id, seat.id))
        if seat.person_id != by.id:
            for character in seat.characters.all():
                _send_home(seat, character)
    portraits = set(Character.objects.filter(campaign=campaign).values_list("portrait", flat=True))
    portraits.update(*Card.objects.filter(campaign=campaign).values_list("portrait", "picture"))
    for changes in campaign.entries.values_list("changes", flat=True).iterator():
        portraits |= {*portraits_in(changes), *pictures_in(changes)}
    campaign.delete()
    return portraits


def _send_home(seat: Seat, character: Character) -> None:
    if character.deleted:
        perform(seat, SetDeleted(character.id, deleted=False))
    perform(seat, TakeOut(character.id))
    if character.deleted:
        perform(Seat.objects.get(characters=character), SetDeleted(character.id, deleted=True))


def erase_unused(portraits: set[str]) -> None:
    """A picture stays while a character or a card has it, or an undo could bring it back."""
    entries = Entry.objects.filter(action__in=(SetPortrait.key, Import.key, SetPicture.key))
    changes = entries.alias(text=Cast("changes", TextField()))
    for name in portraits - {""}:
        cards = Card.objects.filter(Q(portrait=name) | Q(picture=name))
        in_use = Character.objects.filter(portrait=name).exists() or cards.exists()
        if not (in_use or changes.filter(text__contains=name).exists()):
            Picture.objects.filter(digest=name).delete()
