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


def test_the_last_outcome_outlasts_the_gms_bookkeeping(table, melee, rolls):
    # 1+2 and +4 against 6+5 and +5.
    rolls(1, 2, 6, 5)
    melee.attack("Vakt 1", table.owner)
    melee.row("Vakt 2", "pw_row_kp", change=1)
    page = table.owner.open("fight", table.id)
    line = page.split('id="last"')[1].split("</summary>")[0]
    assert "Miss" in line
    assert "Hero → Vakt 1" in line


def test_a_fallen_foe_is_folded_away_and_a_fallen_friend_only_when_dead(table, hero, melee, rolls):
    def folded():
        page = table.gm.open("fight", table.id)
        return page.split('id="fallen"')[1].split("</details>")[0]

    melee.row("Vakt 1", "pw_row_kp", change=10)
    table.gm.tap("pw_mark_kp", hero.id, change=10)
    assert "Vakt 1" in folded()
    assert "Hero" not in folded()
    rolls(1, 1)
    for step in ("roll", "confirm_death"):
        table.gm.tap("pw_fate", hero.id, step=step)
    assert "Hero" in folded()
