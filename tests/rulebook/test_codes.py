import pytest

from rulebook.codes import Code, Group, read_code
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
        ("1T6+1T4", Code(1, 6, more=(Group(1, 4),))),
        ("3+2T6", Code(2, 6, 3)),
        ("2 T 6", Code(2, 6)),
        ("T%", Code(1, 100)),
        ("d%", Code(1, 100)),
        ("4d6kh3", Code(4, 6, keep=3)),
        ("2d20kl", Code(2, 20, keep=1, lowest=True)),
        ("-1T4 + 2T − 1", Code(2, 6, -1, more=(Group(1, 4, subtracted=True),))),
    ],
)
def test_a_code_is_read_as_people_type_it(typed, code):
    assert read_code(typed) == code
    assert read_code(str(code)) == code


@pytest.mark.parametrize(
    "typed", ["", "7", "två tärningar", "2T+", "2T*3", "-2T", "²T", "2T6 3", "7-1T", "9" * 99]
)
def test_anything_else_is_unreadable(typed):
    assert refusal(read_code, typed).kind == "code.unreadable"


@pytest.mark.parametrize(
    "typed", ["0T", "41T", "1T1", "1T101", "1T+1000", "1T-1000", "20T+21T4", "1T+0T"]
)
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


@pytest.mark.parametrize("typed", ["4T6kh5", "4T6kl0"])
def test_only_dice_that_are_rolled_can_be_kept(typed):
    assert refusal(read_code, typed).kind == "code.keep"


@pytest.mark.parametrize(
    ("typed", "faces", "total", "marks"),
    [
        ("1T6+1T4", (5, 3), 8, ()),
        ("2T6-1T4+1", (5, 3, 2), 7, ()),
        ("4d6kh3", (2, 6, 2, 5), 13, ("", "", "dropped", "")),
        ("2T20kl1+2", (17, 4), 6, ("dropped", "")),
    ],
)
def test_several_kinds_of_dice_are_added_and_dropped_ones_are_marked(typed, faces, total, marks):
    made = read_code(typed).roll(HERO, rolls(*faces))
    assert (made.total, made.marks) == (total, marks)
