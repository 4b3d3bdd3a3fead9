"""A table's own tracks. Förstånd has ten boxes: Skakad −1 at 7 left, and Vansinnig −2 at 3."""

import json
from pathlib import Path

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.models import Campaign
from rulebook.files import read_character
from rulebook.tracks import track_terms
from sheets.house.files import switches_of, with_states
from sheets.house.stored import house_of
from sheets.models import Character, Status
from sheets.registry import SYSTEMS
from tests.combat.trials.asking import words
from tests.sheets.house.tables import SANITY, TAINT, add_track, exported, mark, printed, sheet
from tests.tables import Table, example, now
from tests.uploads import held


def states(character):
    return [(term.text, term.value) for term in track_terms(now(character))]


def test_ticks_from_two_people_both_count_and_reach_each_state(any_table, hero):
    add_track(any_table)
    mark(any_table.owner, hero, 2)
    assert states(hero) == []
    for _sent_twice in range(2):
        mark(any_table.gm, hero, 1, tap="the-same-tap")
    assert states(hero) == [("Skakad", -1)]
    assert "Förstånd 8 → 7, and so Skakad −1" in sheet(any_table.owner, hero)
    assert "Förstånd Skakad −1" in words(any_table.gm.open("campaign", any_table.id))
    mark(any_table.owner, hero, 4)
    assert states(hero) == [("Vansinnig", -2)]
    any_table.undo(any_table.owner)
    assert states(hero) == [("Skakad", -1)]


def test_it_is_in_print_for_one_for_the_party_and_on_a_blank_sheet(any_table, hero):
    add_track(any_table)
    add_track(any_table, {"name": "Skuld", "kind": "number", "start": 4711})
    add_track(any_table, {"name": "Ed", "kind": "text"})
    any_table.owner.tap("write_track", hero.id, track="Ed", text="#panic() *Aldrig* mer")
    for text in (
        printed(any_table.owner, "character_pdf", hero.id),
        printed(any_table.gm, "party_pdf", any_table.id),
    ):
        assert all(said in text for said in ("Förstånd", "Skakad −1", "4711", "#panic() *Aldrig*"))
    blank = printed(any_table.gm, "blank_pdf", hero.system, query=f"?campaign={any_table.id}")
    assert ("Förstånd" in blank, "4711" in blank) == (True, False)
    outside = any_table.outsider
    assert "Förstånd" not in printed(
        outside, "blank_pdf", hero.system, query=f"?campaign={any_table.id}"
    )


def test_a_file_carries_the_track_to_a_sheet_made_alone(any_table, hero):
    add_track(any_table)
    mark(any_table.owner, hero, 3)
    file = exported(any_table.owner, "export_character", hero.id)
    assert json.loads(file)["tracks"][0].items() >= {"name": "Förstånd", "ticked": 3}.items()
    any_table.outsider.tap("import_character", held=held(file))
    copy = Character.objects.get(campaign__solo=True)
    assert "Skakad −1" in sheet(any_table.outsider, copy)


def test_a_character_follows_the_tracks_of_the_table_that_it_comes_to(table, ingrid):
    add_track(table)
    mark(table.owner, ingrid, 3)
    file = exported(table.owner, "export_character", ingrid.id)
    other = Table.of("parallel-worlds")
    other.owner.tap("import_character_to", other.id, held=held(file))
    arrived = Character.objects.get(campaign=other.id)
    assert states(arrived) == []
    add_track(other, state_0="Darrig", at_0=8)
    assert states(arrived) == [("Darrig", -1)]
    other.undo()
    assert states(arrived) == []


@pytest.mark.parametrize("way_back", ["button", "same name", "undo"])
def test_a_removed_track_comes_back_with_its_values(table, ingrid, way_back):
    add_track(table)
    mark(table.owner, ingrid, 3)
    table.gm.tap("remove_track", table.id, 0)
    assert states(ingrid) == []
    assert "data-level" not in table.owner.open("character", ingrid.id)
    assert "Förstånd" not in printed(table.owner, "character_pdf", ingrid.id)
    if way_back == "button":
        table.gm.tap("remove_track", table.id, 0, back=1)
    elif way_back == "same name":
        add_track(table, name="förstånd")
    else:
        table.undo()
    assert states(ingrid) == [("Skakad", -1)]


def test_values_follow_a_new_name_and_outlast_fewer_boxes(table, ingrid):
    add_track(table)
    mark(table.owner, ingrid, 6)
    table.gm.tap("change_track", table.id, 0, name="Mod", kind="boxes", boxes=4)
    assert "Mod 0 /4" in sheet(table.owner, ingrid)
    table.gm.tap("change_track", table.id, 0, name="Mod", kind="boxes", boxes=10)
    assert "Mod 4 /10" in sheet(table.owner, ingrid)
    assert mark(table.owner, ingrid, 1).status_code == 409


def test_a_number_is_stepped_or_typed_and_may_give_a_bonus(table, ingrid):
    honour = {"name": "Ära", "kind": "number", "start": 1, "counts": "up"}
    add_track(table, honour, state_0="Ryktbar", at_0=20, modifier_0="+1")
    mark(table.owner, ingrid, -3, "Ära")
    assert "Ära 1 → −2" in sheet(table.owner, ingrid)
    table.owner.tap("write_track", ingrid.id, track="Ära", number="20")
    assert states(ingrid) == [("Ryktbar", 1)]


