"""Whatever the GM and the players do, in whatever order, a fight stays sound."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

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
MOVES = ON_A_TURN * 2 + AT_ANY_TIME
FIGHTS, TRIES = 60, 40


def played(seed):
    """Each move that is not refused, with the fight before it, its events and the fight after."""
    random = Random(seed)
    dice = RandomDice(random)
    switches = Switches(shock_at_half=bool(seed & 1), initiative_every_round=bool(seed & 2))
    battle = lined_up(
        player("Ada", character(weapons=["Svärd"], et=2)),
        player("Bo", character(kp=30, armour=["Ringbrynja"], weapons=ARSENAL)),
        *(foe(f"Vakt {n}", character(kp=4), group="Vakt", together=True) for n in (1, 2, 3)),
        foe(HIDDEN, character(weapons=["Dolk"]), hidden=True),
        switches=switches,
    )
    battle, _ = initiative.roll_initiative(battle, dice)
    for move in random.choices(MOVES, k=TRIES):
        if not (battle.fighters and (battle.acting or move in AT_ANY_TIME)):
            continue
        try:
            fighter = random.choice(battle.in_order)
            after, events = move(battle, fighter, random.randint(-10, 10), dice)
        except Refusal:
            continue
        after = assemble(after.fight, after.fighters.values(), switches)
        yield move, battle, events, after
        battle = after


@pytest.fixture(scope="module")
def fights():
    """Played once for all the properties, which would hold trivially if every move was refused."""
    fights = [list(played(seed)) for seed in range(FIGHTS)]
    made = Counter(move for fight in fights for move, *_ in fight)
    assert made.total() > FIGHTS * TRIES / 2
    assert [move.__name__ for move in set(MOVES) if made[move] < 3] == []
    return fights


@pytest.fixture(scope="module")
def moves(fights):
    return [(before, events, after) for fight in fights for _, before, events, after in fight]


def test_kp_and_ammunition_stay_in_range_and_every_sheet_can_be_stored(moves):
    for _, _, battle in moves:
        for fighter in battle.in_order:
            sheet = fighter.sheet
            assert 0 <= sheet.kp.subdued <= sheet.kp.lost <= sheet.kp.max
            for weapon in sheet.weapons:
                assert 0 <= (weapon.loaded or 0) <= (weapon.magazine or 0)
            assert not (fighter.player and sheet.condition.fate is Fate.DEAD)
    # Most sheets are the very same object from one move to the next.
    sheets = {id(each.sheet): each.sheet for _, _, battle in moves for each in battle.in_order}
    for sheet in sheets.values():
        assert load(Character, dump(sheet)) == sheet


def test_ammunition_never_grows(moves):
    def stock(battle):
        weapons = battle.fighters["Bo"].sheet.weapons
        return [w.quantity + (ammunition.rounds_left(w) if w.magazine else 0) for w in weapons]

    for before, _, after in moves:
        if "Bo" in after.fighters:
            assert all(
                0 <= now <= then for now, then in zip(stock(after), stock(before), strict=True)
            )


def test_nobody_acts_twice_in_a_round(fights):
    for fight in fights:
        taken = []
        for _, before, events, _ in fight:
            now = before.fight.turns.round
            # A spread is several attacks in one turn.
            taken += {(now, each.facts["who"]) for each in events if each.kind in TURN_TAKING}
        assert len(taken) == len(set(taken))


def test_somebody_has_the_turn_as_long_as_anybody_can_act(moves):
    for _, _, battle in moves:
        assert sorted(battle.fight.order) == sorted(battle.fighters)
        standing = [each for each in battle.fight.order if battle.can_act(each)]
        assert battle.fight.turns.acting in (standing or [None])


def test_players_never_hear_of_the_hidden_foe(moves):
    for _, events, battle in moves:
        assert HIDDEN not in repr((visible(events, gm=False), battle.fight.shown))
