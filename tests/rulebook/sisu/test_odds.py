"""The odds are those of playing every possible throw through the rules."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rulebook.sisu.body import Shot
from rulebook.sisu.character import Wound
from rulebook.sisu.odds import forecast
from rulebook.sisu.switches import Switches
from tests.rulebook.sisu.cave import battle_of, fought, party, person, rolled


@pytest.mark.parametrize(
    ("filled", "fv", "dice", "tokens"),
    [(3, 5, 5, 1), (0, 1, 4, 0), (8, 4, 4, 0), (14, 6, 3, 1), (17, 7, 2, 0), (19, 20, 2, 3)],
)
def test_a_stake(filled, fv, dice, tokens):
    sheet = person(fv=fv, filled=filled, wounds=(Wound("Aj", tokens % 2),))
    grid, odds = sheet.conditions[0], forecast(party(sheet, dice, tokens).effort)
    throws = product(range(1, grid.die + 1), repeat=dice)
    results = [rolled(sheet, *faces, tokens=tokens) for faces in throws]
    grids = [each.sheet.conditions[0] for each in results]
    boxes = sum(each.events[0].facts["boxes"] for each in results if each.events)
    nets, whole = Counter(each.net for each in results), len(results)
    assert odds.exactly == tuple(Fraction(nets[net], whole) for net in range(len(odds.exactly)))
    assert sum(odds.exactly) == 1
    assert odds.strain == Fraction(boxes, whole)
    assert odds.worse == Fraction(sum(each.die != grid.die for each in grids), whole)
    assert odds.collapse == Fraction(sum(each.collapsed for each in grids), whole)


@pytest.mark.parametrize("lenient", [False, True])
@pytest.mark.parametrize(("size", "distance", "finest"), [(0, 0, 5), (-2, 1, 4), (3, -1, 2)])
def test_each_level_of_an_attack(size, distance, finest, lenient):
    switches, sheet = Switches(any_effect_hits=lenient), person(fv=4, die=6, finest=finest)
    battle = battle_of(sheet, person("Bo", size=size), switches=switches)
    levels = [
        len(fought(battle, faces, aim="öga", distance=distance).blow(1).path)
        for faces in product(range(1, 7), repeat=3)
    ]
    odds, shot = forecast(party(sheet, 3).effort), Shot(size, distance, finest)
    for level in range(1, 6):
        reached = Fraction(sum(each >= level for each in levels), len(levels))
        assert odds.reaches(shot, level, switches) == reached
