"""How the journal grows: ten times the work may cost at most 15 times the bytes."""

import json
from collections.abc import Iterator
from random import Random

from django.db import transaction

from bench.report import Figure
from campaigns.access import new_person
from campaigns.models import Seat
from campaigns.seats.seating import found_campaign
from campaigns.writing import perform
from sheets.actions import Fill
from sheets.lifecycle import Create
from sheets.models import Character
from sheets.nights import EndNight, StartNight
from sheets.pw.actions import MarkEt
from tests.servers import Server

_MOST = 15
_WORDS = ("vi", "red", "genom", "skogen", "och", "fann", "en", "gammal", "borg", "där")


def measure(server: Server) -> Iterator[Figure]:
    note = (cost_of_note(length) for length in (1_000, 10_000))
    yield _growth("journal bytes: typing a note of 10,000 characters against 1,000", *note)
    nights = (cost_of_nights(count) for count in (25, 250))
    yield _growth("journal bytes: 250 Parallel Worlds nights against 25", *nights)


def _growth(what: str, little: int, much: int) -> Figure:
    measured = f"{much / little:.1f}× ({much / 1000:,.0f} kB against {little / 1000:,.0f})"
    return Figure(what, measured, f"at most {_MOST}×", much <= _MOST * little)


@transaction.atomic
def cost_of_note(length: int, each_save: int = 25) -> int:
    """The note is saved after every `each_save` characters, as when the typist pauses."""
    gm, [character] = _campaign(1)
    before, text = _journal_bytes(gm), " ".join(Random(1).choices(_WORDS, k=length))
    for end in range(each_save, length + 1, each_save):
        perform(gm, Fill(character.id, {"notes": text[:end]}))
    return _journal_bytes(gm) - before


@transaction.atomic
def cost_of_nights(count: int, characters: int = 5) -> int:
    """Everybody gets an ET each night and spends it, which adds two lines to their ET history."""
    gm, party = _campaign(characters)
    before = _journal_bytes(gm)
    for night in range(count):
        perform(gm, StartNight(night))
        perform(gm, EndNight(night + 1, tuple(member.id for member in party)))
        for member in party:
            perform(gm, MarkEt(member.id, -1))
    return _journal_bytes(gm) - before


def _campaign(characters: int) -> tuple[Seat, list[Character]]:
    gm = found_campaign(new_person("Greta"), "parallel-worlds", "Kampanjen", {})
    for _ in range(characters):
        perform(gm, Create("sv"))
    return gm, list(Character.objects.filter(campaign=gm.campaign))


def _journal_bytes(gm: Seat) -> int:
    """Every column of the campaign's entries and of their index, as JSON."""
    entries = gm.campaign.entries
    rows = [*entries.values_list(), *entries.values_list("concerns__document", "concerns__public")]
    return len(json.dumps(rows, default=str))
