"""What can be taken back, and by whom."""

from dataclasses import dataclass

from campaigns.actions import Action
from campaigns.journal.reading import entry_view
from campaigns.writing import perform
from rulebook.events import event
from tests.tables import Table, now


def test_undo_is_refused_when_the_same_thing_has_changed_since(table, ingrid):
    table.gm.tap("pw_mark_kp", ingrid.id, change=1)
    first = table.last_entry
    table.gm.tap("pw_mark_kp", ingrid.id, change=1)
    second = table.last_entry
    table.owner.tap("edit_text", ingrid.id, notes="Aj")
    assert table.undo(entry=first).status_code == 409
    table.undo(entry=second)
    table.undo(entry=first)
    assert (now(ingrid).kp.lost, ingrid.value.notes) == (2, "Aj")
    assert "already been undone" in table.undo(entry=first).text


def test_players_undo_their_own_edits_and_nothing_else(table, ingrid):
    table.owner.tap("pw_check", ingrid.id, "fysik", grade=11, et="on")
    assert table.undo(table.owner).status_code == 409
    table.gm.tap("pw_mark_kp", ingrid.id, change=1)
    assert table.undo(table.owner).status_code == 409
    table.owner.tap("pw_mark_kp", ingrid.id, change=2)
    assert table.undo(table.other).status_code == 409
    table.undo(table.owner)
    assert (now(ingrid).kp.lost, ingrid.value.et_uses) == (3, 2)


def test_a_former_owner_cannot_reach_a_sheet_by_undo(table, ingrid):
    table.owner.tap("pw_mark_kp", ingrid.id, change=1)
    marked = table.last_entry
    table.gm.tap("give_character", ingrid.id, seat=table.other.seat.id)
    assert table.undo(table.owner, marked).status_code == 409
    assert now(ingrid).kp.lost == 3


def test_an_entry_of_another_campaign_cannot_be_undone(table, ingrid):
    table.owner.tap("pw_mark_kp", ingrid.id, change=1)
    assert Table.of("parallel-worlds").undo(entry=table.last_entry).status_code == 404
    assert now(ingrid).kp.lost == 3


def test_the_end_of_a_night_can_be_undone(table, ingrid):
    table.gm.tap("start_night", table.id, night=0)
    began, before = table.campaign.night_began, now(ingrid)
    table.gm.tap("end_night", table.id, night=1, present=ingrid.id)
    table.undo()
    assert (table.campaign.night_began, now(ingrid)) == (began, before)


@dataclass(frozen=True)
class Whisper(Action, key="test.whisper"):
    def apply(self, work):
        work.say(
            event("chronicle.note", text="A trap is set.", secret=True),
            event("chronicle.note", text="All is quiet. " * 20),
        )


def test_an_undo_repeats_only_the_start_of_what_all_its_readers_could_read(table):
    perform(table.gm.seat, Whisper())
    table.undo()
    said = entry_view(table.owner.seat, table.last_entry).lines[0].text
    assert said.endswith(f"undid “{('All is quiet. ' * 20)[:119]}…”")
    assert "trap" not in str(table.last_entry.events)
