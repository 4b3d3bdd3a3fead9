"""Export, import, copying, retiring and history, as people use them."""

import json

import pytest
from django.urls import reverse

from campaigns.writing import perform
from sheets.actions import Fill, WriteGmNotes
from sheets.lifecycle import BringAlong, Create
from sheets.models import Character, Status, party_of
from sheets.registry import SYSTEMS
from tests.markup import one_line
from tests.tables import EXAMPLES, Table, Visitor, now
from tests.uploads import confirm, photo, upload

GUARD = (EXAMPLES / "pw-guard.json").read_bytes()


def exported(visitor, character):
    return visitor.get(reverse("export_character", args=[character.id])).content


def newest():
    return Character.objects.latest("created")


@pytest.mark.parametrize("system", SYSTEMS)
def test_export_import_and_export_gives_the_same_file(db, system):
    table = Table.of(system)
    original = Character.objects.get(id=perform(table.owner.seat, Create("sv")).subject)
    upload(table.owner, photo((900, 1200)), "change_portrait", original.id)
    first, stranger = exported(table.owner, original), Visitor()
    preview = upload(stranger, first, "import_character")
    assert Character.objects.count() == 1
    confirm(stranger, preview)
    assert newest() != original
    assert exported(stranger, newest()) == first
    assert json.loads(first)["portrait"].startswith("data:image/jpeg;base64,")


def test_a_sheet_with_the_longest_history_can_be_imported_again(table):
    record = {"change": 1, "reason": "by_hand", "text": "🎲" * 80}
    texts = dict.fromkeys(("appearance", "personality", "background", "notes"), "龍" * 10_000)
    full = table.add_character({"name": "Åke", "et_history": [record] * 5000} | texts)
    content = exported(table.owner, full)
    assert len(content) > 2_000_000
    confirm(table.gm, upload(table.gm, content, "import_character"))
    assert exported(table.gm, newest()) == content


def test_a_file_imported_twice_gives_independent_characters(table):
    """The same button pressed twice is still one."""
    for _ in range(2):
        preview = upload(table.owner, GUARD, "import_character_to", table.id)
        confirm(table.owner, preview)
        confirm(table.owner, preview)
    first, second = Character.objects.all()
    perform(table.owner.seat, Fill(first.id, {"et": 4}))
    assert (now(first).et, now(second).et, second.status) == (4, 0, Status.WAITING)


def test_the_preview_shows_the_sheet_and_names_unknown_keys(table):
    content = json.dumps(json.loads(GUARD) | {"bakgrund": "<i>"}).encode()
    html = upload(table.owner, content, "import_character_to", table.id).text
    assert all(each in html for each in ("Tempelvakt", "Hårt läder, Sköld", "bakgrund"))


def test_the_preview_warns_of_a_skill_that_the_character_lacks(table):
    content = json.dumps(json.loads(GUARD) | {"defence": {"skill": {"name": "Parera"}}}).encode()
    html = upload(table.owner, content, "import_character_to", table.id).text
    assert "Parera is not among the character" in html


def test_only_the_gm_imports_for_somebody_else(table):
    for visitor, status in ((table.owner, 404), (table.gm, 302)):
        preview = upload(visitor, GUARD, "import_character_to", table.id)
        assert confirm(visitor, preview, seat=table.other.seat.id).status_code == status
    assert Character.objects.get().seat == table.other.seat


def test_an_unfinished_file_becomes_a_draft(table):
    content = b'{"system": "parallel-worlds", "name": "Halv"}'
    confirm(table.owner, upload(table.owner, content, "import_character_to", table.id))
    assert (newest().name, newest().status) == ("Halv", Status.DRAFT)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ('"et": 8', "et: får vara högst 7"),
        ('"kp": {"lost": 11}', "kp: lost (11) kan inte vara mer än max (10)"),
        ('"weapons": ["Svärdd"]', "weapons[0]: namnet ”Svärdd” finns inte i tabellerna (menade du"),
        ('"skills": [{"name": ""}]', "skills[0].name: får inte vara tomt"),
    ],
)
def test_a_fault_is_shown_at_the_field_in_the_pages_language(table, keys, message):
    table.owner.cookies["spelbordet_language"] = "sv"
    content = f'{{"system": "parallel-worlds", {keys}}}'.encode()
    response = upload(table.owner, content, "import_character_to", table.id)
    assert (response.status_code, message in response.text) == (422, True)


def test_a_copy_is_independent_and_has_no_gm_notes(table, ingrid):
    perform(table.gm.seat, WriteGmNotes(ingrid.id, "Spion"))
    table.owner.tap("copy_character", ingrid.id, name="Tvillingen")
    copy = newest()
    assert (copy.data, copy.gm_notes) == (ingrid.data | {"name": "Tvillingen"}, "")
    perform(table.owner.seat, Fill(copy.id, {"et": 0}))
    assert (now(ingrid).et, ingrid.name, copy.seat) == (3, "Ingrid Åkerlund", ingrid.seat)


def test_a_copy_of_a_character_made_alone_is_alone_too(db):
    visitor = Visitor()
    confirm(visitor, upload(visitor, GUARD, "import_character"))
    original = newest()
    visitor.tap("copy_character", original.id, name="Två")
    assert newest().campaign.solo
    assert newest().campaign != original.campaign


def test_a_retired_character_leaves_the_party_and_can_return(table, ingrid):
    table.owner.tap("retire_character", ingrid.id)
    assert not party_of(table.campaign)
    assert ingrid.name not in table.other.open("campaign", table.id)
    assert "Retired" in table.owner.open("character", ingrid.id)
    table.gm.tap("retire_character", ingrid.id, back="1")
    assert list(party_of(table.campaign)) == [ingrid]


def test_the_history_says_who_changed_what_and_when(table, ingrid):
    things = [*ingrid.data["equipment"][1:], {"name": "Kofot"}]
    entry = perform(table.gm.seat, Fill(ingrid.id, {"kp": {"lost": 5}, "equipment": things}))
    perform(table.gm.seat, WriteGmNotes(ingrid.id, "Spion"))
    html = one_line(table.owner.open("character_history", ingrid.id))
    latest = html[html.index('class="entry') :].partition("</li>")[0]
    for shown in ("<del>2</del> → <ins>5</ins>", "<ins>Kofot</ins>", "<del>Karbidlampa</del>"):
        assert shown in latest
    assert "Greta" in latest
    assert str(entry.at.astimezone().year) in latest
    assert "Måttband" not in latest
    assert "Spion" not in html
    assert "notes were edited" not in html
    assert "notes were edited" in table.gm.open("character_history", ingrid.id)


def test_the_history_follows_a_character_but_only_for_those_who_were_there(table):
    confirm(table.owner, upload(table.owner, GUARD, "import_character"))
    character = newest()
    perform(character.seat, Fill(character.id, {"notes": "Förr"}))
    perform(character.seat, Fill(character.id, {"notes": "Nu"}))
    perform(table.owner.seat, BringAlong(character.id))
    assert "Förr" in table.owner.open("character_history", character.id)
    assert "Förr" not in table.gm.open("character_history", character.id)
