"""The bestiary, and fights that are prepared ahead, in every game."""

import pytest
from django.utils import translation

from campaigns.models import Entry
from combat.models import Fight
from combat.registry import SYSTEMS
from combat.roster import roster_of
from tests.tables import Table


@pytest.fixture(params=list(SYSTEMS))
def table(db, request):
    return Table.of(request.param)


def names(fight):
    return sorted(row.roller.name for row in roster_of(fight).combatants.values())


def prepare(table):
    """Returns the fight, which has three of the first beast, and that beast's name."""
    table.gm.tap("prepare_fight", table.id, name="Bakhållet")
    fight = Fight.objects.get(name="Bakhållet")
    assert table.gm.tap("pick_beast", fight.id, beast="0", count=3).status_code == 200
    with translation.override("en"):
        return fight, SYSTEMS[fight.system].starters()[0].name


def test_players_learn_nothing_of_a_fight_until_it_begins(table):
    before = table.last_entry.number
    fight, beast = prepare(table)
    assert names(fight) == [f"{beast} {number}" for number in (1, 2, 3)]
    assert not Entry.objects.filter(number__gt=before, public=True).exists()
    assert f"{beast} 1" in table.gm.open("prepared_fight", fight.id)
    assert "All is calm" in table.owner.open("fight", table.id)

    table.gm.tap("begin_fight", fight.id)
    page = table.owner.open("fight", table.id)
    assert f"{beast} 3" in page
    assert "Bakhållet" not in page


def test_a_copy_has_foes_of_its_own(table):
    fight, _beast = prepare(table)
    table.gm.tap("copy_fight", fight.id, name="Igen")
    copy = Fight.objects.get(name="Igen")
    assert names(copy) == names(fight)
    assert not set(roster_of(copy).combatants) & set(roster_of(fight).combatants)


def test_a_second_fight_cannot_begin_while_one_is_running(table):
    fight, _beast = prepare(table)
    table.gm.tap("start_fight", table.id)
    reply = table.gm.tap("begin_fight", fight.id)
    assert reply.status_code == 409
    assert "Another fight is under way" in reply.text


def test_every_starter_can_be_opened_and_put_in_a_fight(table):
    fight, _beast = prepare(table)
    starters = SYSTEMS[fight.system].starters()
    assert "Spelbordet's own" in table.gm.open("bestiary", table.id)
    for place in range(len(starters)):
        assert "Save as your own" in table.gm.open("write_beast", table.id, query=f"?beast={place}")
        table.gm.at = f"/fights/{fight.id}/"
        assert table.gm.tap("pick_beast", fight.id, beast=place, count=1).status_code == 200
    assert len(names(fight)) == 3 + len(starters)


def test_a_fight_is_named_as_it_ends_and_only_the_gm_sees_the_name(table):
    table.gm.tap("start_fight", table.id)
    fight = Fight.objects.get()
    table.gm.tap("end_fight", fight.id, name="Slaget vid kvarnen")
    page = table.gm.open("fight", table.id)
    assert "All is calm" in page
    assert "Slaget vid kvarnen" in page
    assert "kvarnen" not in table.owner.open("journal", table.id)


def test_too_long_a_name_leaves_the_fight_running(table):
    table.gm.tap("start_fight", table.id)
    assert table.gm.tap("end_fight", Fight.objects.get().id, name="x" * 500).status_code == 422
    assert Fight.objects.get().phase == "running"


def test_an_earlier_fight_is_known_by_its_foes_until_it_is_named(table):
    table.gm.tap("start_fight", table.id)
    fight = Fight.objects.get()
    table.gm.tap("pick_beast", fight.id, beast="0", count=3)
    beast = names(fight)[0].removesuffix(" 1")
    table.gm.tap("end_fight", fight.id)
    assert f'<span class="name">3 × {beast}</span>' in table.gm.open("fights", table.id)
    table.gm.tap("rename_fight", fight.id, name="Vid vadet")
    assert '<span class="name">Vid vadet</span>' in table.gm.open("fights", table.id)
