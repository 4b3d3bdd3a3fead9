"""How soon a player who waits is told that they are up. Each round has an order of its own."""


def test_a_player_who_has_acted_waits_for_the_next_initiative(skirmish):
    table = skirmish.table
    skirmish.skip()
    assert "You act in the next round" in table.owner.open("fight", table.id)
    skirmish.begin("Rövare 1", "Rövare 2", "Ragna")
    assert "1 before you" in table.owner.open("fight", table.id)
    skirmish.skip()
    assert "You are next" in table.owner.open("fight", table.id)
