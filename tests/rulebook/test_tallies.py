import pytest

from rulebook.dice import Ask
from rulebook.tallies import Tally, share
from rulebook.trials import Aim, Fortune, Result, SeededDice, Verdict, pick_target
from tests.rulebook.builders import rolls

FINE, DEAD = Fortune(down=False, dead=False), Fortune(down=True, dead=True)


def test_results_add_up():
    results = [
        Result(Verdict.WIN, 1, (FINE, FINE)),
        Result(Verdict.WIN, 3, (FINE, DEAD)),
        Result(Verdict.LOSS, 3, (Fortune(down=True, dead=False, maimed=True), DEAD)),
        Result(Verdict.DRAW, 5, (FINE, FINE)),
    ]
    tally = sum(map(Tally.of, results), Tally())
    assert tally == Tally(4, 2, 1, (0, 1, 0, 2, 0, 1), (1, 2), (0, 2), (1, 0))
    assert (tally.losses, tally.over_by(0.5), tally.over_by(0.9)) == (1, 3, 5)
    # The variance of 1, 3, 3 and 5 is 8/3.
    assert tally.rounds.value == 3
    assert tally.rounds.margin == pytest.approx(1.96 * (8 / 3 / 4) ** 0.5)


def test_the_margin_is_wilsons_and_claims_no_certainty():
    half, never = share(50, 100), share(0, 100)
    assert (half.low, half.high) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert never.margin == pytest.approx(0.0370, abs=1e-4)


def test_a_fights_dice_follow_from_the_seed_and_its_number():
    def faces(seed, number):
        return SeededDice(seed, number).throw(Ask(200, "test"))

    assert faces(1, 12) == faces(1, 12)
    assert len({faces(1, 12), faces(11, 2), faces(1, 13), faces(-1, 12)}) == 4
    assert set(faces(1, 12)) == {1, 2, 3, 4, 5, 6}


def test_spreading_takes_the_least_attacked_and_ganging_up_the_most():
    enemies, taken = ["a", "b", "c"], ["a", "a", "b", None, "fallen"]
    assert pick_target(Aim.SPREAD, enemies, taken, rolls()) == "c"
    assert pick_target(Aim.GANG, enemies, taken, rolls()) == "a"
    assert pick_target(Aim.SPREAD, enemies, ["a"], rolls(2)) == "c"
