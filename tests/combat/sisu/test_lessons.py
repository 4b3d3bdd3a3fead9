"""What a first-time GM of Sisu is told."""

from django.urls import reverse

from tests.markup import one_line


def test_how_effekt_became_kraft(table, brawl, rolls):
    brawl.add("Troll", size=4)
    rolls(1, 2, 3, 4)
    brawl.strike("Troll", "Vakt 1", 4)
    page = one_line(brawl.page(table.gm))
    assert "Effekt 4 becomes Kraft 8, as the attacker&#x27;s Storlek is 4 more." in page
    assert reverse("rule", args=["sisu", "SI-16"]) in page


def test_why_six_successes_cost_five_boxes(table, brawl, rolls):
    brawl.add("Jätte", conditions_0_columns=6, conditions_0_rows="T2 T6")
    rolls(1, 2, 2, 2, 2, 2)
    brawl.strike("Jätte", "Vakt 1", 6)
    why = "It costs Jätte 5 boxes: one for each die that shows its highest face, 2, even though"
    assert why in brawl.page(table.gm)
    assert "It costs Jätte" not in brawl.page(table.owner), "a foe's dice are the GM's"
