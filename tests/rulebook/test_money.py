"""Money as people write it, and lists that are written as text."""

import pytest

from rulebook.events import Refusal
from rulebook.money import read_money
from rulebook.written_lists import things_in, with_thing, without_thing


@pytest.mark.parametrize(
    ("held", "added", "total"),
    [
        ("12 silver", "5", "17 silver"),
        ("1 200 kr", "850", "2 050 kr"),
        ("12,50 mark", "0,75", "13,25 mark"),
        ("$40", "2.50", "$42.50"),
        ("20kr", "5 KR", "25kr"),
        ("50:-", "5", "55:-"),
        ("", "10 guld", "10 guld"),
    ],
)
def test_a_sum_is_written_as_the_money_was(held, added, total):
    assert str(read_money(held).plus(read_money(added))) == total


@pytest.mark.parametrize("text", ["3 guld, 2 silver", "en handfull mynt", "12 kr och 5 öre", "-5"])
def test_other_text_is_not_money(text):
    assert read_money(text) is None


def test_nobody_pays_more_than_they_have():
    assert str(read_money("5 kr").minus(read_money("5"))) == "0 kr"
    with pytest.raises(Refusal):
        read_money("5 kr").minus(read_money("6"))


def test_a_written_list_keeps_its_form():
    text = "Rep (15 m, hampa), 1,5 kg mjöl, lykta"
    assert things_in(text) == ["Rep (15 m, hampa)", "1,5 kg mjöl", "lykta"]
    assert without_thing(text, 1) == "Rep (15 m, hampa), lykta"
    assert with_thing(text, "kniv") == f"{text}, kniv"
    assert without_thing("Rep\nLykta\nKniv", 1) == "Rep\nKniv"
