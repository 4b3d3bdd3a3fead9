"""A D6 fight through its pages."""

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from rulebook.d6.body import Level, Part
from tests.markup import one_line

# Ragna's 5T+1 comes to 11; her 4T+2 of damage to 18, against 6.
HIT, DAMAGE = (2, 2, 2, 2, 2), (4, 4, 4, 4, 3, 3)


def test_an_attack_is_told_in_two_sentences_and_undone_whole(skirmish, rolls):
    before = skirmish.battle
    rolls(*HIT, 4, 5, 2, *DAMAGE, 2, 2)
    told = skirmish.attack("Rövare 1", by=skirmish.table.owner, points=1).text
    assert "Ragna hits Rövare 1 in the right arm (Långsvärd)." in told
    assert "right arm is now Obrukbar, so Rövare 1 is Skadad, falls and loses the rest" in told
    assert (skirmish.acting, skirmish["Ragna"].sheet.character_points) == ("Rövare 2", 4)
    skirmish.table.undo()
    assert skirmish.battle == before


def test_the_same_action_sent_twice_happens_once(skirmish, rolls):
    skirmish.row("Ragna", "d6_row_stance", actions=2)
    seen = skirmish.seen
    rolls(2, 2, 2, 2)
    statuses = [skirmish.attack("Rövare 1", seen=seen).status_code for _ in range(2)]
    assert (statuses, skirmish.acting, skirmish["Ragna"].state.used) == ([200, 409], "Ragna", 1)


def test_forgotten_cover_is_put_right_with_the_same_dice(skirmish, rolls):
    rolls(*HIT, 3, *DAMAGE, 5)
    skirmish.attack("Rövare 1")
    assert skirmish["Rövare 1"].sheet.level() is Level.INCAPACITATED
    table, fields = skirmish.table, {"target": skirmish["Rövare 1"].id, "weapon": 0, "modifier": 2}
    table.gm.tap("d6_correct_attack", table.id, table.last_entry.number, **fields)
    assert skirmish["Rövare 1"].sheet.wounds == {}


def test_first_aid_on_a_turn_is_corrected_with_the_same_dice(skirmish, rolls):
    table, bleeding = skirmish.table, {"bleeding": {"left_leg": 0}}
    skirmish.edit("Rövare 1", wounds={"left_leg": "dead"}, condition=bleeding)
    rolls(2, 2, 2, 2)
    aid = f"{skirmish['Rövare 1'].id} staunch left_leg"
    table.gm.tap("d6_first_aid", skirmish.id, seen=skirmish.seen, aid=aid)
    assert skirmish["Rövare 1"].sheet.condition.bleeding
    rolls(3)
    table.gm.tap("d6_correct_first_aid", table.id, table.last_entry.number, extra_dice=1)
    assert not skirmish["Rövare 1"].sheet.condition.bleeding


def test_a_trap_is_moved_to_another_part_with_the_same_dice(skirmish, rolls):
    rolls(4, 4, 4, 2, 2)
    skirmish.row("Rövare 1", "d6_row_part", "left_arm", damage="3T")
    table = skirmish.table
    table.gm.tap("d6_correct_row", table.id, table.last_entry.number, damage="3T", part="left_leg")
    assert skirmish["Rövare 1"].sheet.wounds == {Part.LEFT_LEG: Level.WOUNDED}


def test_a_defence_that_cannot_be_rolled_costs_no_action(skirmish):
    dodge = {"name": "Ducka", "attribute": "agility", "code": "4T", "limbs": ["left_leg"]}
    skirmish.edit("Ragna", {"defence": "rolled"}, skills=[dodge], defence="Ducka")
    assert skirmish["Ragna"].actions == 2
    skirmish.edit("Ragna", wounds={"left_leg": "incapacitated"})
    assert skirmish["Ragna"].actions == 1
    assert "Cannot roll a defence" in skirmish.table.owner.open("fight", skirmish.table.id)


def test_a_group_is_played_with_one_tap(skirmish, rolls):
    skirmish.skip()
    rolls(*(2,) * 8)
    told = one_line(skirmish.attack("Ragna", group=1).text)
    assert "Rövare 1 misses Ragna (Kortsvärd)." in told
    assert "Rövare 2 misses Ragna (Kortsvärd)." in told
    assert skirmish.acting is None


def test_the_bleeding_roll_is_the_one_highlighted_step(skirmish):
    skirmish.row("Ragna", "d6_row_part", "left_arm", change=5)
    page = [skirmish.skip().text for _ in range(3)][-1]
    assert page.count("next-step") == 1
    assert "Ragna is bleeding: roll 3T" in page.split("next-step")[1].split("</button>")[0]
    owner = skirmish.table.owner
    skirmish.row("Ragna", "d6_row_countdown", by=owner, round=1, part="left_arm")
    assert skirmish["Ragna"].sheet.condition.bleeding == {Part.LEFT_ARM: 1}


def test_stunned_does_not_outlast_the_fight(skirmish):
    skirmish.row("Ragna", "d6_row_part", "body", margin=2)
    assert skirmish["Ragna"].sheet.condition.stunned
    skirmish.gm.tap("end_fight", skirmish.id)
    assert not skirmish["Ragna"].sheet.condition.stunned


