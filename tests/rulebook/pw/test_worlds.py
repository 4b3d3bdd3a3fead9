"""The shipped worlds, the years of gear, and world files."""

import re
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rulebook.notation import said
from rulebook.pw import bestiary, creation, gear, tables
from rulebook.pw.character import Character
from rulebook.pw.random_character import random_character
from rulebook.pw.switches import Setting, Switches
from rulebook.pw.world_changes import with_gear_renamed, with_rules_of
from rulebook.pw.world_files import (
    MAX_BYTES,
    nearest_setting,
    read_world,
    setting_named,
    shipped,
    write_world,
)
from rulebook.pw.worlds import in_play, world
from rulebook.schema import Malformed, Unfit, dump, load
from rulebook.text import folded
from rulebook.years import read_year
from tests.tables import EXAMPLES

FOURTEEN = [setting for setting in Setting if setting is not Setting.HISTORICAL]
BY_HAND = (EXAMPLES / "world.toml").read_text(encoding="utf-8")
# From the history books and not from the worlds' files: no such word on a sheet before that year.
INVENTED = {
    "glock": 1982,
    "beretta 92": 1975,
    "ak 47": 1947,
    "uzi": 1950,
    "makarov": 1951,
    "walther": 1931,
    "thompson": 1919,
    "colt": 1836,
    "winchester": 1866,
    "luger": 1900,
    "webley": 1887,
    "lewis": 1911,
    "flintlås": 1610,
    "hjullås": 1500,
    "luntlås": 1400,
    "tanegashima": 1543,
    "katana": 1300,
    "ringbrynja": -400,
    "svärd": -1700,
    "värja": 1450,
    "phone": 1876,
    "satellite": 1957,
    "laptop": 1981,
    "radio": 1895,
    "camera": 1839,
    "dynamite": 1867,
    "spyglass": 1608,
    "sextant": 1731,
    "chloroform": 1847,
    "jazz": 1915,
    "gramophone": 1887,
    "electric": 1880,
    "tape recorder": 1935,
    "railroad": 1825,
    "kreuger": 1932,
    "spanish flu": 1918,
    "the wall went": 1961,
    "denarii": -211,
    "pocket ": 1500,
    "coin": -650,
    "door": -4000,
    "ewe": -9000,
    "dog": -30000,
}


def words_on(sheet):
    story = ("identity", "appearance", "personality", "motivation", "quirk", "quote")
    texts = [getattr(sheet, key) for key in (*story, "background", "contact", "money")]
    rows = (*sheet.skills, *sheet.weapons, *sheet.armour, *sheet.equipment)
    return " ".join((*texts, *(row.name for row in rows))).casefold()


def from_the_future(sheet, written, year):
    first = {name: span[0] for name, span in tables.years().items()}
    first |= {folded(said(own.name, "en")): own.years[0] for own in written.own_gear}
    late = [row.name for row in (*sheet.weapons, *sheet.armour) if first[folded(row.name)] > year]
    text = words_on(sheet)
    return late + [
        w for w, since in INVENTED.items() if year < since and re.search(rf"\b{w}", text)
    ]


@pytest.mark.parametrize("setting", [setting for setting in FOURTEEN if shipped(setting).years])
@settings(max_examples=60, derandomize=True, deadline=None)
@given(share=st.floats(0, 1), seed=st.integers(0, 2**32))
@example(share=0, seed=1)
def test_nothing_from_the_future_in_any_world(setting, share, seed):
    written = shipped(setting)
    year = round(written.years[0] + share * (written.years[1] - written.years[0]))
    switches, place = Switches(setting, year=year), world(setting, year)
    sheet = random_character(switches, "en", Random(seed))
    assert creation.missing(sheet, switches) == creation.remarks(sheet, switches) == []
    for somebody in (sheet, *(foe for foe in bestiary.foes_of(place, "en") if not foe.creature)):
        assert from_the_future(somebody, written, year) == []


@settings(max_examples=300, derandomize=True, deadline=None)
@given(year=st.integers(-100_000, 2100) | st.integers(-1500, 2030), seed=st.integers(0, 2**32))
def test_nothing_from_the_future_with_a_year_alone(year, seed):
    sheet = random_character(Switches(Setting.HISTORICAL, year=year), "en", Random(seed))
    assert from_the_future(sheet, shipped(nearest_setting(year)), year) == []


@pytest.mark.parametrize("setting", Setting)
def test_a_year_holds_back_weapons_in_a_world_that_is_not_its_own(setting):
    sheets = [random_character(Switches(setting, year=1000), "sv", Random(n)) for n in range(30)]
    assert not any(weapon.firearm for sheet in sheets for weapon in sheet.weapons)


def test_all_106_rows_of_gear_have_their_years():
    names = {folded(row.name) for row in (*gear.all_weapons(), *gear.all_armour())}
    assert (len(names), set(tables.years())) == (106, names)
    assert tables.years()["colt 1911, kaliber 45"] == (1911,)


def test_there_are_fourteen_worlds():
    assert len(FOURTEEN) == 14


