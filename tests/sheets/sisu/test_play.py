"""Playing from a Sisu sheet."""

import re

import pytest
from django.urls import reverse

from campaigns.models import Waiting
from tests.tables import now

AXE = {"skill": "Yxa", "condition": "Fysiskt", "dice": 3}


def filled(character):
    return [each.filled for each in now(character).conditions]


def words(response):
    return " ".join(re.sub(r"<[^>]+>", " ", response.text).split())


def test_the_sheet_has_a_checkbox_for_each_box_and_marks_the_die(table, paliel):
    page = table.owner.open("character", paliel.id)
    assert len(re.findall(r'type="checkbox" id="box-0-', page)) == 20
    assert len(re.findall(r'id="box-0-\d+" value="\d+" checked', page)) == 6
    assert re.findall(r'in-use"><b class="row-die">(T\d+)', page) == ["T6", "T2"]


def test_two_peoples_ticks_both_count_and_a_full_grid_says_so(table, paliel):
    table.owner.tap("sisu_mark", paliel.id, 0, change=4)
    table.gm.tap("sisu_mark", paliel.id, 0, change=11)
    assert filled(paliel) == [20, 0]
    assert "Collapse!" in table.owner.open("character", paliel.id)
    assert "Collapse!" in table.gm.open("campaign", table.id)
    refused = table.owner.tap("sisu_roll", paliel.id, **AXE)
    assert (refused.status_code, "Fysiskt is full" in refused.text) == (422, True)


def test_the_preview_has_the_exact_odds(table, paliel):
    """Three T6 at FV 5, less 1: 125 throws in 216 give 2, 75 give 1, and 16 cost four boxes."""
    shown = table.owner.get(reverse("sisu_roll", args=[paliel.id]), AXE | {"difficulty": 3})
    assert "Exactly 7% 35% 58% Net successes 0 1 2 At least 93% 58%" in words(shown)
    assert "1.0 boxes expected 7% risk of a worse die 0% risk of collapse" in words(shown)
    assert "cannot succeed" in shown.text


def test_a_roll_fills_boxes_marks_each_die_and_is_remembered(table, paliel, rolls):
    rolls(5, 2, 6, 1)
    result = table.owner.tap("sisu_roll", paliel.id, **AXE | {"dice": 4, "difficulty": 2})
    assert "Paliel succeeds: 2 against difficulty 2." in result.text
    assert re.findall(r'title="([^"]+)">\d<', result.text) == [
        *("Framgång", "Framgång", "Motgång, fummel", "Framgång")
    ]
    assert filled(paliel) == [8, 0]
    assert 'name="dice" value="4"' in table.owner.open("sisu_roll", paliel.id)


@pytest.mark.parametrize("dice", [0, 6, 31, -1, "", "två"])
def test_a_bad_stake_is_a_fault_at_its_field(table, paliel, dice):
    refused = table.owner.tap("sisu_roll", paliel.id, **AXE | {"dice": dice})
    assert refused.status_code == 422
    assert re.search(r'id="id_dice_error">Stake 1 to \d dice', refused.text)
    assert filled(paliel) == [6, 0]


def test_only_the_gm_changes_fv_and_can_do_so_with_the_same_dice(table, paliel, rolls):
    rolls(3, 3, 4)
    table.owner.tap("sisu_roll", paliel.id, **AXE | {"skill": "", "fv": 20})
    assert filled(paliel) == [9, 0]
    number = table.last_entry.number
    table.gm.tap("sisu_correct_roll", table.id, number, **AXE | {"skill": "", "fv": 3})
    assert filled(paliel) == [7, 0]


def test_real_dice_refuse_a_face_that_the_die_lacks(table, paliel):
    table.owner.tap("choose_dice", table.id, own="true")
    table.owner.tap("sisu_roll", paliel.id, **AXE | {"condition": "Mentalt"})
    waiting = Waiting.objects.get()

    def typed(faces):
        return table.owner.tap("answer_dice", table.id, waiting.id, step=waiting.step, faces=faces)

    assert "A die with 2 sides cannot show 3." in typed("1 2 3").text
    typed("1 2 2")
    assert filled(paliel) == [6, 2]


def test_an_opposed_roll_waits_for_the_others_stake(table, paliel, onne, rolls):
    table.owner.tap("sisu_roll", paliel.id, opponent=onne.id, **AXE)
    assert "has staked against you" in table.other.open("character", onne.id)
    onne.refresh_from_db()
    assert "Yxa" not in str(onne.data)
    rolls(1, 2, 6, 1, 2, 2, 1)
    answer = table.other.tap("sisu_answer", onne.id, **AXE | {"skill": "Klubba", "dice": 4})
    assert "Paliel loses to Önne, with Effekt 3." in answer.text
    assert (filled(paliel), filled(onne), now(onne).challenge) == ([8, 0], [2, 0], None)


def test_an_opposed_roll_against_the_gms_figures(table, paliel, rolls):
    rolls(1, 1, 1, 9, 3)
    theirs = {"their_name": "Porten", "their_fv": 4, "their_sides": 10, "their_dice": 2}
    result = table.owner.tap("sisu_roll", paliel.id, opponent="stranger", **AXE | theirs)
    assert "Paliel beats Porten, with Effekt 1." in result.text


def test_the_gm_rests_one_or_all(table, paliel, onne):
    table.gm.tap("sisu_mark", onne.id, 1, change=5)
    table.gm.tap("sisu_rest", paliel.id, boxes=2)
    assert (filled(paliel), filled(onne)) == ([4, 0], [0, 5])
    table.gm.tap("sisu_rest_all", table.id, all=1)
    assert (filled(paliel), filled(onne)) == ([0, 0], [0, 0])
    table.undo()
    assert (filled(paliel), filled(onne)) == ([4, 0], [0, 5])


def test_shrinking_a_grid_below_its_filled_boxes_asks_first(table, paliel):
    row = {"name": "Kropp", "was": "Fysiskt", "columns": 2, "rows": "2"}
    form = {f"conditions_0_{key}": value for key, value in row.items()}
    asked = table.owner.tap("sisu_edit", paliel.id, "conditions", **form)
    assert (asked.status_code, "data-confirm" in asked.text, filled(paliel)) == (409, True, [6, 0])
    table.owner.tap("sisu_edit", paliel.id, "conditions", confirmed=1, **form)
    [grid] = now(paliel).conditions
    assert (grid.name, grid.rows, grid.filled) == ("Kropp", (10, 20), 4)


@pytest.mark.parametrize(
    ("key", "value", "fault"),
    [
        ("columns", 21, "from 1 to 20"),
        ("rows", "T6 T2", "smallest die first"),
        ("rows", "T6 T100", "from T2 to T20"),
        ("name", "", "at least one"),
    ],
)
def test_a_bad_grid_is_a_fault_at_its_field(table, paliel, key, value, fault):
    form = {"conditions_0_name": "Fysiskt", f"conditions_0_{key}": value}
    refused = table.owner.tap("sisu_edit", paliel.id, "conditions", **form)
    assert re.search(f'id_conditions_0_{key}_error">[^<]*{fault}', refused.text)


def test_only_the_gm_removes_a_wound(table, paliel):
    assert table.owner.tap("sisu_edit", paliel.id, "wounds", wounds_0_text="").status_code == 404
    table.gm.tap("sisu_edit", paliel.id, "wounds", wounds_0_text="")
    assert now(paliel).limit == 0
