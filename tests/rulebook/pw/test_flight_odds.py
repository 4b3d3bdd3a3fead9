"""PW-29: the odds of getting away."""

from fractions import Fraction

from rulebook.pw import chances
from tests.rulebook.builders import character, foe, player, under_way


def test_backing_out_must_beat_every_opponent():
    """With equal initiative, face f beats f − 1 of each: (0 + 1 + 4 + 9 + 16 + 25) / 216."""
    battle = under_way(player("Ada"), foe("Ett", target="Ada"), foe("Två", target="Ada"))
    assert chances.of_backing_out(battle, battle.fighters["Ada"]) == Fraction(55, 216)


def test_running_is_without_the_shield():
    """2T+3 against 2T+3 is higher 575 times in 1296, and two ones never are."""
    battle = under_way(player("Ada", character(armour=["Sköld"])), foe("Ett", target="Ada"))
    assert chances.of_running(battle, battle.fighters["Ada"]) == Fraction(1296 - 575, 1296)
