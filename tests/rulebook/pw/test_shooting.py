"""PW-30 to PW-34, with the dice in the order rolled: attack, difficulty, bullets, damage."""

from dataclasses import replace

import pytest

from rulebook.pw import aiming, ammunition, explosives, gear, turns
from rulebook.pw.battle import Distance, Fire, Position
from rulebook.pw.character import Fate
from rulebook.pw.strike import Strike
from tests.rulebook.builders import (
    HERO,
    character,
    foe,
    kinds,
    player,
    refusal,
    rolls,
    totals,
    under_way,
)

UZI, GARAND, COLT = "Uzi, 9 mm", "M1 Garand, kaliber 30-06", "Colt 1911, kaliber 45"
HIT = (6, 6, 1, 2)
NORMAL = Distance(short=False)


def armed(name, **counts):
    return replace(gear.weapon(name), **counts)


def duel(weapon, target=None, *others, **state):
    shooter = player("a", character(motorik=4, weapons=[weapon]))
    return under_way(shooter, foe("b", target or character(kp=99), **state), *others)


def fire(battle, *faces, **choices):
    dice = rolls(*faces)
    battle, events = turns.strike_at(battle, battle.fighters["a"], Strike("b", 0, **choices), dice)
    assert dice.left == []
    return battle, events


def gun(battle):
    return battle.fighters["a"].sheet.weapons[0]


def lost(battle, *names):
    return [battle.fighters[name].sheet.kp.lost for name in names]


def difficulty(battle, **choices):
    a, b = battle.fighters["a"], battle.fighters["b"]
    return aiming.difficulty_pool(battle, a, Strike("b", 0, **choices), b).bonus


def test_case_15_a_burst_goes_through_plate_and_gives_one_death_roll():
    battle = duel(UZI, character(armour=["Helrustning"]))
    burst = {"fire": Fire.BURST, "distance": Distance(metres=30)}
    battle, events = fire(battle, 4, 3, 3, 4, 4, 2, 6, 1, 2, **burst)
    assert (totals(events[0]), events[1].facts["each"]) == ((13, 12), "3 + 7")
    assert (lost(battle, "b"), gun(battle).loaded) == ([10], 29)
    assert [kind for kind in kinds(events) if "death" in kind or "shock" in kind] == [
        "pw.death.dies"
    ]


def test_case_16_a_vest_stops_bullets_and_a_miss_uses_them_up():
    battle = duel(UZI, character(armour=["Skottsäker väst"]))
    battle, events = fire(battle, 4, 3, 3, 4, fire=Fire.BURST, distance=Distance(metres=30))
    assert (totals(events[0]), lost(battle, "b"), gun(battle).loaded) == ((13, 15), [0], 29)


def test_case_17_no_more_bullets_hit_than_were_fired():
    battle, events = fire(duel(GARAND), *HIT, 5, 5, 4, *[1] * 8, fire=Fire.AUTO)
    assert (events[1].facts["hits"], lost(battle, "b")) == (8, [24])
    assert ammunition.hitch(gun(battle)).kind == "pw.ammunition.empty"


def test_case_18_a_grenade_does_full_half_and_nothing():
    battle = under_way(*(foe(name, character(kp=20)) for name in "abc"))
    dice, near = rolls(3, 3), {"a": 7, "b": 8, "c": 15}
    battle, _ = explosives.explode(battle, gear.weapon("Handgranat"), HERO, near, dice)
    assert (lost(battle, *"abc"), dice.left) == ([7, 4, 0], [])


@pytest.mark.parametrize(
    ("metres", "to_beat", "warned"),
    [
        (1.5, 2, ["pw.range.too_near"]),
        (6, 2, []),
        (7, 4, []),
        (30, 4, []),
        (31, 4, ["pw.range.beyond"]),
    ],
)
def test_case_19_thrown_ranges_follow_fysik(metres, to_beat, warned):
    battle, far = duel("Kastspjut"), Distance(metres=metres)
    assert difficulty(battle, distance=far) == to_beat
    assert kinds(aiming.warnings(battle.fighters["a"], Strike("b", 0, distance=far))) == warned


def test_a_handgun_can_be_used_under_two_metres():
    shooter = duel(COLT).fighters["a"]
    assert aiming.warnings(shooter, Strike("b", 0, distance=Distance(metres=1))) == []


@pytest.mark.parametrize(
    ("mode", "short", "normal"),
    [(Fire.SINGLE, 2, 4), (Fire.BURST, 2, 5), (Fire.AUTO, 2, 6), (Fire.SPREAD, 5, 7)],
)
def test_recoil(mode, short, normal):
    battle = duel(UZI)
    assert difficulty(battle, fire=mode) == short
    assert difficulty(battle, fire=mode, distance=NORMAL) == normal


