"""An opposed roll between two players, while it waits and when it is made."""

import pytest

from tests.tables import example, now

AXE = {"skill": "Yxa", "condition": "Fysiskt", "dice": 3}
CLUB = AXE | {"skill": "Klubba", "dice": 4}
WAITS = "waiting for <b>Önne</b> to stake"


@pytest.fixture(autouse=True)
def staked(table, paliel, onne):
    table.owner.tap("sisu_roll", paliel.id, opponent=onne.id, **AXE)


def top_of_sheet(visitor, character):
    return (
        visitor.open("character", character.id).split('id="challenge"')[1].split('id="skills"')[0]
    )


def test_both_see_that_it_waits_and_both_get_the_result(table, paliel, onne, rolls):
    assert WAITS in top_of_sheet(table.owner, paliel)
    assert "has staked against you" in top_of_sheet(table.other, onne)
    rolls(1, 2, 6, 1, 2, 2, 1)
    assert "Paliel loses to Önne" in table.other.tap("sisu_answer", onne.id, **CLUB).text
    top = top_of_sheet(table.owner, paliel)
    assert ("Paliel loses to Önne" in top, WAITS in top) == (True, False)


def test_either_can_call_it_off(table, paliel, onne):
    table.other.tap("sisu_answer", onne.id, decline=1)
    assert (now(paliel).offer, now(onne).challenge) == (None, None)
    table.undo()
    table.owner.tap("sisu_answer", paliel.id, withdraw=1)
    assert (now(paliel).offer, now(onne).challenge) == (None, None)


def test_staking_against_another_frees_the_first(table, paliel, onne):
    third = table.add_character(example("sisu-onne") | {"name": "Grum"}, table.other)
    table.owner.tap("sisu_roll", paliel.id, opponent=third.id, **AXE)
    assert (now(onne).challenge, now(third).challenge.name) == (None, "Paliel")


def test_the_opponent_is_not_told_that_a_grid_is_full(table, paliel, onne):
    table.owner.tap("sisu_mark", paliel.id, 0, change=14)
    reply = table.other.tap("sisu_answer", onne.id, **CLUB)
    assert "Paliel can no longer roll what was staked." in reply.text
    assert "Nothing can be rolled on it" not in reply.text
    assert (now(paliel).offer, now(onne).challenge) == (None, None)


def test_no_more_boxes_are_said_to_be_filled_than_were_free(table, paliel, rolls):
    table.owner.tap("sisu_mark", paliel.id, 0, change=12)
    rolls(19, 19, 19)
    assert "fills 2 boxes" in table.owner.tap("sisu_roll", paliel.id, **AXE).text
