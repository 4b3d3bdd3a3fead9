"""A result: the outcome, then the dice and the totals, the terms last, and its lessons."""

import re

from django.utils.html import strip_tags

from tests.combat.d6.conftest import skirmish
from tests.combat.pw.conftest import hero, melee
from tests.markup import one_line

__all__ = ["hero", "melee", "skirmish"]


def latest(page):
    """The words of the log's first entry."""
    entry = page.split('id="log"')[1].split('<li class="entry">')[1]
    return one_line(strip_tags(entry.split('<div class="meta')[0]))


def test_the_outcome_comes_first_and_the_terms_last(table, melee, rolls):
    # 6+5 +4 against 2+3 +5, and then a 2 for damage, +2 for the sword.
    rolls(6, 5, 2, 3, 2)
    melee.attack("Vakt 1")
    told = latest(table.gm.open("fight", table.id))
    assert told.startswith("Hit · 4 damage Hero → Vakt 1 · Svärd")
    assert told.index("6 5 15 against 10 2 3") < told.index("Attack: 6+5 +4 Fysik")


def test_a_tie_says_why_it_fails(table, melee, rolls):
    # 4+4 +4 against 3+4 +5.
    rolls(4, 4, 3, 4)
    melee.attack("Vakt 1")
    for reader in (table.gm, table.owner):
        told = latest(reader.open("fight", table.id))
        assert re.match(r"Miss .* 12 against 12 .*A tie misses: the attack must be higher", told)


def test_initiative_is_one_line_until_it_is_opened(table, melee):
    log = table.gm.open("fight", table.id).split('id="log"')[1]
    [fold] = re.findall(r'<details class="fold folded">.*?</details>', log, re.DOTALL)
    assert "<summary>Initiative was rolled</summary>" in fold
    assert fold.count("Initiative for") == log.count("Initiative for") == 3


def test_in_d6_a_tie_hits_and_the_wound_is_explained(skirmish, rolls):
    # 5T+1 comes to 10. It lands on the body, with 4T+2 of damage: 18 against 10.
    rolls(2, 2, 2, 2, 1, 3, 4, 4, 4, 4, 5, 5, 2, 2)
    skirmish.attack("Rövare 1")
    told = latest(skirmish.table.gm.open("fight", skirmish.table.id))
    assert told.startswith("Hit · Skadad Ragna → Rövare 1")
    assert "10 against 10 A tie hits" in told
    assert "1–5 is Omtöcknad, 6–10 Skadad" in told


def test_the_explanations_stay_off_once_they_are_turned_off(table):
    assert "data-lessons=" not in table.gm.open("journal", table.id)
    table.gm.tap("set_lessons", lessons="off")
    assert 'data-lessons="off"' in table.gm.open("journal", table.id)
    assert "data-lessons=" not in table.owner.open("journal", table.id)
