from dataclasses import replace

import pytest

from rulebook.dice import Recorder
from rulebook.events import visible
from rulebook.pw import melee
from rulebook.pw.character import NO_WEAPON, Due, Fate
from rulebook.pw.gear import Weapon
from rulebook.pw.knowhow import Applies, Knowhow, SkillUse
from rulebook.pw.strike import Strike, attack_pool
from rulebook.pw.turns import usual_strike
from rulebook.pw.wounds import Wound, wound
from tests.rulebook.builders import (
    character,
    foe,
    kinds,
    knocked_down,
    player,
    refusal,
    rolls,
    totals,
    under_way,
)

HIT, MISS = "pw.attack.hit", "pw.attack.miss"
FISTS, SWORD = Strike("b"), Strike("b", weapon=0)


def struck(battle, strike, *faces):
    """The outcome when a attacks with exactly these dice."""
    dice = rolls(*faces)
    outcome = melee.attack(battle, battle.fighters["a"], strike, dice)
    assert dice.left == []
    return outcome


def knight_and_guard():
    knight = character(fysik=4, weapons=["Svärd"], armour=["Ringbrynja", "Sköld"])
    return under_way(player("a", knight), foe("b", character(fysik=3, armour=["Hårt läder"])))


def defence(battle):
    return melee.defence_pool(battle, battle.fighters["a"], FISTS)


def test_case_6_a_hit_wounds_and_calls_for_a_shock_roll():
    battle, events = struck(knight_and_guard(), SWORD, 4, 3, 3, 2, 4, 2)
    assert kinds(events) == [HIT, "pw.damage", "pw.kp.lost", "pw.wound.skrama", "pw.shock.stands"]
    assert (totals(events[0]), totals(events[1])) == ((11, 10), (6,))
    assert [term.value for term in events[0].rolls[0].terms] == [4, 2, -2]
    kp = battle.fighters["b"].sheet.kp
    assert (kp.left, wound(kp)) == (4, Wound.SKRAMA)


def test_case_7_a_tie_is_a_miss():
    battle, [result] = struck(knight_and_guard(), SWORD, 4, 3, 3, 3)
    assert (result.kind, totals(result), battle.fighters["b"].sheet.kp.left) == (MISS, (11, 11), 10)


def test_a_forgotten_modifier_is_put_right_with_the_same_dice():
    battle, first = knight_and_guard(), Recorder(rolls(4, 3, 3, 3))
    melee.attack(battle, battle.fighters["a"], SWORD, first)
    again = Recorder(rolls(1), first.thrown)
    _, events = melee.attack(battle, battle.fighters["a"], replace(SWORD, unaware=True), again)
    assert (events[0].kind, totals(events[0])) == (HIT, (13, 11))


def test_a_fumbled_attack_misses_and_a_defence_never_fumbles():
    battle = under_way(player("a", character(fysik=6)), foe("b"))
    _, events = struck(battle, FISTS, 1, 1, 1, 1, 1)
    assert (kinds(events), totals(events[0])) == ([MISS, "pw.fumble"], (8, 5))


def test_modifiers_go_on_each_side():
    strike = replace(FISTS, modifier=-1, defence_modifier=2)
    _, [result] = struck(under_way(player("a"), foe("b")), strike, 3, 3, 3, 3)
    assert totals(result) == (8, 11)


def test_a_cramped_fight_uses_the_cramped_figure():
    battle = under_way(player("a", character(weapons=["Dolk"])), foe("b"), cramped=True)
    assert attack_pool(battle, battle.fighters["a"], SWORD).bonus == 6


def test_damage_takes_no_wound_penalty():
    battle, _ = struck(under_way(player("a", character(lost=8)), foe("b")), FISTS, 6, 6, 1, 2, 3)
    assert battle.fighters["b"].sheet.kp.lost == 3


def test_damage_is_never_below_zero():
    pillow = character(weapons=[Weapon("Kudde", damage=-3)])
    battle, _ = struck(under_way(player("a", pillow), foe("b")), SWORD, 6, 6, 1, 2, 1)
    assert battle.fighters["b"].sheet.kp.lost == 0


def test_a_foe_at_zero_makes_its_death_roll_at_once():
    battle = under_way(player("a"), foe("b", character(kp=2)))
    battle, _ = struck(battle, FISTS, 6, 6, 1, 2, 5, 3, 3)
    assert battle.fighters["b"].sheet.condition.fate is Fate.DEAD


def test_a_players_character_at_zero_waits_for_its_player():
    battle, _ = struck(under_way(foe("a"), player("b", character(lost=9))), FISTS, 6, 6, 1, 2, 5)
    condition = battle.fighters["b"].sheet.condition
    assert (condition.fate, condition.due) == (Fate.AWAKE, Due.DEATH)