def test_a_parallel_worlds_check_picks_it_up(table, ingrid, rolls):
    """2T + Fysik 4 − 1 must beat 11, which takes 9 or more: 10 throws in 36."""
    add_track(table)
    mark(table.owner, ingrid, 3)
    assert "28%" in words(table.owner.open("pw_check", ingrid.id, "fysik", query="?asked=11"))
    rolls(4, 4)
    table.owner.tap("pw_check", ingrid.id, "fysik", grade=11)
    said = table.last_entry.events[0]
    assert (said["kind"], said["rolls"][0]["total"]) == ("pw.check.failure", 11)


def test_a_d6_check_loses_a_die(db, rolls):
    table = Table.of("d6")
    ragna = table.add_character(example("d6-ragna"))
    add_track(table)
    mark(table.owner, ragna, 3)
    query = "?ability=acumen"
    assert '<b class="total">2T</b>' in table.owner.open("d6_check", ragna.id, query=query)
    rolls(4, 3)
    table.owner.tap("d6_check", ragna.id, query=query, grade="normalt", actions=1)
    assert table.last_entry.events[0]["rolls"][0]["total"] == 7


def test_a_sisu_roll_loses_a_success(db, rolls):
    """Any face of a T2 is a success at FV 6."""
    table = Table.of("sisu")
    onne = table.add_character(example("sisu-onne"))
    add_track(table)
    mark(table.owner, onne, 3)
    rolls(1, 2, 1)
    table.owner.tap("sisu_roll", onne.id, skill="Klubba", condition="Fysiskt", dice=3)
    assert table.last_entry.events[0]["rolls"][0]["total"] == 2


@pytest.mark.parametrize(
    ("changed", "message"),
    [
        ({"at_1": 8}, "thresholds of Förstånd are out of order: Vansinnig (8) should be lower"),
        ({"at_1": 7}, "out of order: Vansinnig (7) should be lower than Skakad (7)"),
        ({"counts": "up"}, "Vansinnig (3) should be higher than Skakad (7)"),
        ({"boxes": 0}, "Förstånd should have 1 to 100 boxes, not 0"),
        ({"boxes": 101}, "Förstånd should have 1 to 100 boxes, not 101"),
        ({"boxes": "tio"}, "Write a whole number from 1 to 100"),
        ({"at_0": 10}, "Förstånd starts at 10, so Skakad (10) would hold from the start"),
        ({"at_1": -1}, "never reaches Vansinnig (-1)"),
        ({"at_1": ""}, "Say where on the track Vansinnig begins"),
        ({"state_1": ""}, "Name the state at 3"),
        ({"name": "x" * 81}, "At most 80 characters"),
    ],
)
def test_a_faulty_track_is_named_and_what_was_typed_is_kept(table, changed, message):
    reply = table.gm.tap("add_track", table.id, **SANITY | changed)
    assert (reply.status_code, 'value="Skakad"' in reply.text) == (422, True)
    assert message in words(reply.text)
    assert house_of(Campaign.objects.get()).tracks == ()


def test_there_are_at_most_twelve_with_different_names(table):
    for number in range(12):
        add_track(table, name=f"Spår {number}")
    assert "at most 12 tracks" in table.gm.tap("add_track", table.id, **SANITY).text
    twin = table.gm.tap("change_track", table.id, 1, **SANITY | {"name": "SPÅR 0"})
    assert "Two tracks are called Spår 0" in twin.text


def test_a_field_is_filled_in_at_the_wizards_last_step(any_table):
    add_track(any_table, {"name": "Fobi", "kind": "text"})
    draft = any_table.add_character({}, status=Status.DRAFT)
    system = SYSTEMS[draft.system]
    any_table.owner.tap("write_track", draft.id, track="Fobi", text="Djupt vatten")
    for url in (system.url("wizard", draft, len(system.wizard.steps)), system.form_url(draft)):
        assert "Fobi Djupt vatten" in words(any_table.owner.get(url).text)


def test_the_manuals_example_file_is_read_and_a_faulty_one_is_named(table):
    manual = (Path(__file__).parents[3] / "docs/house-rules.md").read_text(encoding="utf-8")
    file = manual.partition("```json")[2].partition("```")[0].encode()
    read = with_states(read_character(file, Character.types))
    assert [(term.text, term.value) for term in track_terms(read.sheet)] == [("Skakad", -1)]
    assert (read.unknown_keys, switches_of(read).figures.kp) == ((), 8)
    faulty = file.replace(b'"boxes": 10', b'"boxes": 0')
    reply = table.owner.tap("import_character", held=held(faulty))
    assert "house_rules.tracks[0]: Förstånd should have 1 to 100 boxes" in words(reply.text)


def test_the_overview_makes_no_more_queries_for_more_characters(table, ingrid):
    add_track(table)
    add_track(table, TAINT)

    def queries():
        with CaptureQueriesContext(connection) as made:
            table.gm.open("campaign", table.id)
        return len(made)

    mark(table.gm, ingrid, 1, "Smitta")
    few = queries()
    for _more in range(3):
        mark(table.gm, table.add_character(example("pw-guard")), 1, "Smitta")
    assert queries() == few