@pytest.mark.parametrize("setting", FOURTEEN)
def test_a_world_is_whole_in_both_languages(setting):
    written, place = shipped(setting), world(setting)
    assert min(len(place.archetypes), len(place.foes)) >= 8
    assert said(written.pitch, "sv") != said(written.pitch, "en")
    for language in ("sv", "en"):
        for foe in bestiary.every_foe(written, language):
            assert foe.weapons
            assert load(Character, dump(foe)) == foe
    assert all(" | " in idea for idea in written.ideas.background + written.ideas.contact)


@pytest.mark.parametrize("setting", Setting)
def test_a_world_goes_out_to_a_file_and_back_unchanged(setting):
    file = write_world(shipped(setting))
    assert read_world(file) == shipped(setting)
    assert write_world(read_world(file)) == file


@pytest.mark.parametrize(
    ("year", "key"),
    [
        *((-30_000, "stone-age"), (-44, "rome"), (0, "rome"), (810, "baghdad"), (950, "vikings")),
        *((1187, "crusades"), (1480, "aztecs"), (1600, "samurai"), (1715, "age-of-sail")),
        *((1880, "wild-west"), (1916, "pilots"), (1924, "detective"), (1962, "cold-war")),
        *((2026, "modern"), (3000, "modern")),
    ],
)
def test_a_year_picks_the_nearest_world(year, key):
    assert nearest_setting(year) == key


@pytest.mark.parametrize(
    "name", ["wild-west", "Vilda västern", "The Wild West", "wild_west", "west"]
)
def test_a_world_is_found_by_its_key_or_either_name(name):
    assert setting_named(name) is Setting.WILD_WEST


@pytest.mark.parametrize(
    ("text", "year"),
    [("1924", 1924), ("−44", -44), ("44 f.Kr.", -44), ("10 000 BC", -10_000), ("AD 80", 80)],
)
def test_years_are_read_as_people_write_them(text, year):
    assert read_year(text) == year


@pytest.mark.parametrize("text", ["nitton", "19.24", "1924-talet", "999999"])
def test_a_year_that_is_no_number_is_named(text):
    with pytest.raises(Unfit, match=text):
        read_year(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_world_written_by_hand_is_played_as_written(encoding):
    written = read_world(BY_HAND.replace("\n", "\r\n").encode(encoding))
    switches = with_rules_of(written, Switches(), "sv")
    sheet = random_character(switches, "en", Random(1), in_play(written))
    assert (sheet.identity, sheet.weapons[1].name) == ("Occultist", "Ray gun")
    assert (sheet.weapons[1].damage_dice, sheet.weapons[1].damage) == (2, 0)
    assert [thing.name for thing in sheet.equipment] == ["Lantern"]
    assert sheet.money in ("5 kronor", "20 kronor")
    assert switches.house.track("förstånd").boxes == 10
    assert read_world(write_world(written)) == written
    later = random_character(switches, "en", Random(1), in_play(written, 1925))
    assert [thing.name for thing in later.equipment] == ["Lantern", "Radio"]


def test_a_world_with_only_a_name_and_a_year_borrows_the_rest():
    place = in_play(read_world(b'name = "Birka"\nyear = 950'))
    assert (place.archetypes, place.foes) == (
        world(Setting.VIKINGS).archetypes,
        world(Setting.VIKINGS).foes,
    )


@pytest.mark.parametrize(
    ("old", "new", "key", "named"),
    [
        ('"Kniv", "Thom', '"Knivv", "Thom', "gear[1]", 'did you mean "Kniv"'),
        ('["Kniv", "Strål', '["Lasersvärd", "Strål', "archetypes[0].weapons", "Lasersvärd"),
        ('["Kniv", "Strål', '["Hjälm", "Strål', "archetypes[0].weapons", "wrong list"),
        ("year = 1924", 'year = "nitton"', "year", "whole number"),
        ("year = 1924", "year = nitton", "", "year = nitton"),
        ("year = 1924", "year = 1824", "year", "within"),
        ("1920..1929", "1929..1920", "years", "1929"),
        ("@1925", "@snart", "archetypes[0].equipment[1]", "snart"),
        ("kp = 20", "hp = 20", "foes[0].hp", "not a known key"),
        ("6/2", "sex", "foes[0].attacks[0]", "sex"),
        ("boxes = 10", "boxes = 0", "house_rules.tracks[0]", "Förstånd"),
        ("-1 }]", '-1 }, { at = 5, state = "Rädd" }]', "house_rules.tracks[0]", "out of order"),
        ('"Göteborg 1924"', f'"{"x" * 76}"', "name", "at most 75"),
        ("# A world", "#" * MAX_BYTES, "", "large"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named_by_its_key(old, new, key, named):
    with pytest.raises(Malformed) as fault:
        read_world(BY_HAND.replace(old, new).encode())
    assert fault.value.key == key
    assert named in fault.value.problem


def test_own_gear_that_is_renamed_or_removed_is_so_everywhere():
    written = read_world(BY_HAND.encode())
    renamed = with_gear_renamed(written, written.own_gear[0], "Dödsstråle | Death ray")
    assert renamed.archetypes[0].weapons == ("Kniv", "Dödsstråle: Skytte | Shooting")
    removed = with_gear_renamed(written, written.own_gear[0], "")
    assert (removed.gear[0], removed.archetypes[0].weapons) == ("Kniv", ("Kniv",))