@pytest.mark.parametrize(("others", "penalty"), [(0, 0), (1, -2), (2, -3), (3, -4), (4, -4)])
def test_being_outnumbered_follows_from_who_attacks_whom(others, penalty):
    battle = under_way(foe("a"), player("b"), *(foe(name, target="b") for name in "wxyz"[:others]))
    _, events = struck(battle, FISTS, 1, 2, 6, 6)
    assert totals(events[0])[1] == 15 + penalty
    assert ("pw.attack.crowded" in kinds(events)) == (others == 4)


def test_the_attacker_counts_once_and_the_fallen_not_at_all():
    battle = under_way(foe("a", target="b"), player("b"), foe("x", target="b"))
    assert (defence(battle).bonus, defence(knocked_down(battle, "x")).bonus) == (1, 3)


@pytest.mark.parametrize(("count", "bonus"), [(1, 3), (3, 0)])
def test_the_gm_can_correct_the_count(count, bonus):
    battle = under_way(foe("a"), player("b", opponents=count), foe("x", target="b"))
    assert defence(battle).bonus == bonus


def test_a_creative_attack_gets_a_third_die_once():
    battle, events = struck(under_way(player("a", creative=True), foe("b")), FISTS, 2, 2, 2, 6, 6)
    assert (totals(events[0]), kinds(events)) == ((9, 15), [MISS, "pw.extra.creative"])
    assert not battle.fighters["a"].state.creative


def test_a_predictable_attack_gives_the_defender_a_third_die_once():
    battle = under_way(player("a", predictable=True), foe("b"))
    battle, events = struck(battle, FISTS, 2, 2, 3, 3, 3)
    assert (totals(events[0]), kinds(events)) == ((7, 12), [MISS, "pw.extra.predictable"])
    assert not battle.fighters["a"].state.predictable


def test_a_mark_on_both_the_row_and_the_roll_is_one_die():
    battle = under_way(player("a", creative=True), foe("b"))
    assert attack_pool(battle, battle.fighters["a"], replace(FISTS, creative=True)).dice == 3


def test_an_et_on_an_attack_takes_a_use():
    battle = under_way(player("a", character(et=2)), foe("b"))
    battle, events = struck(battle, replace(FISTS, et=True), 2, 2, 2, 6, 6)
    sheet = battle.fighters["a"].sheet
    assert (totals(events[0]), sheet.et, sheet.et_uses) == ((9, 15), 2, 1)


def test_an_et_on_an_attack_needs_a_use_left():
    assert refusal(struck, knight_and_guard(), replace(SWORD, et=True)).kind == "pw.et.no_uses"


def test_extra_dice_stack_on_a_defence_and_are_used_up():
    defender = player("b", character(et=2), creative=True, defence_et=True)
    battle = under_way(foe("a", predictable=True), defender)
    battle, events = struck(battle, FISTS, 6, 6, 3, 3, 3, 3, 3)
    assert totals(events[0]) == (15, 18)
    assert (battle.fighters["b"].sheet.et_uses, defence(battle).dice) == (1, 2)


def test_an_et_promised_to_a_defence_lapses_when_no_use_is_left():
    assert defence(under_way(foe("a"), player("b", defence_et=True))).dice == 2


def test_target_weapon_and_choices_are_remembered_for_a_repeat_attack():
    sheet = character(skills=["Fäktare"], weapons=["Dolk", "Värja"])
    strike = Strike("b", 1, Knowhow(Applies.INDIRECTLY, SkillUse("Fäktare")))
    battle, events = struck(under_way(player("a", sheet), foe("b")), strike, 1, 2, 6, 6)
    attacker = battle.fighters["a"]
    assert totals(events[0])[0] == 3 + 3 + 1 + 3 + 3
    assert usual_strike(attacker, attacker.state.target) == strike


@pytest.mark.parametrize(
    ("weapons", "place"), [(["Långbåge", "Dolk"], 1), (["Långbåge"], NO_WEAPON), ([], NO_WEAPON)]
)
def test_without_a_melee_weapon_in_hand_the_first_one_or_the_fists_are_used(weapons, place):
    assert melee.melee_weapon(character(weapons=weapons)) == place


@pytest.mark.parametrize(
    ("strike", "kind"),
    [
        (Strike("a"), "pw.attack.self"),
        (Strike("gone"), "stale"),
        (Strike("b", weapon=0), "stale"),
        (Strike("b", weapon=1), "stale"),
    ],
)
def test_an_impossible_attack_is_refused(strike, kind):
    battle = under_way(player("a", character(weapons=["Långbåge"])), foe("b"))
    assert refusal(struck, battle, strike).kind == kind


def test_players_see_only_the_kp_that_a_hidden_foe_took():
    battle = under_way(foe("a", hidden=True, creative=True), player("b"))
    _, events = struck(battle, FISTS, 6, 6, 6, 1, 2, 3)
    assert [(each.kind, each.facts["who"]) for each in visible(events, gm=False)] == [
        ("pw.kp.lost", "b")
    ]


def test_a_foes_near_fumble_does_not_give_its_dice_away():
    _, events = struck(under_way(foe("a"), player("b")), FISTS, 1, 1, 4, 3, 3)
    assert kinds(visible(events, gm=False)) == [MISS]
