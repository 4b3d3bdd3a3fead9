"""The odds that are shown agree with giving the rules themselves every fall of the dice."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import pytest

from rulebook.dice import RandomDice
from rulebook.events import Pool, Term
from rulebook.pw import chances, duel, gear, harm, hazards, turns
from rulebook.pw.battle import Distance, Fire
from rulebook.pw.character import MAKESHIFT, Condition, Creature, Due, Effect, Fate, Kp
from rulebook.pw.checks import Grade, difficulty
from rulebook.pw.gear import Weapon
from rulebook.pw.hazards import Danger, Hazard, Victim
from rulebook.pw.strike import Strike
from tests.rulebook.builders import DEFAULT, HERO, character, foe, player, refusal, under_way

# They come after everything that is asked about here.
AFTERMATH = ("pw.shock", "pw.death", "pw.hours", "pw.minutes")
UZI = replace(gear.weapon("Uzi, 9 mm"), loaded=4)


class NeedsDice(Exception):
    pass


class Known:
    def __init__(self, throws, skipped):
        self.throws, self.skipped = list(throws), skipped

    def throw(self, ask):
        if ask.purpose in self.skipped:
            return (6,) * ask.count
        if not self.throws:
            raise NeedsDice(ask)
        return self.throws.pop(0)


@cache
def falls(count, summed):
    """One fall of the dice for each kind, with how likely that kind is."""
    kind = sum if summed else lambda faces: tuple(sorted(faces))
    every = list(product(range(1, 7), repeat=count))
    ways, example = Counter(map(kind, every)), {kind(faces): faces for faces in every}
    return [(example[key], Fraction(ways[key], len(every))) for key in ways]


def mean(play, throws=(), skipped=AFTERMATH):
    """Of each figure that `play` returns."""
    try:
        return tuple(map(Fraction, play(Known(throws, skipped))))
    except NeedsDice as need:
        ask = need.args[0]
    parts = [
        [chance * figure for figure in mean(play, (*throws, faces), skipped)]
        for faces, chance in falls(ask.count, ask.summed)
    ]
    return tuple(map(sum, zip(*parts, strict=True)))


def played_out(battle, strike):
    """Hit, damage and down. What follows a hit does not depend on the dice that gave it."""
    left = battle.fighters["b"].sheet.kp.left
    sturdy = battle.having(
        battle.fighters["b"].holding(replace(battle.fighters["b"].sheet, kp=Kp(999)))
    )

    def hit(dice):
        events = turns.strike_at(battle, battle.fighters["a"], strike, dice)[1]
        return (events[0].kind == "pw.attack.hit",)

    def harm_done(dice):
        certain = replace(strike, modifier=20, defence_modifier=-20)
        lost = (
            turns.strike_at(sturdy, sturdy.fighters["a"], certain, dice)[0]
            .fighters["b"]
            .sheet.kp.lost
        )
        return lost, lost >= left

    (hits,) = mean(hit, skipped=(*AFTERMATH, "pw.damage", "pw.bullets"))
    damage, down = mean(harm_done, skipped=(*AFTERMATH, "pw.attack", "pw.defence", "pw.difficulty"))
    return chances.Chances(hits, hits * damage, hits * down)


GUARD = character(kp=8, lost=3, armour=["Hårt läder", "Skottsäker väst"])
FAR = Distance(short=False)
ATTACKS = {
    "melee": ("Svärd", {}),
    "improvised": ("Svärd", {"weapon": MAKESHIFT}),
    "subduing, with an ET": ("Hillebard", {"subduing": True, "et": True}),
    "predictable, unaware": ("Dolk", {"predictable": True, "unaware": True}),
    "damage that stops at 0": (Weapon("Hugg", attack=9, damage=-3), {}),
    "bow": ("Långbåge", {"distance": FAR}),
    "single shot": (UZI, {}),
    "burst": (UZI, {"fire": Fire.BURST, "distance": FAR}),
    "burst with two left": (replace(UZI, loaded=2, damage=-2), {"fire": Fire.BURST}),
    "full automatic": (UZI, {"fire": Fire.AUTO, "distance": FAR, "subduing": True}),
    "both barrels": ("Dubbelpipigt, kaliber 12", {"fire": Fire.BOTH}),
    "grenade": ("Handgranat", {}),
}


@pytest.mark.parametrize(("weapon", "choices"), ATTACKS.values(), ids=ATTACKS)
def test_each_kind_of_attack(weapon, choices):
    attacker = player("a", character(fysik=5, motorik=5, et=1, weapons=[weapon]))
    battle, strike = (
        under_way(attacker, foe("b", GUARD, cover=1)),
        Strike("b", **{"weapon": 0} | choices),
    )
    assert chances.of_attack(battle, attacker, strike) == played_out(battle, strike)


def test_a_creature_against_a_creature_and_against_an_object():
    beast = character(weapons=[Weapon("Bett", attack=5, damage=2)], creature=Creature(defence=4))
    for target in (beast, character(kp=6, creature=Creature(inert=True))):
        battle, bite = under_way(player("a", beast), foe("b", target)), Strike("b", 0)
        assert chances.of_attack(battle, battle.acting, bite) == played_out(battle, bite)


def test_a_whole_magazine_and_a_spread_against_seeded_play():
    """They have too many dice to go through, so the limits are four standard errors."""
    shooter = player("a", character(motorik=6, weapons=["Uzi, 9 mm"]))
    battle = under_way(shooter, foe("b", character(kp=999)), foe("c", character(kp=999), cover=2))
    auto, spread = Strike("b", 0, fire=Fire.AUTO), Strike("b", 0, fire=Fire.SPREAD, also=("c",))
    dice = RandomDice(Random(1))
    for strike, victim, odds, limit in (
        (auto, "b", chances.of_attack(battle, shooter, auto), 2.2),
        (spread, "b", chances.of_attack(battle, shooter, spread), 0.65),
        (spread, "c", chances.of_later_burst(battle, shooter, spread, "c"), 0.65),
    ):
        after = (turns.strike_at(battle, shooter, strike, dice)[0] for _ in range(1500))
        lost = sum(each.fighters[victim].sheet.kp.lost for each in after)
        assert lost / 1500 == pytest.approx(float(odds.damage), abs=limit)


@pytest.mark.parametrize(
    "hazard",
    [
        Hazard(Danger.FALL, metres=2),
        Hazard(Danger.FALL, metres=12),
        Hazard(Danger.BLAST, strength=4, halved=True),
        Hazard(Danger.NO_AIR, minutes=4),
        Hazard(Danger.POISON, Effect("Gift"), strength=1, damage=5),
        Hazard(Danger.SPELL, Effect("Sömn"), strength=2, et=True),
    ],
    ids=lambda hazard: hazard.danger,
)
def test_each_kind_of_hazard(hazard):
    sheet = character(fysik=9, narvaro=6, lost=5, et=1)

    def play(dice):
        after, _ = hazards.expose(Victim(sheet, HERO), hazard, DEFAULT, dice)
        return bool(after.effects), not after.kp.left

    works, down = mean(play)
    odds = chances.of_hazard(sheet, hazard, DEFAULT)
    assert odds.down == down
    assert not hazard.effect or odds.hit == works


@pytest.mark.parametrize(
    ("fysik", "condition", "chance"),
    [
        (3, Condition(due=Due.DEATH), Fraction(21, 36)),
        (8, Condition(due=Due.DEATH), Fraction(35, 36)),
        (3, Condition(due=Due.SHOCK), Fraction(5, 6)),
        (3, Condition(Fate.PLEADING), Fraction(4, 6)),
    ],
)
def test_shock_death_and_the_plea(fysik, condition, chance):
    sheet = character(fysik=fysik, condition=condition)

    def play(dice):
        fate = harm.roll_due(sheet, HERO, dice, player=True)[0].condition.fate
        return (fate in (Fate.AWAKE, Fate.UNCONSCIOUS, Fate.SPARED),)

    assert mean(play, skipped=("pw.hours",)) == (chances.of_due_roll(sheet),) == (chance,)


def test_the_exact_odds_of_cases_1_3_and_6():
    def check(bonus, grade):
        return chances.to_beat(
            Pool(2, (Term("modifier", bonus),)), difficulty(grade, rolled=False).pool
        )

    assert (check(6, Grade.NORMALT), check(8, Grade.RUTIN)) == (
        Fraction(13, 18),
        Fraction(215, 216),
    )
    knight = character(fysik=4, weapons=["Svärd"], armour=["Ringbrynja", "Sköld"])
    odds = duel.odds(knight, character(armour=["Hårt läder"]), duel.weapon_named(knight, "svärd"))
    assert odds == chances.Chances(Fraction(145, 432), Fraction(145, 432) * Fraction(11, 2), 0)


def test_a_question_that_cannot_be_answered_says_why():
    assert refusal(duel.weapon_named, GUARD, "Svrd").facts == {"name": "Svrd", "meant": "Svärd"}
    assert refusal(lambda: duel.odds(GUARD, GUARD, UZI, metres=-3)).facts == {"metres": "-3"}
    assert refusal(lambda: duel.odds(GUARD, GUARD, UZI, metres=101)).kind == "pw.range.beyond"
