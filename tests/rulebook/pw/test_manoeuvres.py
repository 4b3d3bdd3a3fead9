"""The rest of a fight: subduing, creatures, objects, flight, effects and ganging up."""

from dataclasses import replace

import pytest

from rulebook.pw import bestiary, flight, harm, initiative, melee, modifiers, turns
from rulebook.pw.character import MAKESHIFT, Character, Condition, Creature, Due, Effect, Fate, Kp
from rulebook.pw.gear import Weapon
from rulebook.pw.strike import Strike, attack_pool
from rulebook.schema import dump, load
from tests.rulebook.builders import (
    DEFAULT,
    character,
    foe,
    kinds,
    knocked_down,
    player,
    rolls,
    totals,
    turn,
    under_way,
)

HIT, MISS = (6, 6, 1, 2), (1, 2, 6, 6)
CLAWS, BITE = Weapon("Klor", attack=7, damage=1), Weapon("Bett", attack=5, damage=3)
LION = character(kp=16, weapons=[BITE, CLAWS], creature=Creature(defence=6))


def strike(battle, choice, *faces, by="a"):
    dice = rolls(*faces)
    battle, events = turns.strike_at(battle, battle.fighters[by], choice, dice)
    assert dice.left == []
    return battle, events


def test_case_12_subduing():
    battle = under_way(foe("a", character(weapons=["Svärd"])), player("b", character(lost=4)))
    blow = Strike("b", 0, subduing=True)
    battle, _ = strike(battle, blow, *HIT, 3)
    assert battle.fighters["b"].sheet.kp == Kp(10, 7, 3)
    victim = strike(battle, blow, *HIT, 4, 4)[0].fighters["b"]
    assert (victim.sheet.kp, victim.sheet.condition) == (Kp(10, 10, 6), Condition(Fate.SUBDUED, 40))
    assert harm.wake(victim.sheet, victim.who)[0].kp == Kp(10, 7)


def test_only_kp_really_lost_are_marked_as_subdued():
    battle = under_way(foe("a", character(weapons=["Svärd"])), player("b", character(lost=9)))
    battle, _ = strike(battle, Strike("b", 0, subduing=True), *HIT, 6, 1)
    assert battle.fighters["b"].sheet.kp == Kp(10, 10, 1)


def test_case_14_and_a_heavy_load():
    laden = player("a", character(fysik=4, load=2, armour=["Ringbrynja"]))
    assert modifiers.move(laden.sheet, DEFAULT) == 8 - 2 - 3
    assert attack_pool(under_way(laden), laden, Strike("b")).bonus == 4 - 2 - 2


def test_an_improvised_weapon_has_attack_0_and_damage_1():
    battle, events = strike(under_way(player("a"), foe("b")), Strike("b", MAKESHIFT), *HIT, 2)
    assert (totals(events[0])[0], battle.fighters["b"].sheet.kp.lost) == (15, 3)


def test_a_creature_rolls_its_own_values_and_is_simply_out_at_0():
    battle = under_way(foe("a", LION), player("b", character(kp=20)))
    assert initiative.initiative_pool(battle.fighters["a"]).bonus == 7
    for place, total, damage in ((0, 17, 4), (1, 19, 2)):
        after, events = strike(battle, Strike("b", place), *HIT, 1)
        assert (totals(events[0])[0], after.fighters["b"].sheet.kp.lost) == (total, damage)
    battle = battle.having(foe("a", replace(LION, kp=Kp(16, 15))))
    after, events = strike(battle, Strike("a"), *HIT, 1, by="b")
    assert totals(events[0]) == (15, 3 + 6 - 2)
    assert (after.can_act("a"), after.fighters["a"].sheet.condition) == (False, Condition())


