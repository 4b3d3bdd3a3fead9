"""Actions that wait for dice from the table."""

import pytest

from campaigns.models import Waiting
from campaigns.writing import perform
from combat.pw.turn_actions import SomethingElse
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
    """A guard of Fysik 3 with a Svärd is about to strike Ingrid, who defends with 2T+6."""
    melee = Melee(table)
    melee.add("Skuggan", weapon="Svärd")
    melee.begin("Skuggan", "Ingrid Åkerlund")
    own_dice(table, table.owner)
    return melee


def test_a_player_is_asked_for_their_own_defence_and_shock(table, ingrid, ambush, rolls):
    rolls(6, 6, 4)
    ambush.attack("Ingrid Åkerlund")
    page = table.owner.open("journal", table.id)
    assert "defence: 2T" in page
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
    perform(table.gm.seat, SomethingElse(ambush.id, 1, ambush["Skuggan"].id))
    reply = answer(table, table.owner, faces="1 1")
    assert (reply.status_code, now(ingrid).kp.lost) == (409, 2)
    assert "has moved on" in reply.text
    assert not table.last_entry.public


@pytest.fixture
def half_rolled(table, ingrid, ambush, rolls):
    """Ingrid's player has typed her attack, 12 + 7 against 2 + 3, and is asked for the damage."""
    ambush.wait()
    ambush.attack("Skuggan", table.owner)
    rolls(1, 1)
    answer(table, table.owner, faces="6 6")
    return ambush


def test_the_gms_button_cannot_discard_a_players_typed_dice(table, half_rolled):
    reply = half_rolled.attack("Skuggan")
    assert reply.status_code == 409
    assert "Waiting for dice from Olle" in reply.text
    answer(table, table.owner, faces="1")
    assert table.last_entry.events[0]["rolls"][0]["faces"] == [6, 6]


def test_a_foes_attack_is_not_rolled_anew_while_the_defence_is_typed(table, ambush, rolls):
    rolls(1, 2)
    ambush.attack("Ingrid Åkerlund")
    assert ambush.attack("Ingrid Åkerlund").status_code == 409
    answer(table, table.owner, faces="3 3")
    assert totals(table) == [8, 12]


def test_a_second_action_that_needs_dice_does_not_push_out_the_first(table, half_rolled):
    assert table.owner.tap("free_roll", table.id, code="1T").status_code == 409
    assert Waiting.objects.get().step == 2


def test_an_action_can_be_replaced_until_a_die_is_typed(table, ambush):
    ambush.wait()
    ambush.attack("Skuggan", table.owner)
    ambush.attack("Skuggan", table.owner, modifier=2)
    assert Waiting.objects.get().attempt["arguments"]["strike"]["modifier"] == 2


def test_passing_the_turn_closes_the_keypad_and_the_journal_keeps_the_dice(table, half_rolled):
    half_rolled.wait()
    assert not Waiting.objects.exists()
    assert "moved on before Olle" in table.owner.open("journal", table.id)
    assert totals(table) == [12, 2]


def test_an_unrelated_action_leaves_the_question_as_it_is(table, half_rolled):
    table.gm.tap("write_note", table.id, text="Det regnar.")
    assert Waiting.objects.get().step == 2


@pytest.mark.parametrize("weapon", ["Svärd", "Långbåge"])
def test_a_hidden_foes_miss_asks_the_player_for_nothing(table, ingrid, rolls, weapon):
    melee = Melee(table)
    melee.add("Skuggan", weapon=weapon, hidden="on")
    melee.begin("Skuggan", "Ingrid Åkerlund")
    own_dice(table, table.owner)
    melee.row("Ingrid Åkerlund", "pw_row_mark", table.owner, mark="defence_et", on=1)
    rolls(1, 2, 6, 6)
    melee.attack("Ingrid Åkerlund")
    assert (table.last_entry.action, table.last_entry.public) == ("pw.attack", False)
    assert not Waiting.objects.exists()
    assert (now(ingrid).et_uses, melee["Ingrid Åkerlund"].state.defence_et) == (3, True)


def test_after_a_hidden_foes_hit_the_player_rolls_only_their_shock(table, ingrid, rolls):
    melee = Melee(table)
    melee.add("Skuggan", weapon="Svärd", hidden="on")
    melee.begin("Skuggan", "Ingrid Åkerlund")
    own_dice(table, table.owner)
    rolls(6, 6, 2, 2, 4)
    melee.attack("Ingrid Åkerlund")
    page = table.owner.open("journal", table.id)
    assert ("shock roll: 1T" in page, "Skuggan" in page) == (True, False)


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


def test_foes_who_join_keep_the_initiative_that_was_typed_for_each(table, ambush):
    own_dice(table, table.gm)
    ambush.add("2 × Varg")
    answer(table, table.gm, faces="1")
    answer(table, table.gm, faces="6")
    assert not Waiting.objects.exists()
    assert [ambush[name].state.initiative for name in ("Varg 1", "Varg 2")] == [4, 9]
