"""The odds against the rules themselves, played out for every way that the dice can fall."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from rulebook.d6 import attacks, odds
from rulebook.d6.attacks import Obstacle, Strike
from rulebook.d6.battle import Defence
from rulebook.d6.body import Part, Result, result_of
from rulebook.d6.countdowns import Countdown
from rulebook.d6.rolls import Handful, Share, throw
from rulebook.d6.switches import Wild
from rulebook.dice import RandomDice
from tests.rulebook.d6.people import HERO, battle, fighter, person, rolls


def pool(dice, pips=0, points=0):
    return Handful((Share("d6.ability", dice, pips),), points)


def totals(handful, wild):
    """Every sequence of faces that the rule asks for, down to one chance in ten million."""
    found, waiting = Counter(), [()]
    while waiting:
        faces = waiting.pop()
        try:
            found[throw(handful, "test", HERO, wild, rolls(*faces)).total] += 6.0 ** -len(faces)
        except LookupError:
            if len(faces) < 11:
                waiting += [(*faces, face) for face in range(1, 7)]
    return found


@pytest.mark.parametrize("wild", Wild)
def test_the_odds_agree_with_every_throw(wild):
    handfuls = (pool(0, 2), pool(1), pool(3, 1), pool(1, 2, points=1))
    thrown = {each: totals(each, wild) for each in handfuls}
    for ours, theirs in product(handfuls, repeat=2):
        rows, hits = Counter(), 0.0
        for (a, p), (b, q) in product(thrown[ours].items(), thrown[theirs].items()):
            rows[result_of(a - b)] += p * q
            hits += p * q * (a >= b and ours.dice > 0)
        expected = {row: rows[row] for row in Result}
        assert odds.results(ours, theirs, wild) == pytest.approx(expected, abs=1e-5)
        assert odds.hit(ours, Obstacle(theirs, ()), wild) == pytest.approx(hits, abs=1e-5)


def test_the_odds_agree_with_whole_attacks():
    armoured = person(armour=[{"name": "Hjälm", "code": "+2", "covers": ["head"]}])
    hurt = person("5T+1", wounds={"right_arm": "wounded"})
    attacker, target = fighter("A", hurt), fighter("F", armoured, defence=Defence.ROLLED)
    fight, strike = battle(attacker, target), Strike("F", part=Part.HEAD)
    dice, rows, tries = RandomDice(Random(5)), Counter(), 6000
    for _ in range(tries):
        events = attacks.attack(fight, attacker, strike, dice)[1]
        rows.update(each.facts["result"] for each in events if each.kind == "d6.harm")
    meeting = attacks.obstacle(attacker, target, strike)
    chance = odds.hit(attacks.attack_pool(attacker, strike), meeting, Wild.REMOVES)
    assert rows.total() / tries == pytest.approx(chance, abs=0.025)
    expected = odds.results(*attacks.blow_of(hurt, 0, Part.HEAD).pools(armoured), Wild.REMOVES)
    assert {row: rows[row] / rows.total() for row in Result} == pytest.approx(expected, abs=0.03)


def test_the_countdowns():
    assert [odds.risk(Countdown(Part.BODY, n)) for n in (2, 3, 13)] == [0, Fraction(1, 36), 1]
    assert odds.risk(Countdown(Part.LEFT_ARM, 5)) == Fraction(4, 216)
