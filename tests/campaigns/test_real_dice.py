"""Actions that wait for dice from the table."""

import pytest

from campaigns.models import Waiting
from tests.combat.pw.fights import Melee
from tests.tables import now


def own_dice(table, *visitors):
    for visitor in visitors:
        visitor.tap("choose_dice", table.id, own="true")
        visitor.open("journal", table.id)


def answer(table, visitor, **fields):
    waiting = Waiting.objects.get()
    return visitor.tap("answer_dice", table.id, waiting.id, **{"step": waiting.step} | fields)


def totals(table):
    return [roll["total"] for event in table.last_entry.events for roll in event["rolls"]]


@pytest.mark.parametrize(
    "typed", [{"faces": "4 3"}, {"faces": "43"}, {"faces": "4, 3"}, {"total": "7"}]
)
def test_typed_dice_make_the_roll_and_are_marked(table, typed):
    own_dice(table, table.owner)
    assert "a free roll: 2T" in table.owner.tap("free_roll", table.id, code="2T+3").text
    reply = answer(table, table.owner, **typed)
    assert totals(table) == [10]
    assert "real dice</span>" in reply.text
    assert not Waiting.objects.exists()


def test_a_total_is_shown_as_a_total_and_not_as_made_up_faces(table):
    own_dice(table, table.owner)
    table.owner.tap("free_roll", table.id, code="3T")
    answer(table, table.owner, total="11")
    assert table.last_entry.events[0]["rolls"][0]["faces"] == [11]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"faces": "4 7"}, "A die with 6 sides cannot show 7."),
        ({"faces": "4"}, "Dice needed: 2. Dice given: 1."),
        ({"total": "13"}, "The total cannot be 13: it is from 2 to 12."),
    ],
)
def test_dice_that_cannot_be_are_named_and_kept(table, typed, message):
    own_dice(table, table.owner)
    table.owner.tap("free_roll", table.id, code="2T")
    reply = answer(table, table.owner, **typed)
    assert reply.status_code == 422
    assert message in reply.text
    assert f'value="{next(iter(typed.values()))}"' in reply.text
    assert Waiting.objects.get().step == 1


@pytest.fixture
def ambush(table, ingrid):
    """A hidden guard of Fysik 3 with a Svärd is about to strike Ingrid, who defends with 2T+6."""
    melee = Melee(table)
    melee.add("Skuggan", weapon="Svärd", hidden="on")
    melee.begin("Skuggan", "Ingrid Åkerlund")
    own_dice(table, table.owner)
    return melee


def test_a_player_is_asked_for_their_own_defence_and_shock(table, ingrid, ambush, rolls):
    rolls(6, 6, 4)
    ambush.attack("Ingrid Åkerlund")
    page = table.owner.open("journal", table.id)
    assert "2T</b>" in page
    assert "Skuggan" not in page
    assert 'class="pad ' not in table.other.open("journal", table.id)

    answer(table, table.owner, faces="2 2")
    assert now(ingrid).kp.lost == 2, "nothing changes until the last die is in"
    answer(table, table.owner, faces="1")
    assert totals(table) == [17, 10, 6, 1]
    assert (now(ingrid).kp.lost, now(ingrid).condition.fate) == (8, "shocked")


def test_the_gm_can_type_or_roll_for_a_player(table, ingrid, ambush, rolls):
    rolls(6, 6, 4, 5)
    ambush.attack("Ingrid Åkerlund")
    assert answer(table, table.other, faces="1 1").status_code == 404
    answer(table, table.gm, faces="1 2")
    answer(table, table.gm, roll="rest")
    assert totals(table) == [17, 9, 6, 5]


def test_an_answer_sent_twice_is_taken_once(table, ambush, rolls):
    rolls(6, 6, 4)
    ambush.attack("Ingrid Åkerlund")
    answer(table, table.owner, faces="2 2")
    assert answer(table, table.owner, faces="2", step=1).status_code == 409
    assert Waiting.objects.get().step == 2


def test_an_abandoned_action_changes_nothing_and_shows_its_dice(table, ingrid):
    own_dice(table, table.owner)
    check = {"grade": 11, "rolled": "on", "et": "on"}
    table.owner.tap("pw_check", ingrid.id, "fysik", **check)
    answer(table, table.owner, faces="1 2 1")
    answer(table, table.owner, cancel="1")
    assert now(ingrid).et_uses == 3
    assert totals(table) == [4]
    assert "Olle abandoned an action" in table.other.open("journal", table.id)


def test_an_action_that_the_table_has_passed_is_abandoned(table, ingrid, ambush, rolls):
    rolls(6, 6)
    ambush.attack("Ingrid Åkerlund")
    ambush.wait()
    reply = answer(table, table.owner, faces="1 1")
    assert (reply.status_code, now(ingrid).kp.lost) == (409, 2)
    assert "has moved on" in reply.text
    assert not table.last_entry.public


def test_a_secret_check_never_asks_the_player(table, ingrid, rolls):
    own_dice(table, table.owner)
    rolls(3, 3)
    table.gm.tap("pw_check", ingrid.id, "narvaro", grade=9, secret="on")
    assert totals(table) == [10, 9]


def test_a_correction_keeps_typed_dice_and_asks_only_for_the_new_one(table):
    own_dice(table, table.gm)
    table.gm.tap("free_roll", table.id, code="2T")
    answer(table, table.gm, faces="5 2")
    entry = table.last_entry
    assert (
        "a free roll: 1T"
        in table.gm.tap("correct_free_roll", table.id, entry.number, code="3T").text
    )
    entry.refresh_from_db()
    assert not entry.undone
    answer(table, table.gm, faces="6")
    assert totals(table) == [13]
