"""Attacks, turns and rounds."""

from dataclasses import replace
from random import Random

import pytest

from rulebook.d6 import aid, attacks, initiative, tables, turns
from rulebook.d6.attacks import Strike
from rulebook.d6.battle import Combatant, Defence, Fight, Fighter, Left, Range, assemble
from rulebook.d6.body import Level, Part
from rulebook.d6.character import Character
from rulebook.d6.pools import Effort
from rulebook.d6.steps import Do, next_step
from rulebook.dice import RandomDice
from rulebook.events import Refusal
from rulebook.fighters import Side
from rulebook.schema import dump, load
from tests.rulebook.d6.people import RULES, Always, battle, fighter, person, rolls


def test_one_action_goes_from_the_attack_to_the_general_wound():
    fight = battle(fighter("A"), fighter("F"))
    # Attack 10; the left arm; damage 20 against 8; 10 to stay standing.
    dice = rolls(4, 3, 3, 5, 1, 5, 5, 5, 5, 2, 3, 3, 4, 3, 3)
    fight, events = turns.attack(fight, fight.acting, Strike("F"), dice)
    hurt = fight.fighters["F"].sheet
    assert hurt.wounds == {Part.LEFT_ARM: Level.INCAPACITATED, Part.BODY: Level.WOUNDED}
    assert (hurt.condition.prone, dice.left, fight.acting) == (True, [], None)
    assert [e.kind for e in events if "working" not in e.kind] == ["d6.attack.hit", "d6.harm"]


@pytest.mark.parametrize(
    ("defence", "strike", "dice", "fixed"),
    [
        (Defence.NONE, {}, None, 10),
        (Defence.ROLLED, {}, 2, 0),
        (Defence.FULL, {}, 3, 10),
        (Defence.NONE, {"part": Part.HEAD}, None, 15),
        (Defence.NONE, {"part": Part.HEAD, "picked": True}, None, 10),
        (Defence.NONE, {"range": Range.LONG}, None, 10),
        *((Defence.NONE, {"weapon": 1, "range": r}, None, 5 + 5 * n) for n, r in enumerate(Range)),
    ],
)
def test_what_an_attack_must_meet(defence, strike, dice, fixed):
    weapons = [{"name": "Svärd", "damage": "4T"}, dump(tables.weapons()["Pilbåge"])]
    archer, target = fighter("A", person(weapons=weapons)), fighter("F", defence=defence)
    meeting = attacks.obstacle(archer, target, Strike("F", **strike))
    assert (meeting.defence and meeting.defence.dice, meeting.fixed) == (dice, fixed)


def test_whoever_has_lost_the_round_makes_no_defence_roll():
    target = fighter("F", person(condition={"reeling": True}), defence=Defence.FULL)
    assert attacks.obstacle(fighter("A"), target, Strike("F")) == (None, ())


def test_two_actions_and_a_defence_cost_two_dice_and_keep_the_turn():
    fight = battle(fighter("A", person("4T"), actions=2, defence=Defence.ROLLED), fighter("F"))
    assert attacks.attack_pool(fight.acting, Strike("F")).dice == 2
    for following in ("A", "F"):
        fight = turns.attack(fight, fight.acting, Strike("F"), rolls(2, 2))[0]
        assert fight.acting.id == following
    with pytest.raises(Refusal):
        turns.acting(fight, 1, "A", 1)


def test_below_one_die_the_attack_fails_without_a_roll():
    fight = battle(fighter("A", person("1T+20", wounds={"body": "wounded"})), fighter("F"))
    assert turns.attack(fight, fight.acting, Strike("F"), rolls())[1][0].kind == "d6.attack.no_dice"


def test_an_unusable_arm_is_refused_and_the_other_hand_offered():
    hurt = fighter("A", person(wounds={"right_arm": "incapacitated"}))
    with pytest.raises(Refusal):
        attacks.attack(battle(hurt, fighter("F")), hurt, Strike("F"), rolls())
    assert attacks.usual_strike(hurt, "F").effort == Effort((Part.LEFT_ARM,))


def test_initiative_ties_roll_again_and_wounds_do_not_count():
    hurt = person(wounds={"body": "severely_wounded"})
    fight = assemble(Fight(), [fighter("A"), fighter("F", hurt)], RULES)
    fight = initiative.next_round(fight, rolls(3, 3, 3, 3, 3, 3, 2, 2, 2, 4, 4, 4))[0]
    assert [(each.id, each.state.initiative) for each in fight.in_order] == [("F", 9), ("A", 9)]


def test_removing_the_last_to_act_ends_the_round():
    fight = battle(fighter("A"), fighter("F1"), fighter("F2"), acting="F2")
    fight = initiative.leave(fight, fight.acting)
    assert (fight.acting, next_step(fight).do) == (None, Do.NEXT_ROUND)