def test_every_condition_adds_to_the_difficulty_but_the_targets_wounds_do_not():
    target = character(armour=["Ringbrynja", "Sköld"], lost=9)
    battle = duel("Kortbåge", target, cover=3, position=Position.LYING, size=-1, moving=2)
    battle = replace(battle, fight=replace(battle.fight, darkness=4, fog=True))
    assert difficulty(battle) == 2 + 4 + 3 + 2 + 1 + 2 + 4 + 1
    shooter = battle.fighters["a"]
    blinded = battle.having(replace(shooter, state=replace(shooter.state, blinded=True)))
    assert difficulty(blinded) == 24
    assert difficulty(duel(COLT, size=2, position=Position.KNEELING)) == 2 - 2 + 1


def test_a_spread_rolls_for_each_target_with_what_is_left():
    battle = duel(armed(UZI, loaded=4), None, foe("c", character(kp=99)), foe("d"))
    battle, _ = fire(battle, *HIT, 6, 1, 2, 3, *HIT, 4, fire=Fire.SPREAD, also=("c", "d"))
    assert (lost(battle, *"bcd"), gun(battle).loaded) == ([9, 5, 0], 0)


def test_both_barrels_share_one_attack_roll_and_one_shock_roll():
    battle = duel("Dubbelpipigt, kaliber 12", character())
    battle, _ = fire(battle, *HIT, 2, 2, 1, fire=Fire.BOTH)
    assert (lost(battle, "b"), gun(battle).loaded) == ([6], 0)
    assert battle.fighters["b"].sheet.condition.fate is Fate.SHOCKED


def test_a_weapon_fires_only_as_it_can():
    assert refusal(lambda: fire(duel(COLT), fire=Fire.BURST)).kind == "pw.fire.no_such_mode"
    assert refusal(lambda: fire(duel(UZI), fire=Fire.SPREAD)).kind == "pw.fire.spread_targets"


def test_a_grenade_ignores_armour_and_can_catch_its_thrower():
    battle = duel(
        armed("Handgranat", quantity=2), character(kp=20, armour=["Helrustning"]), cover=3
    )
    battle, events = fire(battle, 2, 2, 2, 3, 1, 2, near={"a": 14})
    assert (totals(events[0]), lost(battle, *"ab"), gun(battle).quantity) == ((8, 7), [3, 6], 1)


def test_after_a_miss_the_gm_says_who_is_in_reach():
    battle, _ = fire(duel("Handgranat"), 1, 2, 6, 6)
    assert lost(battle, "b") == [0]
    battle, _ = explosives.land(battle, {"b": 14}, rolls(5))
    assert (lost(battle, "b"), battle.fight.strays) == ([5], ())


def test_range_and_fire_mode_are_remembered_and_a_shooter_does_not_engage():
    battle, _ = fire(duel(UZI), 1, 2, 6, 6, fire=Fire.BURST, distance=NORMAL)
    a, b = battle.fighters["a"], battle.fighters["b"]
    assert (turns.usual_strike(a, "b").fire, difficulty(battle)) == (Fire.BURST, 4)
    assert (b.state.distances, a.engages(b)) == ({"a": NORMAL}, False)


def reloads(weapon):
    """What can be fired after each round, until there is nothing more to do."""
    seen = []
    while ammunition.can_reload(weapon):
        weapon, _ = ammunition.reload(weapon, HERO)
        seen.append(0 if ammunition.hitch(weapon) else ammunition.rounds_left(weapon))
    return seen, weapon.quantity


@pytest.mark.parametrize(
    ("weapon", "after"),
    [
        (armed(COLT, loaded=0), ([0, 7], None)),
        (armed(COLT, loaded=2, quantity=20), ([0, 7], 15)),
        (armed(COLT, loaded=0, quantity=3), ([0, 3], 0)),
        (armed(COLT, loaded=0, quantity=0), ([], 0)),
        (armed("Colt Navy, kaliber 36", loaded=0, quantity=9), ([2, 4, 5], 4)),
        (ammunition.fired(armed("Tungt armborst", quantity=5), 1), ([0, 4], 4)),
        (ammunition.fired(armed("Remington Rolling Block", quantity=5), 1), ([1], 4)),
        (ammunition.fired(armed("Slaglåspistol, finkalibrig"), 1), ([0] * 8 + [1], None)),
    ],
)
def test_pw_33_reloading(weapon, after):
    assert reloads(weapon) == after


def test_a_slow_weapon_shoots_every_other_round():
    battle, done = duel("Långbåge"), []
    for _ in range(4):
        battle, events = turns.usual_action(battle, battle.fighters["a"], "b", rolls(1, 2, 6, 6))
        done.append(events[0].kind)
    assert done == ["pw.attack.miss", "pw.reload.done"] * 2
