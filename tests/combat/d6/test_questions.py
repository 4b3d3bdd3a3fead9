"""`pwsite odds` for D6, against figures worked out by hand."""

import pytest

from combat.d6.questions import answer
from combat.registry import OddsQuestion
from rulebook.events import Refusal
from tests.rulebook.d6.people import person

STICK = [{"name": "Pinne", "damage": "1T+6", "blunt": True}]


def test_one_wild_die():
    # 1T meets 10 on a 6 and then 4 or more. On an arm the stick does a flat 6, and 1T of
    # Tålighet is 0 on a 1, 2 to 5 on four faces, and more than 6 on a 6.
    found = answer(
        person("1T", weapons=STICK), person("1T"), OddsQuestion("PINNE", part="left_arm")
    )
    assert found["hit"] == pytest.approx(1 / 12)
    rows = {"none": 1 / 6, "stunned": 4 / 6, "wounded": 1 / 6, "incapacitated": 0, "dying": 0}
    assert found["wounds"] == pytest.approx(rows | {"dead": 0})


@pytest.mark.parametrize("question", [OddsQuestion("Laser"), OddsQuestion(part="tail")])
def test_what_is_not_there_is_refused(question):
    with pytest.raises(Refusal):
        answer(person(), person(), question)