def test_an_object_is_hit_without_a_roll_breaks_at_0_and_never_acts():
    door = foe("b", Character(kp=Kp(8), creature=Creature(inert=True)))
    battle = under_way(player("a", character(weapons=["Svärd"])), door)
    battle, events = strike(battle, Strike("b", 0), 5)
    assert kinds(events) == ["pw.attack.hit", "pw.damage", "pw.kp.lost"]
    assert turn(initiative.pass_turn(battle, rolls())[0]) == (2, "a")
    assert kinds(strike(battle, Strike("b", 0), 1)[1])[-1] == "pw.kp.broken"


def surrounded():
    runner = player("a", character(armour=["Hårt läder", "Sköld"]))
    return under_way(runner, foe("b", target="a"), foe("c", target="a"), foe("d"))


def test_running_gives_each_opponent_a_free_attack_past_the_shield():
    battle = surrounded()
    battle, events = flight.run(battle, battle.fighters["a"], rolls(*MISS, *MISS))
    assert [totals(each) for each in events if each.rolls] == [(6, 12 + 3 + 2 - 2)] * 2
    assert melee.opponents(battle, battle.fighters["a"]) == 0


@pytest.mark.parametrize(("faces", "opponents"), [((4, 3, 3), 0), ((4, 3, 4), 2)])
def test_backing_out_must_beat_every_opponent(faces, opponents):
    battle = surrounded()
    battle, _ = flight.back_out(battle, battle.fighters["a"], rolls(*faces))
    assert melee.opponents(battle, battle.fighters["a"]) == opponents


@pytest.mark.parametrize("begins_at", "abc")
def test_this_round_and_the_next_ends_after_the_next(begins_at):
    battle = under_way(player("a"), player("b"), player("c"))
    while battle.acting.id != begins_at:
        battle, _ = initiative.pass_turn(battle, rolls())
    battle = battle.having(player("b", character(effects=(Effect("Bländad", rounds=2),))))
    while battle.fighters["b"].sheet.effects:
        last = turn(battle)
        battle, _ = initiative.pass_turn(battle, rolls())
    assert (last, turn(battle)) == ((2, "c"), (3, "a"))


def test_fire_burns_at_the_end_of_the_round_also_for_one_who_is_down():
    ablaze = character(lost=10, effects=(Effect("Eld", burns=5),))
    battle = under_way(player("b"), player("a", ablaze))
    battle, _ = initiative.pass_turn(battle, rolls())
    assert (battle.fighters["a"].sheet.condition.due, turn(battle)) == (Due.DEATH, (2, "b"))


def test_a_round_also_ends_when_its_last_one_falls():
    battle = under_way(player("a", character(effects=(Effect("Eld", burns=1),))), foe("b"))
    battle = knocked_down(initiative.pass_turn(battle, rolls())[0], "b").settled()
    for _ in range(2):
        battle, _ = initiative.caught_up(battle, rolls())
        assert (turn(battle), battle.fighters["a"].sheet.kp.lost) == ((2, "a"), 1)


def test_a_gang_outnumbers_from_its_first_blow_and_has_then_had_its_turns():
    battle = under_way(foe("a"), player("hero"), foe("b"), foe("c"))
    battle, events = turns.gang_up(battle, "abc", "hero", {}, rolls(*MISS * 3))
    assert [totals(each) for each in events if each.rolls] == [(6, 12 + 3 - 3)] * 3
    assert turn(battle) == (1, "hero")
    assert turn(initiative.pass_turn(battle, rolls())[0]) == (2, "a")


@pytest.mark.parametrize("language", ["sv", "en"])
def test_the_starter_set_can_be_stored_and_can_fight(language):
    starters = bestiary.starters(language)
    assert len({each.name for each in starters}) == len(starters) >= 20
    for sheet in starters:
        assert load(Character, dump(sheet)) == sheet
        battle = under_way(foe("a", sheet), player("b"))
        _, events = turns.usual_action(battle, battle.fighters["a"], "b", rolls(1, 1, 1, 6, 6))
        assert kinds(events)[:2] == ["pw.attack.miss", "pw.fumble"]
