"""The ground, legs in defence, spells in a fight, giving up, and the foes' turns in a row."""

from fractions import Fraction
from itertools import product

import pytest

from rulebook.d6 import attacks, initiative, odds, runs, tables, trials, turns
from rulebook.d6.attacks import Strike
from rulebook.d6.battle import Defence, Fight, Left, Range, Ready
from rulebook.d6.body import Part
from rulebook.d6.pools import Effort
from rulebook.d6.spells import FIRST_SPELL
from rulebook.d6.steps import Do, next_step
from rulebook.d6.switches import Switches, Wild
from rulebook.schema import dump
from rulebook.trials import SeededDice, Tactics, Verdict, play
from tests.rulebook.d6.people import RULES, Always, battle, fighter, person, rolls

PLAIN = Switches(wild=Wild.NONE, always_body=True)
ARMS = [{"name": "Svärd", "damage": "4T"}, dump(tables.weapons()["Pilbåge"])]
FALLEN = person(condition={"prone": True})


def mage(difficulty, damage=None):
    skills = [{"name": "Trolldom", "attribute": "extranormal", "code": "2T"}]
    spells = [{"name": "Gnista", "difficulty": difficulty, "damage": damage}]
    return fighter("A", person(skills=skills, spells=spells))


def kinds(events):
    return [line.kind for line in events if "working" not in line.kind]


@pytest.mark.parametrize(
    ("weapon", "distance", "needed"),
    [(0, Range.LONG, 4), (1, Range.SHORT, 4), (1, Range.MEDIUM, 21), (1, Range.LONG, 26)],
)
def test_the_fallen_are_easier_to_hit_close_by_and_harder_from_afar(weapon, distance, needed):
    archer, strike = fighter("A", person(weapons=ARMS)), Strike("F", weapon, range=distance)
    assert attacks.obstacle(archer, fighter("F", FALLEN), strike, RULES).fixed == needed


def test_melee_can_be_point_blank():
    archer, book = fighter("A", person(weapons=ARMS)), Switches(melee_point_blank=True)
    needs = [attacks.obstacle(archer, fighter("F"), Strike("F", at), book).fixed for at in (0, 1)]
    assert needs == [5, 10]


def test_getting_up_costs_a_die_on_all_of_that_rounds_actions():
    fight = battle(fighter("A", person("4T", condition={"prone": True}), actions=2), fighter("F"))
    for _ in range(2):
        assert attacks.attack_pool(fight.acting, Strike("F")).dice == 2
        fight = turns.attack(fight, fight.acting, Strike("F"), rolls(2, 2))[0]
    risen = initiative.end_round(fight, rolls())[0].fighters["A"]
    assert (risen.sheet.condition.prone, risen.actions) == (False, 1)


def test_full_defence_leaves_no_action_to_get_up_with():
    fight = battle(fighter("A", FALLEN, defence=Defence.FULL), fighter("F"))
    assert turns.something_else(fight, fight.acting)[0].fighters["A"].sheet.condition.prone


def test_the_default_defence_needs_both_legs():
    limping = fighter("F", person("4T", wounds={"left_leg": "wounded"}), defence=Defence.FULL)
    lame = fighter("F", person("4T", wounds={"left_leg": "incapacitated"}), defence=Defence.FULL)
    assert (limping.defence.dice, lame.defence) == (3, None)


def test_a_defence_that_was_rolled_and_then_dropped_still_costs_its_action():
    fight = battle(fighter("F"), fighter("A", defence=Defence.ROLLED))
    fight = turns.attack(fight, fight.acting, Strike("A"), rolls(2, 2, 2, 5, 5))[0]
    assert attacks.attack_pool(fight.acting.with_state(defence=Defence.NONE), Strike("F")).dice == 2


def test_whoever_wakes_at_utslagen_is_not_told_to_attack():
    woken = fighter("A", person("6T", wounds={"body": "incapacitated"}))
    assert next_step(battle(woken, fighter("B"), fighter("F"))).do is Do.PASS
    assert next_step(battle(woken, fighter("F"))).do is Do.END


def test_a_shield_is_no_help_to_whoever_swings_with_both_hands():
    weapons = [dump(tables.weapons()[name]) for name in ("Dolk", "Stridsyxa")]
    sheet = person(weapons=weapons, armour=[dump(tables.armour()["Liten sköld"])])
    for weapon, dice in ((0, 5), (1, 3)):
        bearer = fighter("F", sheet, weapon=weapon)
        blow = attacks.blow_on(fighter("A"), bearer, Strike("F"), Part.BODY)
        assert blow.pools(sheet)[1].dice == dice


