from tests.combat.pw.fights import Melee


def test_all_on_one_shows_each_chance_with_the_target_outnumbered(table):
    """2T+3 against 2T+3−2 is higher 861 times in 1296, less a fumble's 1 in 7776: 66%."""
    table.add_character({"name": "Ada", "attributes": {"fysik": 3}})
    melee = Melee(table)
    melee.add("2 × Vakt", weapon="")
    melee.begin("Vakt 1", "Vakt 2", "Ada")
    query = f"?round=1&target={melee['Ada'].id}"
    query += "".join(f"&attackers={melee[name].id}" for name in ("Vakt 1", "Vakt 2"))
    before = table.last_entry
    assert table.gm.open("pw_gang", melee.id, query=query).count("<b>66%</b> to hit") == 2
    assert table.last_entry == before
