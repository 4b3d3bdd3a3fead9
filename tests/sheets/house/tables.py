"""House rules as the GM's forms send them, and what a page or a file says."""

import io
import zipfile

from django.urls import reverse
from pypdf import PdfReader

from tests.combat.trials.asking import words

SHEETS = {"parallel-worlds": "pw-ingrid", "sisu": "sisu-onne", "d6": "d6-ragna"}
SANITY = {
    "name": "Förstånd",
    "kind": "boxes",
    "boxes": 10,
    "state_0": "Skakad",
    "at_0": 7,
    "modifier_0": "−1",
    "state_1": "Vansinnig",
    "at_1": 3,
    "modifier_1": "-2",
}
TAINT = {
    "name": "Smitta",
    "kind": "number",
    "counts": "up",
    "gm_only": "on",
    "state_0": "Besatt",
    "at_0": 2,
    "modifier_0": -1,
}


def add_track(table, fields=SANITY, **changed):
    reply = table.gm.tap("add_track", table.id, **fields | changed)
    assert reply.status_code == 200, words(reply.text)


def mark(visitor, character, change, track="Förstånd", **more):
    return visitor.tap("mark_track", character.id, track=track, change=change, **more)


def sheet(visitor, character):
    return words(visitor.open("character", character.id))


def printed(visitor, route, *args, query=""):
    content = visitor.get(reverse(route, args=args) + query).content
    return " ".join(
        " ".join(p.extract_text() for p in PdfReader(io.BytesIO(content)).pages).split()
    )


def exported(visitor, route, *args):
    return visitor.get(reverse(route, args=args)).getvalue()


def unzipped(content):
    archive = zipfile.ZipFile(io.BytesIO(content))
    return "\n".join(archive.read(name).decode() for name in archive.namelist())