def test_reinforcements_leave_the_turn_alone():
    fight = battle(fighter("A", initiative=9), fighter("F1", initiative=5))
    fight = initiative.join(fight, [fighter("F2")], Always(5))[0]
    assert (fight.fight.order, fight.acting.id) == (("F2", "A", "F1"), "A")
    assert fight.passed().passed().acting is None


def test_the_dying_are_skipped_but_still_roll():
    dying = fighter("A", person("5T", wounds={"body": "dying"}))
    fight = assemble(Fight(), [dying, fighter("B"), fighter("F")], RULES)
    fight = initiative.next_round(fight, rolls(4, 4, 4, 2, 2, 2))[0]
    assert fight.acting.id == "B"
    fight = fight.passed().passed()
    assert next_step(fight)[:2] == (Do.COUNTDOWN, fight.fighters["A"])
    fight = initiative.next_round(fight, rolls(3, 3, 4, 4, 4, 2, 2, 2))[0]
    assert fight.fighters["A"].sheet.condition.dying == 1


@pytest.mark.parametrize("order", [("A", "F"), ("F", "A")])
def test_stunned_ends_after_the_next_round_wherever_it_began(order):
    fight = battle(*map(fighter, order), acting="A")
    strike = Strike("F", part=Part.BODY, picked=True)
    fight = turns.attack(fight, fight.acting, strike, Always(4))[0]
    pools = []
    for _ in range(3):
        pools.append(attacks.attack_pool(fight.fighters["F"], Strike("A")).dice)
        fight = initiative.next_round(fight, rolls(4, 4, 4, 2, 2, 2))[0]
    assert pools == [2, 2, 3]


def test_a_countdown_is_rolled_once_a_round_and_outlasts_the_last_foe():
    bleeding = person(wounds={"left_arm": "dead"}, condition={"bleeding": {"left_arm": 0}})
    fight = battle(fighter("A", bleeding), fighter("F", person(wounds={"body": "dead"})))
    assert next_step(fight).do is Do.AID
    fight = fight.passed()
    fight = initiative.roll_due(fight, fight.fighters["A"], Part.LEFT_ARM, Always(3))[0]
    with pytest.raises(Refusal):
        initiative.roll_due(fight, fight.fighters["A"], Part.LEFT_ARM, Always(3))
    fight = initiative.next_round(fight, Always(3))[0]
    assert fight.fighters["A"].sheet.condition.bleeding == {Part.LEFT_ARM: 1}


def take(fight, step, dice):
    acting, about = fight.acting, step.about
    match step.do:
        case Do.ATTACK:
            return turns.attack(fight, acting, attacks.usual_strike(acting, about.id), dice)[0]
        case Do.AID:
            return turns.first_aid(fight, acting, about.id, step.treatment, Effort(), dice)[0]
        case Do.PASS:
            return turns.something_else(fight, acting)[0]
        case Do.GIVE_UP:
            return turns.leave(fight, about, Left.GAVE_UP)[0]
        case Do.COUNTDOWN:
            return initiative.roll_due(fight, about, step.countdown.part, dice)[0]
        case Do.CONFIRM_DEATH:
            dead = aid.decide(about.sheet, about.who, Part.BODY, aid.Word.CONFIRM)[0]
            return fight.having(about.with_sheet(dead)).settled()
    return initiative.next_round(fight, dice)[0]


def test_the_next_step_alone_ends_every_fight():
    for seed in range(60):
        random = Random(seed)
        sides = ((Side.PARTY, tables.templates("sv")), (Side.FOE, tables.bestiary("sv")))
        fighters = [
            Fighter(f"{side}{at}", replace(sheet, name=f"{side}{at}"), Combatant(side))
            for side, sheets in sides
            for at, sheet in enumerate(random.sample(sheets, 3))
        ]
        fight, dice = assemble(Fight(), fighters, RULES), RandomDice(random)
        while (step := next_step(fight)).do is not Do.END:
            assert fight.round < 300, seed
            fight = take(fight, step, dice)
        assert fight.decided
        for each in fight.in_order:
            assert load(Character, dump(each.sheet)) == each.sheet


def test_the_next_step_reveals_and_sends_the_trained_to_the_dying():
    dying, lurker = fighter("B", person(wounds={"body": "dying"})), fighter("F2", hidden=True)
    healer = person(skills=[{"name": "Första hjälpen", "attribute": "intellect", "code": "4T"}])
    assert next_step(battle(fighter("A"), dying, fighter("F"))).do is Do.ATTACK
    assert next_step(battle(fighter("A", healer), dying, fighter("F")))[:2] == (Do.AID, dying)
    assert next_step(battle(fighter("A"), lurker))[:2] == (Do.REVEAL, lurker)
    assert next_step(battle(lurker, fighter("A"), fighter("F")))[:2] == (Do.REVEAL, lurker)
