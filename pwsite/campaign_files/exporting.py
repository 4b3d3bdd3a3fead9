"""A campaign as one zip archive, holding what the seat that asks for it may see."""

import json
import zipfile
from collections.abc import Iterable, Iterator
from io import BytesIO

from django.db import transaction

from campaigns.models import Document, Entry, Seat
from campaigns.writing import locked
from cards.copies import players_copies
from cards.models import Card
from cards.pictures import pictures_in
from pwsite.backups.upgrades import document_models
from pwsite.campaign_files import limits
from pwsite.campaign_files.limits import CAMPAIGN, JOURNAL
from pwsite.campaign_files.rows import as_json
from rulebook.events import Event, visible
from rulebook.schema import Json, dump, load
from rulebook.versions import current_version
from sheets.house.files import character_file
from sheets.house.stored import sheet_for_players, switches_for_players
from sheets.models import Character, Gear, Picture, Stashed
from sheets.night.counters import counters_for
from sheets.night.recaps import recaps_of
from sheets.uploads import file_name

FORMAT = "spelbordet-campaign"
PORTRAIT = "portraits/{}.jpg"


def export_campaign(seat: Seat) -> bytes:
    """Raises Malformed if the file would be too large to import."""
    # Only the documents are read under the lock. Of an entry nothing but `undone` ever changes.
    with transaction.atomic():
        seat = locked(seat)
        seats = list(seat.campaign.seats.order_by("created"))
        documents = _everything(seat) if seat.is_gm else _a_players(seat)
        undone = set(seat.campaign.entries.filter(undone=True).values_list("number", flat=True))
    limits.check_counts(documents=len(documents), seats=len(seats))
    characters = [each for each in documents if isinstance(each, Character)]
    portraits = {each.portrait for each in characters}
    portraits.update(*((row.portrait, row.picture) for row in documents if isinstance(row, Card)))
    output = BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(CAMPAIGN, _json(_campaign(seat, seats, documents)))
        with archive.open(JOURNAL, "w") as journal:
            for entry in _entries(seat):
                entry.undone = entry.number in undone
                portraits |= {*portraits_in(entry.changes), *pictures_in(entry.changes)}
                journal.write(_json(as_json(entry)))
        for picture in Picture.objects.filter(digest__in=portraits).order_by("digest"):
            archive.writestr(PORTRAIT.format(picture.digest), bytes(picture.jpeg))
        for number, each in enumerate((each for each in characters if not each.deleted), 1):
            content = character_file(each, seat.campaign)
            archive.writestr(f"characters/{number} {file_name(each.title)}.json", content)
    content = output.getvalue()
    limits.open_within_limits(content)
    return content


def portraits_in(changes: Iterable[Json]) -> Iterator[str]:
    """The digests of the portraits that journal changes name, which undo can bring back."""
    sides = (change[side] for change in changes for side in ("before", "after"))
    return (keys["@portrait"] for keys in sides if keys.get("@portrait"))


def _json(data: Json) -> bytes:
    return json.dumps(data, ensure_ascii=False).encode() + b"\n"


def _campaign(seat: Seat, seats: list[Seat], documents: list[Document]) -> Json:
    # An open question holds its opponent's figures.
    hidden = {} if seat.is_gm else {"question": {}, "switches": switches_for_players(seat.campaign)}
    return {
        "format": FORMAT,
        "version": current_version(),
        "exported_by": str(seat.id),
        "campaign": as_json(seat.campaign) | hidden,
        "seats": [as_json(each) for each in seats],
        "documents": {
            model._meta.label_lower: [as_json(row) for row in documents if isinstance(row, model)]
            for model in document_models()
        },
    }


def _everything(seat: Seat) -> list[Document]:
    managers = (model._default_manager for model in document_models())
    rows = [r for m in managers for r in m.filter(campaign=seat.campaign).order_by("created", "id")]
    here = {None, seat.campaign_id, *seat.campaign.seats.values_list("id", flat=True)}
    here |= {row.id for row in rows}
    # A character that has left takes its sheet along, and no fight counts it any more.
    return [row for row in rows if all(each in here for each in links_of(row))]


def links_of(row: Document) -> list[object]:
    return [getattr(row, each.attname) for each in row._meta.concrete_fields if each.is_relation]


def _a_players(seat: Seat) -> list[Document]:
    own = list(seat.characters.order_by("created"))
    for character in own:
        character.revision = 0
        character.write(sheet_for_players(character.value))
    gear = Gear.objects.filter(campaign=seat.campaign, deleted=False).order_by("created")
    stash = Stashed.objects.filter(campaign=seat.campaign, deleted=False).order_by("created")
    shared = [*recaps_of(seat.campaign), *counters_for(seat), *stash]
    for row in shared:
        row.revision = 0
    return [*own, *gear, *shared, *players_copies(seat)]


def _entries(seat: Seat) -> Iterator[Entry]:
    entries = seat.campaign.entries.filter(number__lte=seat.campaign.last_entry).order_by("number")
    if seat.is_gm:
        yield from entries.iterator()
        return
    own = set(seat.characters.values_list("id", flat=True))
    # Built anew, so that it holds only what the journal's page shows.
    for entry in entries.filter(public=True).defer("changes", "dice", "arguments").iterator():
        events = visible((load(Event, each) for each in entry.events), gm=False)
        yield Entry(
            number=entry.number,
            at=entry.at,
            night=entry.night,
            seat_id=entry.seat_id if entry.subject in own else None,
            subject=entry.subject if entry.subject in own else None,
            events=[dump(each) for each in events],
            quiet=entry.quiet,
            undoable=False,
        )
