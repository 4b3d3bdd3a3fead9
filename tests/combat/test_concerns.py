"""Whom and which fight an entry concerns: the character filter, Latest and a fight's log."""

from dataclasses import dataclass
from uuid import UUID

import pytest
from django.apps import apps
from django.db import connection
from django.urls import reverse

from campaigns.actions import Action
from campaigns.journal.reading import entries_for
from campaigns.models import Concern
from campaigns.writing import perform
from combat.actions import EndFight, ResumeFight, StartFight
from combat.concerns import index_journal
from combat.roster import roster_in
from pwsite.campaign_files.exporting import export_campaign
from rulebook.events import event
from sheets.models import Character
from sheets.sisu.edits import Rest
from tests.combat.pw.conftest import hero, melee
from tests.combat.sisu.fights import Brawl
from tests.storage.test_campaign_files import imported
from tests.tables import Table, Visitor, example

__all__ = ["hero", "melee"]


def listed(visitor, route, *args, **query):
    context = visitor.get(reverse(route, args=args), query).context
    return [entry.number for entry in context["entries"]]


def party_of_two(system, file):
    table = Table.of(system)
    first = table.add_character(example(file))
    return table, first, table.add_character(example(file) | {"name": "Björn"}, table.other)


def index_of(table):
    rows = Concern.objects.filter(entry__campaign=table.id)
    return set(rows.values_list("entry__number", "document", "public"))


def test_the_filter_keeps_an_undefended_sisu_hit_also_in_an_imported_campaign(db, rolls):
    table, struck, bystander = party_of_two("sisu", "sisu-paliel")
    brawl = Brawl(table).add("Vakt")
    rolls(1, 2, 3)
    brawl.strike("Vakt", struck.name)
    hit = table.last_entry.number
    assert hit in listed(table.owner, "journal", table.id, character=struck.id)
    assert hit not in listed(table.owner, "journal", table.id, character=bystander.id)

    gm = imported(export_campaign(table.gm.seat))
    copy = Character.objects.get(campaign=gm.campaign, data__name=struck.name)
    assert hit in listed(Visitor(gm.person, gm), "journal", gm.campaign_id, character=copy.id)


def test_the_filter_is_answered_by_the_index(table, ingrid):
    if connection.vendor != "sqlite":
        pytest.skip("PostgreSQL scans a table this small")
    plan = entries_for(table.owner.seat, ingrid.id).filter(quiet=False)[:30].explain()
    assert "concern_document" in plan
    assert "SCAN" not in plan
    assert "TEMP B-TREE" not in plan


def test_latest_has_a_fights_attack_but_not_the_turns_of_others(table, hero, melee, rolls):
    rolls(1, 2, 6, 5)
    melee.attack("Vakt 1")
    attack = table.last_entry.number
    melee.wait()
    assert listed(table.owner, "character", hero.id)[0] == attack


def test_latest_has_only_ones_own_line_of_the_initiative(table, hero, melee):
    page = table.gm.open("character", hero.id)
    assert ("Initiative for Hero" in page, "Initiative for Vakt" in page) == (True, False)


def test_latest_has_a_rest_of_the_whole_party(db):
    table, first, second = party_of_two("sisu", "sisu-onne")
    table.gm.tap("sisu_mark", first.id, 0, change=2)
    rest = perform(table.gm.seat, Rest()).number
    assert listed(table.owner, "character", first.id)[0] == rest
    assert listed(table.other, "character", second.id)[0] == rest


def test_latest_tells_of_bleeding_while_time_passed(db):
    table, bleeding, _other = party_of_two("d6", "d6-ragna")
    table.gm.tap("d6_part", bleeding.id, "right_arm", change=5)
    table.gm.tap("d6_pass_time", table.id, minutes=60, confirmed=1)
    assert table.last_entry.action == "d6.time"
    assert listed(table.owner, "character", bleeding.id)[0] == table.last_entry.number


def test_latest_has_a_healers_own_roll(db):
    table, patient, healer = party_of_two("d6", "d6-ragna")
    aid = {"treatment": "heal left_leg", "helper": healer.id, "confirmed": 1}
    table.gm.tap("d6_part", patient.id, "left_leg", **aid)
    assert table.last_entry.rolled
    assert listed(table.other, "character", healer.id)[0] == table.last_entry.number


@dataclass(frozen=True)
class Unseen(Action, key="test.unseen"):
    fight: UUID

    def apply(self, work):
        roster_in(work, self.fight)
        work.say(event("fight.left", who="Hero", secret=True), event("fight.resumed"))


def test_a_player_is_not_led_to_an_entry_that_names_them_only_in_secret(table, hero, melee):
    number = perform(table.gm.seat, Unseen(melee.id)).number
    assert number in listed(table.gm, "character", hero.id)
    assert number not in listed(table.owner, "character", hero.id)
    assert number not in listed(table.owner, "journal", table.id, character=hero.id)


@pytest.fixture
def two_fights(table, ingrid):
    """The numbers of the first fight's entries. It is taken up again after a second fight."""

    def roll():
        table.owner.tap("free_roll", table.id, code="2T")
        return table.last_entry

    gm = table.gm.seat
    first = [perform(gm, StartFight()), roll()]
    table.gm.tap("pw_mark_kp", ingrid.id, change=1)
    first += [table.last_entry, perform(gm, EndFight(first[0].subject))]
    roll()
    second = perform(gm, StartFight()).subject
    roll()
    table.undo()
    perform(gm, EndFight(second))
    first.append(perform(gm, ResumeFight(first[0].subject)))
    return [entry.number for entry in reversed(first)]


def test_a_fight_that_is_taken_up_again_shows_only_its_own_log(table, two_fights):
    assert listed(table.gm, "fight", table.id) == two_fights


def test_old_entries_get_the_index_that_new_ones_are_written_with(table, two_fights):
    written = index_of(table)
    Concern.objects.all().delete()
    index_journal(apps, table.id)
    assert index_of(table) == written
