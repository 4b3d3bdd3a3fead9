"""Playing from a D6 sheet."""

import re

import pytest

from campaigns.models import Seat, Waiting
from rulebook.d6.body import Level, Part
from rulebook.d6.codes import Code
from rulebook.d6.switches import Switches
from sheets.printing import Printout, pdf
from sheets.registry import SYSTEMS
from tests.tables import example, now

ROLL = {"grade": "normalt", "actions": 1}


def round_seen(person, character):
    page = person.open("character", character.id)
    return re.search(r'id="pass-round"[^>]*\svalue="(\d+)"', page)[1]


def test_a_roll_loses_dice_for_the_limbs_which_are_remembered(table, ragna, rolls):
    rolls(2, 2, 2, 4)
    fields = ROLL | {"limbs": ["right_arm", "left_leg"]}
    said = table.owner.tap("d6_check", ragna.id, query="?ability=Närstrid", **fields).text
    assert "Ragna Järnhand succeeds with Närstrid." in said
    assert "d2 wild" in said
    assert now(ragna).skill("Närstrid").limbs == (Part.RIGHT_ARM, Part.LEFT_LEG)
    assert '<b class="total">4T+1</b>' in table.owner.open(
        "d6_check", ragna.id, query="?ability=Närstrid"
    )


def test_a_roll_is_corrected_with_the_same_dice(table, ragna, rolls):
    rolls(4, 3, 3)
    table.owner.tap("d6_check", ragna.id, query="?ability=acumen", **ROLL)
    number = table.last_entry.number
    said = table.gm.tap("d6_correct_check", table.id, number, **ROLL | {"figure": 10}).text
    assert "succeeds with Skarpsinne" in said


def test_harm_is_corrected_with_the_same_dice(table, ragna, rolls):
    # 16 against 5T+2 in chain mail, which comes to 12. Without it the same dice make 8.
    rolls(4, 4, 4, 4, 2, 2, 2, 2, 2)
    table.gm.tap("d6_part", ragna.id, "body", damage="4T")
    assert (now(ragna).level(), Part.BODY in now(ragna).condition.stunned) == (Level.UNHURT, True)
    number = table.last_entry.number
    assert 'value="4T"' in table.gm.open("d6_correct_part", table.id, number)
    rolls(4, 4, 4)
    table.gm.tap("d6_correct_part", table.id, number, damage="4T", part="body", piercing=1)
    assert (now(ragna).level(), now(ragna).condition.stunned) == (Level.WOUNDED, {})


def test_first_aid_is_corrected_with_one_die_more(table, ragna, rolls):
    rolls(4, 4, 3, 3)
    aid = {"treatment": "heal left_leg", "helper": "stranger", "code": "4T"}
    table.gm.tap("d6_part", ragna.id, "left_leg", **aid)
    assert now(ragna).wounds == {Part.LEFT_LEG: Level.WOUNDED}
    rolls(1)
    table.gm.tap("d6_correct_part", table.id, table.last_entry.number, extra_dice=1)
    assert now(ragna).wounds == {}


def test_a_level_set_by_hand_is_not_corrected(table, ragna):
    table.gm.tap("d6_part", ragna.id, "body", change=3)
    assert "Undo it instead" in table.gm.open("d6_correct_part", table.id, table.last_entry.number)


def test_real_dice_are_the_wild_die_and_then_a_total(table, ragna):
    Seat.objects.filter(id=table.owner.seat.id).update(own_dice=True)
    asked = table.owner.tap("d6_check", ragna.id, query="?ability=acumen", **ROLL).text
    assert "wild die" in asked
    for typed in ({"faces": "4"}, {"total": "7"}):
        step = re.search(r'name="step" value="(\w+)"', asked)[1]
        pad = Waiting.objects.get().id
        asked = table.owner.tap("answer_dice", table.id, pad, step=step, **typed).text
    assert table.last_entry.events[0]["rolls"][0]["total"] == 11


def test_a_fall_takes_the_same_path_as_a_blow(table, ragna, rolls):
    # 6T on the head is 24, against 10 with no armour there; unconscious for 30 minutes.
    rolls(4, 4, 4, 4, 4, 4, 2, 3, 3, 3)
    said = table.owner.tap("d6_part", ragna.id, "head", damage="5T", cause="Ett fall").text
    assert "Ragna Järnhand is Utslagen, and unconscious for 30 minutes." in said
    table.gm.tap("d6_pass_time", table.id, minutes=10)
    assert "Unconscious for 20 min more" in table.owner.open("character", ragna.id)