def test_players_get_nothing_of_a_hidden_foe_or_of_a_foes_figures(skirmish, rolls):
    table, lurker = skirmish.table, skirmish["Rövare 1"].id
    skirmish.edit("Rövare 1", {"hidden": True}, name="Lurifax")
    skirmish.row("Rövare 2", "d6_row_stance", defence="full")
    pages = [table.owner.open("fight", table.id)]
    query = f"?seen={skirmish.seen}&weapon=0&target={skirmish['Rövare 2'].id}"
    preview = table.owner.get(f"/fights/{skirmish.id}/d6/attack/choices/{query}").text
    assert "5T+1" in preview
    assert not any(word in preview for word in ("full defence", "Smidighet", "to hit"))
    assert skirmish.attack("Lurifax", by=table.owner).status_code == 422
    skirmish.skip()
    pages.append(table.other.open("fight", table.id))
    assert "Ragna is acting" in pages[-1]
    rolls(4, 4, 4, 4, 1, 5, 5, 5, 5, 4, 4, 4, 4, 4, 4)
    skirmish.attack("Ragna")
    pages += [table.owner.open(route, table.id) for route in ("fight", "journal")]
    assert "Ragna is Skadad" in pages[-1]
    for page in pages:
        assert not any(word in page for word in ("Lurifax", lurker, "Kortsvärd", "full defence"))


def test_the_gm_sees_the_odds_and_more_foes_cost_no_queries(skirmish):
    def queries():
        with CaptureQueriesContext(connection) as made:
            assert "to hit" in skirmish.gm.open("fight", skirmish.table.id)
        return len(made)

    few = queries()
    skirmish.add("12 × Varg")
    assert queries() == few


def test_saving_a_foes_form_untouched_changes_none_of_its_figures(skirmish):
    skirmish.gm.tap("pick_beast", skirmish.id, beast=11, count=1)
    before = skirmish["Young dragon"].sheet
    fields = {"name": before.name, "weapon": "Bett", "attack": "5T+1", "damage": "6T+1"}
    fields |= {"toughness": "6T", "armour": "2T", "agility": "3T+1", "acumen": "3T+2"}
    skirmish.row(before.name, "d6_row", covers=list(before.armour[0].covers), **fields)
    after = skirmish["Young dragon"].sheet
    assert (after.weapons, after.skills, after.armour) == (
        before.weapons,
        before.skills,
        before.armour,
    )


def test_a_player_readies_points_for_the_next_blow_and_undo_gives_them_back(skirmish, rolls):
    owner = skirmish.table.owner
    refused = skirmish.row("Ragna", "d6_row_points", by=owner, defence_points=3, toughness_points=3)
    assert (refused.status_code, "at most 5" in refused.text) == (422, True)
    shown = skirmish.row("Ragna", "d6_row_points", by=owner, toughness_points=2).text
    assert "+2T on Tålighet when hit" in shown
    skirmish.skip()
    before = skirmish.battle
    # A hit on the head for 4T: 20, against 3T+2 of Tålighet with two points: 11 + 9.
    rolls(3, 3, 3, 3, 1, 5, 5, 5, 5, 3, 3, 3, 4, 5)
    assert "Character points spent by Ragna: 2." in skirmish.attack("Ragna").text
    sheet = skirmish["Ragna"].sheet
    assert (sheet.character_points, sheet.level(), sheet.condition.stunned) == (3, Level.UNHURT, {})
    skirmish.table.undo()
    assert skirmish.battle == before


def test_points_go_on_damage_and_on_harm_with_no_attacker(skirmish, rolls):
    # 18 of damage and a point's 4, against 6.
    rolls(*HIT, 3, 4, 4, 4, 4, 4, 3, 3)
    skirmish.attack("Rövare 1", by=skirmish.table.owner, damage_points=1)
    assert skirmish["Rövare 1"].sheet.level() is Level.DYING
    # A fall of 12 against 3T+2 that shows 8, and a point's 4.
    rolls(4, 4, 4, 2, 2, 2, 4)
    skirmish.row("Ragna", "d6_row_part", "left_leg", damage="3T", piercing="on", points=1)
    sheet = skirmish["Ragna"].sheet
    assert (sheet.character_points, sheet.condition.stunned) == (3, {})
    unrolled = skirmish.row("Ragna", "d6_row_part", "left_leg", margin=7, points=1)
    assert (unrolled.status_code, "give the damage as a code" in unrolled.text) == (422, True)


def test_a_correction_that_is_built_on_says_so_before_its_form(skirmish, rolls):
    table = skirmish.table
    rolls(2, 1, 1, 1, 1)
    skirmish.attack("Rövare 1")
    url = reverse("correct", args=[table.id, table.last_entry.number])
    skirmish.skip()
    assert "Undo what came after it first." in table.gm.get(url).text
    table.undo()
    assert table.gm.get(url).status_code == 302


def test_players_are_told_when_the_last_foe_has_left(skirmish):
    table, over = skirmish.table, "No foe is left standing"
    skirmish.row("Rövare 1", "d6_row_leave", how="fled")
    assert over not in table.other.open("fight", table.id)
    skirmish.row("Rövare 2", "d6_row_leave", how="gave_up")
    assert over in table.other.open("fight", table.id)
