"""What `pwsite odds` answers for the two example files."""

from fractions import Fraction

import pytest

from combat.registry import SYSTEMS, OddsQuestion
from rulebook.events import Refusal
from rulebook.schema import load
from rulebook.sisu.character import Character
from tests.tables import example

PALIEL, ONNE = (load(Character, example(f"sisu-{name}")) for name in ("paliel", "onne"))


def odds(attacker, target, **flags):
    return SYSTEMS["sisu"].odds(attacker, target, OddsQuestion(**flags))


def test_the_files_wound_counts():
    """On T6 at FV 5, less 1: a hit needs two of three, and a palm at Avstånd −1 all three."""
    answer = odds(PALIEL, ONNE, weapon="skäggyxa", skill="yxa", stake=3, aim="Hals", distance=-1)
    assert answer == {"hit": Fraction(200, 216), "aimed": Fraction(125, 216), "strain": 1}


def test_an_aim_finer_than_the_weapon_is_never_reached():
    answer = odds(ONNE, PALIEL, skill="Klubba", stake=6, aim="huvud")
    assert answer == {"hit": 1, "aimed": 0, "strain": 3}


@pytest.mark.parametrize(
    "flags",
    [{"stake": 0}, {"stake": 6}, {"skill": None}, {"aim": "svans"}, {"distance": 1.5}],
)
def test_a_bad_question_is_refused(flags):
    with pytest.raises(Refusal):
        odds(PALIEL, ONNE, **{"skill": "Yxa", "stake": 3} | flags)
