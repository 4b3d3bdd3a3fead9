"""Whatever the GM and the players do, in whatever order, a fight stays sound."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook import rounds
from rulebook.dice import RandomDice
from rulebook.events import Refusal, visible
from rulebook.pw import (
    aiming,
    ammunition,
    effects,
    explosives,
    flight,
    gear,
    harm,
    initiative,
    turns,
)
from rulebook.pw.battle import assemble
from rulebook.pw.character import Character, Effect, Fate
from rulebook.pw.strike import Strike
from rulebook.pw.switches import Switches
from rulebook.schema import dump, load
from tests.rulebook.builders import character, foe, lined_up, player

HIDDEN = "Lönnmördaren"
TURN_TAKING = ("pw.attack.hit", "pw.attack.miss", "turn.passed")


def attack(battle, fighter, number, dice):
    strike = replace(turns.usual_strike(battle.acting, fighter.id), et=number > 5)
    return turns.attack(battle, battle.acting, strike, dice)


def any_attack(battle, fighter, number, dice):
    sheet = battle.acting.sheet
    place = number % len(sheet.weapons) if sheet.weapons else -1
    modes = aiming.fire_modes(sheet.weapon(place))
    other = battle.fight.order[number % len(battle.fighters)]
    fire, subduing = modes[number // 3 % len(modes)], number < -6
    strike = Strike(fighter.id, place, fire=fire, subduing=subduing, also=(other,), near={other: 9})
    return turns.attack(battle, battle.acting, strike, dice)


def reload(battle, fighter, number, dice):
    return turns.passed(turns.reloading(battle, battle.acting, number % 3), dice)


def flee(battle, fighter, number, dice):
    return turns.passed(flight.back_out(battle, battle.acting, dice), dice)


def gang_up(battle, fighter, number, dice):
    gang = [each.id for each in battle.in_order if each.opposes(fighter)]
    return turns.gang_up(battle, gang, fighter.id, {}, dice)


def land(battle, fighter, number, dice):
    return explosives.land(battle, {fighter.id: abs(number)}, dice)


def set_alight(battle, fighter, number, dice):
    sheet, events = effects.begin(
        fighter.sheet, fighter.who, Effect("Eld", abs(number) + 1, burns=1)
    )
    return battle.having(fighter.holding(sheet)), events


def play_group(battle, fighter, number, dice):
    return turns.play_group(battle, fighter.id, {}, dice)


def wait(battle, fighter, number, dice):
    return turns.something_else(battle, battle.acting, "", dice)


def mark_kp(battle, fighter, number, dice):
    sheet, events = harm.mark_kp(fighter.sheet, fighter.who, number, battle.switches)
    return battle.having(replace(fighter, sheet=sheet)), events


def roll_due(battle, fighter, number, dice):
    sheet, events = harm.roll_due(fighter.sheet, fighter.who, dice, player=fighter.player)
    return battle.having(replace(fighter, sheet=sheet)), events


def wake(battle, fighter, number, dice):
    sheet, events = harm.wake(fighter.sheet, fighter.who)
    return battle.having(replace(fighter, sheet=sheet)), events


def join(battle, fighter, number, dice):
    names = [f"Varg {number}{letter}" for letter in "ab"]
    wolves = [foe(name, group="Varg", together=number > 0) for name in names]
    return initiative.join(battle, [w for w in wolves if w.id not in battle.fighters], dice)


def leave(battle, fighter, number, dice):
    return initiative.leave(battle, fighter, dice)


def edit_initiative(battle, fighter, number, dice):
    return initiative.set_initiative(battle, fighter, number), []


def reorder(battle, fighter, number, dice):
    return battle.ordered(rounds.moved(battle.fight.order, fighter.id, number)), []


def roll_anew(battle, fighter, number, dice):
    return initiative.roll_initiative(battle, dice)


ON_A_TURN = (attack, any_attack, any_attack, reload, flee, play_group, wait)
AT_ANY_TIME = (mark_kp, roll_due, wake, join, leave, edit_initiative, reorder, roll_anew)
AT_ANY_TIME += (gang_up, land, set_alight)
ARSENAL = [
    replace(gear.weapon(name), quantity=quantity)
    for name, quantity in (("Uzi, 9 mm", 20), ("Handgranat", 2), ("Derringer, kaliber 41", 3))
]
STEP = st.tuples(
    st.sampled_from(ON_A_TURN * 2 + AT_ANY_TIME), st.integers(0, 9), st.integers(-10, 10)
)
FIGHTS = given(
    steps=st.lists(STEP, min_size=15, max_size=40),
    seed=st.integers(0, 999),
    switches=st.builds(Switches, shock_at_half=st.booleans(), initiative_every_round=st.booleans()),
)
QUICK = settings(derandomize=True, database=None, deadline=None, max_examples=40)


def played(steps, seed, switches):
    """The fight before, the events of, and the fight after each step that is not refused."""
    dice = RandomDice(Random(seed))
    battle = lined_up(
        player("Ada", character(weapons=["Svärd"], et=2)),
        player("Bo", character(kp=30, armour=["Ringbrynja"], weapons=ARSENAL)),
        *(foe(f"Vakt {n}", character(kp=4), group="Vakt", together=True) for n in (1, 2, 3)),
        foe(HIDDEN, character(weapons=["Dolk"]), hidden=True),
        switches=switches,
    )
    battle, _ = initiative.roll_initiative(battle, dice)
    for action, place, number in steps:
        if battle.fighters and (battle.acting or action in AT_ANY_TIME):
            with suppress(Refusal):
                fighter = battle.in_order[place % len(battle.fighters)]
                after, events = action(battle, fighter, number, dice)
                after = assemble(after.fight, after.fighters.values(), switches)
                yield battle, events, after
                battle = after


@QUICK
@FIGHTS
def test_kp_and_ammunition_stay_in_range_and_every_sheet_can_be_stored(steps, seed, switches):
    for _, _, battle in played(steps, seed, switches):
        for fighter in battle.in_order:
            sheet = fighter.sheet
            assert 0 <= sheet.kp.subdued <= sheet.kp.lost <= sheet.kp.max
            for weapon in sheet.weapons:
                assert 0 <= (weapon.loaded or 0) <= (weapon.magazine or 0)
            assert load(Character, dump(sheet)) == sheet
            assert not (fighter.player and sheet.condition.fate is Fate.DEAD)


@QUICK
@FIGHTS
def test_ammunition_never_grows(steps, seed, switches):
    def stock(battle):
        weapons = battle.fighters["Bo"].sheet.weapons
        return [w.quantity + (ammunition.rounds_left(w) if w.magazine else 0) for w in weapons]

    for before, _, after in played(steps, seed, switches):
        if "Bo" in after.fighters:
            assert all(
                0 <= now <= then for now, then in zip(stock(after), stock(before), strict=True)
            )


@QUICK
@FIGHTS
def test_nobody_acts_twice_in_a_round(steps, seed, switches):
    taken = []
    for before, events, _ in played(steps, seed, switches):
        now = before.fight.turns.round
        # A spread is several attacks in one turn.
        taken += {(now, each.facts["who"]) for each in events if each.kind in TURN_TAKING}
    assert len(taken) == len(set(taken))


@QUICK
@FIGHTS
def test_somebody_has_the_turn_as_long_as_anybody_can_act(steps, seed, switches):
    for _, _, battle in played(steps, seed, switches):
        assert sorted(battle.fight.order) == sorted(battle.fighters)
        standing = [each for each in battle.fight.order if battle.can_act(each)]
        assert battle.fight.turns.acting in (standing or [None])


@QUICK
@FIGHTS
def test_t5_players_never_hear_of_the_hidden_foe(steps, seed, switches):
    for _, events, battle in played(steps, seed, switches):
        assert HIDDEN not in repr((visible(events, gm=False), battle.fight.shown))
