"""What a player's browser receives."""

import re

from tests.combat.pw.fights import Melee


def received(table, hero, melee):
    player = table.owner
    pages = [player.open(route, table.id) for route in ("campaign", "settings")]
    pages += [player.open("character", hero.id), player.open("pw_check", hero.id, "fysik")]
    pages += [player.open("journal", table.id, query="?edits"), player.open("fight", table.id)]
    pages.append(player.tap("pw_pass", melee.id, round=99, acting=melee["Hero"].id).text)
    return "".join([*pages, table.other.open("fight", table.id)])


def test_nothing_of_a_hidden_foe_or_of_the_gms_own_reaches_a_player(table, hero, rolls):
    melee = Melee(table)
    melee.add("Vakt", armour="Lamellbrynja", kp=777)
    melee.add("Skuggan", weapon="Hillebard", kp=888, hidden="on")
    melee.begin("Hero", "Skuggan", "Vakt")
    table.gm.tap("edit_gm_notes", hero.id, gm_notes="Är varulv")
    table.gm.tap("free_roll", table.id, code="1T+0", note="Bakhåll", secret="on")
    secrets = ["Skuggan", melee["Skuggan"].id, "Hillebard", "Lamellbrynja", "varulv", "Bakhåll"]
    html = received(table, hero, melee)
    rolls(6, 6, 1, 2, 1, 6, 6, 1, 2, 1)
    html += melee.attack("Vakt", table.owner).text + received(table, hero, melee)
    melee.row("Skuggan", "pw_row_mark", mark="predictable", on=1)
    melee.row("Skuggan", "pw_row_mark", mark="predictable")
    melee.row("Skuggan", "pw_row_kp", change=1)
    melee.attack("Hero")
    html += received(table, hero, melee)
    table.undo()
    melee.row("Skuggan", "pw_row_reorder", way="up")
    melee.row("Skuggan", "pw_row_remove")
    html += received(table, hero, melee)
    assert "Hero hits Vakt" in html
    assert [each for each in secrets if each in html] == []
    assert re.findall(r"(?<![\w.-])(?:777|774|888|887)(?![\w-])", html) == []
    a_foes_fysik = re.compile(r"\+3 (<a [^>]*>)?Fysik")
    assert not a_foes_fysik.search(html)
    assert a_foes_fysik.search(table.gm.open("journal", table.id))


def test_players_see_the_turn_before_while_a_hidden_foe_acts(table, hero):
    melee = Melee(table)
    melee.add("Skuggan", hidden="on")
    melee.begin("Skuggan", "Hero").wait()
    assert melee.attack("Skuggan", table.owner).status_code == 422
    melee.wait()
    html = table.other.open("fight", table.id)
    assert ("Hero is acting" in html, "Round 2" in html) == (True, False)
    melee.row("Skuggan", "pw_row_reveal")
    assert "Skuggan is acting" in table.other.open("fight", table.id)


def test_a_hidden_foe_is_not_among_those_who_outnumber_somebody(table, hero, rolls):
    melee = Melee(table)
    melee.add("Vakt")
    melee.add("Skuggan", hidden="on")
    melee.begin("Skuggan", "Vakt", "Hero")
    rolls(1, 2, 6, 6, 1, 2, 6, 6)
    melee.attack("Hero")
    melee.attack("Hero")
    assert "outnumbered" not in received(table, hero, melee)
    melee.wait()
    melee.row("Skuggan", "pw_row_reveal")
    rolls(1, 2, 6, 6)
    melee.attack("Hero")
    assert "outnumbered" in table.owner.open("journal", table.id)
