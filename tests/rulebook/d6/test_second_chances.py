"""D6-3: character points after the roll, in a fight. Attacks are 3T and damage 4T against 3T."""

from rulebook.d6 import initiative, turns
from rulebook.d6.aid import Aim, Treatment
from rulebook.d6.attacks import Strike
from rulebook.d6.battle import Combatant, Defence
from rulebook.d6.body import Level, Part
from rulebook.d6.pools import Effort
from rulebook.d6.second_chances import Own, add_point, chances
from rulebook.d6.spells import FIRST_SPELL
from rulebook.d6.switches import Switches, Wild
from rulebook.schema import dump, load
from tests.rulebook.builders import refusal
from tests.rulebook.d6.people import battle, fighter, person, rolls

PLAIN = Switches(wild=Wild.NONE, always_body=True)
HIT, MISS, STANDS = (4, 4, 4), (3, 3, 3), (6, 6, 6)
BY_6 = (3, 3, 3, 3, 2, 2, 2)


def attack(fight, target, *faces):
    return turns.attack(fight, fight.acting, Strike(target), rolls(*faces))[0]


def point(fight, own, seen, *faces):
    dice = rolls(*faces)
    fight = add_point(fight, fight.fighters["A"], own, seen, dice)[0]
    assert dice.left == []
    assert load(Combatant, dump(fight.fighters["A"].state)) == fight.fighters["A"].state
    return fight


def offered(fight):
    return [chance.own for chance in chances(fight, fight.fighters["A"])]


def test_a_miss_becomes_a_hit_though_the_foe_has_acted_since():
    fight = attack(battle(fighter("A"), fighter("F"), fighter("B"), rules=PLAIN), "F", *MISS)
    fight = point(attack(fight, "B", *MISS), Own.ACTION, 9, 1, *BY_6, *STANDS)
    assert (fight.fighters["F"].sheet.level(), fight.acting.id) == (Level.WOUNDED, "B")
    assert (fight.fighters["A"].sheet.character_points, offered(fight)) == (4, [Own.DAMAGE])


def test_a_tap_sent_twice_spends_one_point():
    fight = attack(battle(fighter("A"), fighter("F"), rules=PLAIN), "F", 1, 1, 1)
    fight = point(fight, Own.ACTION, 3, 2)
    assert refusal(point, fight, Own.ACTION, 3, 2).kind == "d6.points.too_late"


def test_a_roll_stands_once_one_has_acted_again():
    fight = attack(battle(fighter("A", actions=2), fighter("F"), rules=PLAIN), "F", 1, 1)
    assert offered(fight) == [Own.ACTION]
    assert offered(turns.something_else(fight, fight.acting)[0]) == []


def test_a_point_on_the_damage_replaces_the_wound():
    fight = battle(fighter("A"), fighter("F"), rules=PLAIN)
    fight = point(attack(fight, "F", *HIT, *BY_6, *STANDS), Own.DAMAGE, 12, 5, 2)
    foe = fight.fighters["F"].sheet
    assert (foe.level(), foe.condition.unconscious) == (Level.INCAPACITATED, 20)


def test_a_point_on_toughness_lessens_a_wound_even_after_the_rounds_end():
    fight = attack(battle(fighter("F"), fighter("A"), rules=PLAIN), "A", *HIT, *BY_6, 1, 1, 1)
    fight = initiative.next_round(fight, rolls(*HIT, *MISS))[0]
    hero = point(fight, Own.TOUGHNESS, 6, 1).fighters["A"].sheet
    assert (hero.wounds, hero.condition.stunned, hero.condition.prone) == (
        {},
        {Part.BODY: 1},
        False,
    )


def test_a_point_on_defence_must_beat_the_attack():
    fight = battle(fighter("F"), fighter("A", defence=Defence.ROLLED), rules=PLAIN)
    fight = point(attack(fight, "A", *HIT, 5, 5, *BY_6, *STANDS), Own.DEFENCE, 10, 2)
    assert fight.fighters["A"].sheet.level() is Level.WOUNDED
    fight = point(fight, Own.DEFENCE, 12, 1)
    assert (fight.fighters["A"].sheet, offered(fight)) == (person(name="A", character_points=3), [])


def test_a_wound_that_something_else_has_built_on_stands():
    fight = battle(fighter("A"), fighter("B"), fighter("F"), rules=PLAIN)
    fight = attack(fight, "F", *HIT, *BY_6, *STANDS)
    assert offered(attack(fight, "F", *HIT, *BY_6, *STANDS)) == []


def test_a_point_saves_first_aid():
    dying = fighter("B", person(wounds={"body": "dying"}))
    fight = battle(fighter("A"), dying, fighter("F"), rules=PLAIN)
    aiding = ("B", Treatment(Aim.STABILISE), Effort(), rolls(5, 5, 5))
    fight = point(turns.first_aid(fight, fight.acting, *aiding)[0], Own.ACTION, 15, 1)
    assert fight.fighters["B"].sheet.condition.stable


def test_a_spell_that_a_point_saves_still_meets_the_defence():
    skills = [{"name": "Trolldom", "attribute": "extranormal", "code": "2T"}]
    mage = person(skills=skills, spells=[{"name": "Gnista", "difficulty": 9, "damage": "4T"}])
    fight = battle(fighter("A", mage), fighter("F", defence=Defence.ROLLED), rules=PLAIN)
    fight = turns.attack(fight, fight.acting, Strike("F", FIRST_SPELL, Effort()), rolls(4, 4))[0]
    fight = point(fight, Own.ACTION, 8, 1, 5, 5)
    assert [chance.against for chance in chances(fight, fight.fighters["A"])] == [10]
