"""Every row of our tables against the printed one. What differs on purpose is listed here."""

import re
from pathlib import Path

import pytest

from rulebook.pw import gear
from rulebook.pw.gear import Slot

RENAMED = {
    "Slagpistol, finkalibrig": "Slaglåspistol, finkalibrig",
    "Modle 1892, kaliber 8 mm": "Modèle 1892, kaliber 8 mm",
    "Flintlåsmuskör »Brown Bess«": "Flintlåsmusköt »Brown Bess«",
    "Specerkarbin": "Spencerkarbin",
    "4IW, kaliber 4, 85": "4IW, kaliber 4,85",
    "Handgranat (skaderadie 7 meter)": "Handgranat",
}
CORRECTED = {
    "Dolk, brons": {"damage": 0},
    "Slaglåspistol, finkalibrig": {"rate": "1/10"},
    "Slaglåspistol, grovkalibrig": {"rate": "1/10"},
    "Luntlåsgevär": {"attack": -1},
}


def printed(table):
    text = Path(__file__).with_name("printed_tables.txt").read_text(encoding="utf-8")
    lines = text.split(f"[{table}]\n")[1].split("[")[0].splitlines()
    rows = [line.split(" | ") for line in lines]
    return [pytest.param(RENAMED.get(name, name), figures, id=name) for name, *figures in rows]


def number(figure):
    return int(figure.strip("±*"))


def metres_at_fysik_3(reach):
    factor = int(match[0]) if (match := re.search(r"\d+", reach)) else 1
    return factor * 3 if "Fys" in reach else factor


def assert_figures(name, **figures):
    expected = figures | CORRECTED.get(name, {})
    assert {key: getattr(gear.weapon(name), key) for key in expected} == expected


def test_the_tables_hold_the_106_printed_rows_and_no_others():
    names = [row.values[0] for table in ("melee", "ranged", "armour") for row in printed(table)]
    assert len(set(names)) == 106
    assert [each.name for each in (*gear.all_weapons(), *gear.all_armour())] == names


@pytest.mark.parametrize(("name", "figures"), printed("armour"))
def test_armour(name, figures):
    piece, vest = gear.armour(name), name == "Skottsäker väst"
    assert piece.defence == number(figures[0])
    assert piece.slot is {"Sköld": Slot.SHIELD, "Hjälm": Slot.HELMET}.get(name, Slot.BODY)
    assert (piece.hinders, piece.stops_bullets) == (not vest, vest)


@pytest.mark.parametrize(("name", "figures"), printed("melee"))
def test_a_melee_weapon(name, figures):
    attack, damage = map(number, figures)
    # One star marks a weapon that is +1 in cramped places, and two stars one that is +3.
    cramped = (attack, 1, 3)[figures[0].count("*")]
    assert_figures(name, ranged=False, attack=attack, attack_cramped=cramped, damage=damage)


@pytest.mark.parametrize(("name", "figures"), printed("ranged"))
def test_a_ranged_weapon(name, figures):
    attack, damage, rate, short, longest, *magazine = figures
    holds = int(magazine[0].split("/")[0]) if magazine else None
    assert_figures(name, attack=number(attack), damage=number(damage), rate=rate, magazine=holds)
    weapon = gear.weapon(name)
    assert (weapon.ranged, weapon.firearm) == (True, bool(magazine))
    assert gear.metres(weapon.short_m, 3) == metres_at_fysik_3(short)
    assert gear.metres(weapon.max_m, 3) == metres_at_fysik_3(longest)


def test_initiative_follows_the_length_of_a_weapon():
    names = ("Spark", "Kniv", "Kortsvärd", "Träklubba", "Svärd", "Enhandsyxa", "Spjut")
    assert [gear.weapon(name).initiative for name in names] == [0, 1, 1, 1, 2, 2, 3]


def test_our_notes_on_the_tables_do_not_end_up_on_a_sheet():
    assert not any(weapon.note for weapon in gear.all_weapons())