def test_points_go_on_initiative_once():
    eager = fighter("A", initiative_points=1, fate_on=Ready.INITIATIVE)
    fight = initiative.next_round(battle(eager, fighter("F")), Always(2))[0]
    eager = fight.fighters["A"]
    assert (eager.state.initiative, eager.sheet.character_points) == (14, 4)
    assert (eager.sheet.fate_points, eager.state.fate_on) == (0, None)


def test_fate_points_go_on_damage_and_toughness():
    dagger = person(weapons=[dump(tables.weapons()["Dolk"])])
    fight = battle(fighter("A", dagger), fighter("F", fate_on=Ready.TOUGHNESS), rules=PLAIN)
    fight, events = turns.attack(fight, fight.acting, Strike("F", damage_fate=True), Always(4))
    # The dagger's 1T and twice 2T of strength, against twice 3T.
    assert [roll.total for roll in events[1].rolls] == [20, 24]
    assert [one.sheet.fate_points for one in fight.in_order] == [0, 0]


def test_a_spell_without_damage_takes_the_turn_and_no_target():
    fight = battle(mage(8), fighter("F"))
    fight, events = turns.attack(fight, fight.acting, Strike("", FIRST_SPELL), rolls(4, 4))
    assert (kinds(events), fight.acting.id) == (["d6.cast.success"], "F")


def test_the_odds_of_a_spell_agree_with_every_fall_of_the_dice():
    target = fighter("F", person("3T"), defence=Defence.ROLLED)
    fight, strike = battle(mage(8, "4T"), target, rules=PLAIN), Strike("F", FIRST_SPELL, Effort())
    hits = 0
    for faces in product(range(1, 7), repeat=4):
        events = turns.attack(fight, fight.acting, strike, rolls(*faces, *[1] * 7))[1]
        assert (events[0].kind == "d6.attack.hit") == (sum(faces[:2]) >= max(8, sum(faces[2:])))
        hits += events[0].kind == "d6.attack.hit"
    pool, meeting = (
        attacks.attack_pool(fight.acting, strike),
        attacks.obstacle(fight.acting, target, strike),
    )
    assert odds.hit(pool, meeting, Wild.NONE, 8) == Fraction(hits, 6**4)


def test_a_beaten_foe_is_offered_to_give_up_which_ends_the_fight():
    fight = battle(fighter("F", person("4T", wounds={"body": "severely_wounded"})), fighter("A"))
    assert next_step(fight).do is Do.GIVE_UP
    assert next_step(turns.leave(fight, fight.acting, Left.GAVE_UP)[0]).do is Do.END
    strong = fighter("F", person("5T", wounds={"body": "severely_wounded"}))
    assert next_step(battle(strong, fighter("A"))).do is Do.ATTACK


def test_whoever_has_fled_has_no_turn_and_is_no_target():
    fight = battle(fighter("A"), fighter("F1", left=Left.FLED), fighter("F2"))
    assert (next_step(fight).about.id, fight.passed().acting.id) == ("F2", "F2")


def test_the_foes_are_played_through_the_rounds_end_up_to_a_players_turn():
    fight = battle(fighter("A"), fighter("F1"), fighter("F2"), acting="F1")
    miss, initiatives = (2, 2, 2), (3, 3, 3, 4, 4, 4, 2, 2, 2)
    dice = rolls(*miss, *miss, *initiatives, *miss)
    fight, events = runs.play_on(fight, Strike("A"), 0, dice)
    assert kinds(events) == ["d6.attack.miss", "d6.attack.miss", "round", "d6.attack.miss"]
    assert (fight.round, fight.acting.id, dice.left) == (2, "A", [])


@pytest.mark.parametrize(
    ("other", "stop"),
    [
        (fighter("F2", hidden=True), Do.REVEAL),
        (fighter("B", person(wounds={"body": "dying"})), Do.COUNTDOWN),
    ],
)
def test_playing_on_stops_where_somebody_has_a_say(other, stop):
    fight = battle(fighter("A"), fighter("F1"), other, acting="F1")
    assert next_step(runs.play_on(fight, Strike("A"), 0, rolls(2, 2, 2))[0]).do is stop


def test_a_trial_leaves_out_those_who_fled_and_those_who_crawl():
    crawling = fighter("B", person("9T", name="B", wounds={"body": "incapacitated"}))
    fighters = [fighter("A"), crawling, fighter("F1"), fighter("F2", left=Left.FLED)]
    trial, log = trials.trial_of(Fight(), fighters, RULES), []
    assert trial.standing(trial.start) == (["A"], ["F1"])
    assert play(trial, Tactics(), SeededDice(1, 0), log).verdict is not Verdict.DRAW
    attackers = {line.facts["who"] for step in log for line in step if "attack" in line.kind}
    assert attackers == {"A", "F1"}