def test_the_sheet_counts_rounds_outside_a_fight_and_time_warns_first(table, ragna, rolls):
    table.owner.tap("d6_part", ragna.id, "right_arm", change=5)
    rolls(1, 1, 1)
    seen = round_seen(table.owner, ragna)
    assert "round 2: 0% risk" in table.owner.tap("d6_pass_round", ragna.id, seen=seen).text
    stopped = table.gm.tap("d6_pass_time", table.id, minutes=60)
    assert (stopped.status_code, "still dying or bleeding" in stopped.text) == (409, True)
    seen = round_seen(table.owner, ragna)
    table.gm.tap("start_fight", table.id)
    refused = table.owner.tap("d6_pass_round", ragna.id, seen=seen)
    assert (refused.status_code, "is in a fight" in refused.text) == (409, True)


def test_a_round_ended_on_two_screens_is_one_round(table, ragna, rolls):
    table.owner.tap("d6_part", ragna.id, "right_arm", change=5)
    owners, gms = round_seen(table.owner, ragna), round_seen(table.gm, ragna)
    rolls(1, 1, 1, 1, 1, 1)
    table.owner.tap("d6_pass_round", ragna.id, seen=owners)
    late = table.gm.tap("d6_pass_round", ragna.id, seen=gms)
    assert (late.status_code, "Somebody got there first" in late.text) == (409, True)
    assert now(ragna).condition.bleeding == {Part.RIGHT_ARM: 1}
    table.gm.tap("d6_pass_round", ragna.id, seen=round_seen(table.gm, ragna))
    assert now(ragna).condition.bleeding == {Part.RIGHT_ARM: 2}


def test_two_peoples_boxes_both_count_and_move_follows(table, ragna):
    table.owner.tap("d6_part", ragna.id, "right_leg", change=1)
    table.gm.tap("d6_part", ragna.id, "right_leg", change=1)
    assert '<b id="move">3</b>' in table.owner.open("character", ragna.id)


def test_bleeding_is_no_further_risk_to_somebody_who_is_dying(table):
    hurt = {"wounds": {"body": "dying", "left_arm": "dead"}}
    hurt["condition"] = {"bleeding": {"left_arm": 20}}
    page = table.owner.open("character", table.add_character(example("d6-ragna") | hurt).id)
    assert ("is bleeding, round 21" in page, "getting worse" in page) == (True, False)


def test_only_the_gm_confirms_a_death(table, ragna):
    table.owner.tap("d6_part", ragna.id, "body", margin=25)
    assert table.owner.tap("d6_part", ragna.id, "body", word="confirm").status_code == 404
    assert now(ragna).level() is Level.DYING
    table.gm.tap("d6_part", ragna.id, "body", word="confirm")
    assert now(ragna).level() is Level.DEAD


@pytest.mark.parametrize(
    ("text", "message"), [("fyra", "such as 3T+1"), ("9999T", "at most 30T+30"), ("", "4T+1")]
)
def test_a_bad_code_gets_a_message_and_is_kept(table, ragna, text, message):
    response = table.owner.tap("d6_part", ragna.id, "body", damage=text, cause="Gift")
    assert response.status_code == 422
    assert message in response.text
    assert 'value="Gift"' in response.text


def test_points_come_with_the_night_and_buy_pips_once(table, ragna):
    table.gm.tap("start_night", table.id, night=0)
    table.gm.tap("end_night", table.id, night=1, present=ragna.id, points=6, fate=1)
    for _ in range(2):
        table.owner.tap("d6_improve", ragna.id, what="Närstrid", seen="5T+1")
    sheet = now(ragna)
    assert (sheet.character_points, sheet.fate_points) == (6, 2)
    assert sheet.skill("Närstrid").code == Code(5, 2)


def test_an_approved_character_gets_no_free_pips(table, ragna):
    skill = {"name": "Närstrid", "attribute": "agility", "code": "8T"}
    assert table.owner.tap("d6_change_thing", ragna.id, "skills", 0, **skill).status_code == 409
    assert table.gm.tap("d6_change_thing", ragna.id, "skills", 0, **skill).status_code < 400
    assert now(ragna).skill("Närstrid").code == Code(8)


def test_blank_hurt_and_overfull_sheets_print(table):
    wounds = dict(zip(list(Part)[1:], list(Level)[1:], strict=True))
    many = [{"name": f"#panic() {n} " * 5, "attribute": "agility", "code": "4T"} for n in range(90)]
    full = {"skills": many, "background": "ord " * 2400, "wounds": wounds}
    sheets = [table.add_character(example("d6-ragna") | keys).value for keys in ({}, full)]
    system, pages = SYSTEMS["d6"], []
    for sheet in (None, *sheets):
        paper = system.paper(sheet, Switches(), unhurt=False)
        pages.append(pdf([Printout(system.paper_template, paper)], "D6").count(b"/MediaBox"))
    assert pages[:2] == [1, 1]
    assert pages[2] > 2
