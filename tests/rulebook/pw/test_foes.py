import pytest

from rulebook.foes import count_and_name
from rulebook.pw.foes import numbered
from tests.rulebook.builders import character


@pytest.mark.parametrize("typed", ["6 × Vakt", "6x Vakt", " 6 X Vakt ", "6*Vakt"])
def test_a_count_is_read_in_front_of_the_name(typed):
    assert count_and_name(typed) == (6, "Vakt")


@pytest.mark.parametrize("typed", ["Vakt", "Vakt 6", "6 Xenomorfer", "6 ×"])
def test_anything_else_is_just_a_name(typed):
    assert count_and_name(typed) == (None, typed)


@pytest.mark.parametrize(
    ("count", "taken", "names"),
    [
        (1, ["Vaktchef"], ["Vakt"]),
        (3, [], ["Vakt 1", "Vakt 2", "Vakt 3"]),
        (1, ["Vakt"], ["Vakt 2"]),
        (2, ["Vakt 1", "Vakt 6"], ["Vakt 7", "Vakt 8"]),
    ],
)
def test_foes_are_numbered_on_from_those_in_the_fight(count, taken, names):
    assert [each.name for each in numbered(character(name="Vakt"), count, taken)] == names
