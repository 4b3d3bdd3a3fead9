import pytest

from rulebook.codes import Code, read_code
from tests.rulebook.builders import HERO, refusal, rolls


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("2T+3", Code(2, 6, 3)),
        (" 2t6 + 3 ", Code(2, 6, 3)),
        ("2D−1", Code(2, 6, -1)),
        ("T20", Code(1, 20)),
        ("3 T±0", Code(3)),
        ("1T+4-1", Code(1, 6, 3)),
        ("40T100+999", Code(40, 100, 999)),
    ],
)
def test_a_code_is_read_as_people_type_it(typed, code):
    assert read_code(typed) == code


@pytest.mark.parametrize("typed", ["", "7", "två tärningar", "2T+", "2T*3", "-2T", "²T", "9" * 99])
def test_anything_else_is_unreadable(typed):
    assert refusal(read_code, typed).kind == "code.unreadable"


@pytest.mark.parametrize("typed", ["0T", "41T", "1T1", "1T101", "1T+1000", "1T-1000"])
def test_a_code_has_limits(typed):
    assert refusal(read_code, typed).kind == "code.out_of_range"


def test_a_code_is_written_as_the_rules_write_it():
    assert [str(each) for each in (Code(2), Code(2, 6, -3), Code(1, 20, 1))] == [
        "2T",
        "2T−3",
        "1T20+1",
    ]


def test_a_roll_adds_the_bonus_to_the_dice():
    made = Code(2, bonus=3).roll(HERO, rolls(4, 5))
    assert (made.faces, made.total) == ((4, 5), 12)
