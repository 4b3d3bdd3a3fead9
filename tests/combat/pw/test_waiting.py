"""How soon a player who waits is told that they are up."""

from tests.combat.pw.fights import Melee


def test_the_count_goes_down_and_runs_on_into_the_next_round(table, melee):
    melee.wait()
    assert "1 before you" in table.owner.open("fight", table.id)
    melee.wait()
    assert "You are next" in table.owner.open("fight", table.id)
    melee.wait()
    page = table.owner.open("fight", table.id)
    assert "Your turn, Hero!" in page
    assert 'id="soon"' not in page


def test_the_count_gives_no_hidden_foe_away(table, hero):
    melee = Melee(table)
    melee.add("Vakt")
    melee.add("Skuggan", hidden="on")
    melee.begin("Vakt", "Skuggan", "Hero")
    for _turn in ("Vakt", "Skuggan"):
        page = table.owner.open("fight", table.id)
        assert "Vakt is acting" in page
        assert "You are next" in page
        melee.wait()
