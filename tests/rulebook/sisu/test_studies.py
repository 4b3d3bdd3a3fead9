from fractions import Fraction

import pytest

from rulebook.sisu import studies
from rulebook.sisu.grids import Condition


def test_what_a_stake_buys():
    assert studies.one_roll(6, 5, fv=5).at_least(3) == Fraction(625, 648)
    assert studies.mean_successes(10, 5, fv=4) == 2


def test_one_die_at_a_time_never_fails_with_fv_20_and_tires_only_on_a_fummel():
    life = studies.stamina(Condition("Fysiskt", 5), 1, fv=20)
    # Five fumlar a row, at one in 2, 6, 10 and 20 rolls.
    assert life.rolls == pytest.approx((10, 40, 90, 190))
    assert life.successes == pytest.approx(190)


def test_strain_spills_into_the_next_row():
    # Two T2 fill 0, 1 or 2 boxes. The first row lasts 4/3 rolls, and in a third of the cases the
    # second goes with it. Otherwise two T6 with FV 5 strain 11 times in 36.
    life = studies.stamina(Condition("Fysiskt", 1, (2, 6)), 2, fv=5)
    assert life.rolls == pytest.approx((4 / 3, 4 / 3 + 2 / 3 * 36 / 11))
