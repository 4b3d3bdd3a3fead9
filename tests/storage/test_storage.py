"""The journal grows with what was changed, and long keys still undo, travel and are upgraded."""

import pytest

from bench.figures.storage import cost_of_nights, cost_of_note
from campaigns.journal.undo import Redo
from campaigns.writing import perform
from pwsite.backups.hooks import upgrade_formats
from pwsite.campaign_files.exporting import export_campaign
from rulebook import versions
from sheets.actions import Fill
from sheets.models import Character
from tests.storage.playing import undo_everything
from tests.storage.test_campaign_files import edited, imported
from tests.tables import now
from tests.uploads import upload

STORY = " ".join(f"ord{number}" for number in range(300))
DRAFTS = (STORY, f"{STORY} Slut.", f"{STORY} Slut.".replace("ord150", "drake"))


@pytest.fixture
def drafts(table, ingrid):
    return [perform(table.owner.seat, Fill(ingrid.id, {"notes": text})) for text in DRAFTS]


def test_ten_times_the_note_costs_at_most_fifteen_times_the_bytes(db):
    assert cost_of_note(10_000, each_save=200) <= 15 * cost_of_note(1_000, each_save=200)


def test_ten_times_the_nights_cost_at_most_fifteen_times_the_bytes(db):
    assert cost_of_nights(60, characters=1) <= 15 * cost_of_nights(6, characters=1)


def test_a_long_text_is_undone_and_redone_step_by_step(table, ingrid, drafts):
    assert "ord20 " not in str([drafts[2].changes, drafts[2].arguments])
    undos = []
    for entry, before in zip(drafts[:0:-1], DRAFTS[1::-1], strict=True):
        table.undo(table.owner, entry)
        undos.append(table.last_entry.number)
        assert now(ingrid).notes == before
    for number in reversed(undos):
        perform(table.owner.seat, Redo(number))
    assert now(ingrid).notes == DRAFTS[2]


def test_words_that_were_overwritten_since_are_not_undone(table, ingrid, drafts):
    overwritten = DRAFTS[2].replace("drake", "troll")
    perform(table.gm.seat, Fill(ingrid.id, {"notes": overwritten}))
    assert table.undo(entry=drafts[2]).status_code == 409
    assert now(ingrid).notes == overwritten


def test_the_history_shows_the_words_that_changed(table, ingrid, drafts):
    page = table.owner.open("character_history", ingrid.id)
    assert "<del>…ord148 ord149 ord150 ord151 ord152…</del>" in page
    assert "<ins>…ord148 ord149 drake ord151 ord152…</ins>" in page


def test_edits_travel_in_a_campaign_file(table, ingrid, drafts):
    Character.objects.update(status="draft")
    undo_everything(imported(export_campaign(table.gm.seat)))


@pytest.mark.parametrize("path", [b'["@campaign_id"]', b"[]", b"7"])
def test_a_file_with_a_damaged_edit_is_refused(table, drafts, path):
    content = edited(export_campaign(table.gm.seat), "journal.jsonl", b'["notes"]', path)
    assert upload(table.gm, content, "import_campaign").status_code == 422


def test_edits_are_rewritten_by_a_format_upgrade(table, ingrid, drafts, monkeypatch):
    def shout(data):
        return data | {"notes": "VIKTIGT! " + data["notes"].upper()}

    step = versions.Step({("parallel-worlds", "character"): shout})
    monkeypatch.setattr(versions, "STEPS", [*versions.STEPS, step])
    upgrade_formats()
    table.undo(entry=drafts[2])
    table.undo(entry=drafts[1])
    assert now(ingrid).notes == f"VIKTIGT! {STORY.upper()}"
