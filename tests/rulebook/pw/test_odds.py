"""Exact odds, found by giving the real rules every way that the dice can fall."""

from fractions import Fraction

from rulebook.pw import melee
from rulebook.pw.character import Attribute
from rulebook.pw.checks import Check, Grade, difficulty, make_check
from rulebook.pw.knowhow import Applies, Knowhow
from tests.rulebook.builders import DEFAULT, HERO, character, foe, player, rolls, under_way


class NeedsDie(Exception):
    """The rule wants another die. `purpose` says what for."""

    def __init__(self, purpose):
        self.purpose = purpose


class KnownDice:
    def __init__(self, faces):
        self.dice = rolls(*faces)

    def throw(self, ask):
        if len(self.dice.left) < ask.count:
            raise NeedsDie(ask.purpose)
        return self.dice.throw(ask)


def chance(succeeds, faces=()):
    try:
        return Fraction(succeeds(KnownDice(faces)))
    except NeedsDie as wanted:
        # Damage is rolled only after a hit, and what follows it cannot change that.
        if wanted.purpose == "pw.damage":
            return Fraction(1)
        return sum(chance(succeeds, (*faces, face)) for face in range(1, 7)) / 6


def chance_by_trade(sheet, attribute, grade):
    check, against = Check(attribute, Knowhow(Applies.DIRECTLY)), difficulty(grade, rolled=False)

    def succeeds(dice):
        _, events = make_check(sheet, HERO, check, against, DEFAULT, dice)
        return events[0].kind == "pw.check.success"

    return chance(succeeds)


def test_the_odds_of_case_1():
    odds = chance_by_trade(character(motorik=4), Attribute.MOTORIK, Grade.NORMALT)
    assert odds == Fraction(13, 18)


def test_the_odds_of_case_3():
    assert chance_by_trade(character(fysik=6), Attribute.FYSIK, Grade.RUTIN) == Fraction(215, 216)


def test_the_odds_of_case_6():
    knight = player("a", character(fysik=4, weapons=["Svärd"], armour=["Ringbrynja", "Sköld"]))
    battle = under_way(knight, foe("b", character(armour=["Hårt läder"])))

    def hits(dice):
        _, events = melee.attack(battle, knight, melee.Strike("b", 0), dice)
        return events[0].kind == "pw.attack.hit"

    assert chance(hits) == Fraction(145, 432)
