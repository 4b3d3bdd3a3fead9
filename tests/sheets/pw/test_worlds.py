"""A campaign's world and year on the pages."""

import re
from urllib.parse import quote

import pytest
from django.urls import reverse

from campaigns.models import Campaign
from campaigns.seats.seating import found_campaign
from combat.bestiary import bestiary_of, listed_as
from rulebook.pw.switches import Setting, Switches
from rulebook.pw.world_files import read_world, shipped
from sheets.models import Character, OwnWorld
from sheets.pw.search import Catalogue
from sheets.pw.worlds.parts import PARTS
from sheets.pw.worlds.stored import chosen
from tests.forms_on_pages import Parsed, form_at
from tests.storage.test_campaign_files import imported
from tests.tables import EXAMPLES, Table, Visitor
from tests.uploads import confirm, upload

BY_HAND = (EXAMPLES / "world.toml").read_bytes()


@pytest.fixture
def gothenburg(db):
    return Table.of("parallel-worlds", setting="detective", year=1924)


@pytest.fixture
def own(table):
    """The id of tests/examples/world.toml, which the table plays in."""
    confirm(table.gm, upload(table.gm, BY_HAND, "pw_import_world", table.id), play="1")
    return OwnWorld.objects.get().id


def start(**answers):
    return Visitor().tap("new_campaign", name="Dimman", gm_name="Greta", **answers)


def dialog(table, world, part, field, row=""):
    url = reverse("pw_change_world", args=[table.id, world, part])
    return form_at(table.gm, url + (row and f"?row={quote(row)}"), field)


def random_sheet(table):
    table.owner.tap("add_character", table.id, way="random")
    return Character.objects.latest("created").value


@pytest.mark.parametrize("setting", ["detective", "historical"])
def test_a_campaign_starts_in_a_world_and_a_year(db, setting):
    start(setting=setting, year="1924")
    switches = Campaign.objects.get().rules(Switches)
    assert (switches.setting, switches.year) == ("detective", 1924)


@pytest.mark.parametrize(
    ("year", "message"), [("tjugotalet", "tjugotalet"), ("1924", "Pick The hard-boiled detective")]
)
def test_a_year_that_does_not_fit_is_named(db, year, message):
    reply = start(setting="fantasy", year=year)
    assert (reply.status_code, Campaign.objects.count()) == (422, 0)
    assert message in reply.context["form"].errors["year"][0]


def test_a_world_brings_its_house_rules_in_the_gms_language(db):
    start(setting="pilots")
    assert [track.name for track in Campaign.objects.get().rules(Switches).house.tracks] == [
        "Nerves"
    ]


def test_the_pitch_is_read_on_joining(gothenburg):
    page = Visitor().open("join", gothenburg.campaign.invitation)
    assert "The hard-boiled detective · 1924" in page
    assert "Rain falls on the port city" in page


def test_gothenburg_in_1924_gets_fitting_people_gear_and_police(gothenburg):
    identities = {row.name.split(" | ")[-1] for row in shipped(Setting.DETECTIVE).archetypes}
    sheet = random_sheet(gothenburg)
    assert sheet.identity in identities
    assert sheet.money.endswith(" kronor")
    found = Catalogue(gothenburg.campaign).search("")
    first = [row.name for row in found if not row.further]
    assert first[0] == "Browning m/07"
    assert not {"Ringbrynja", "Glock 17, 9 mm", "Walther PPK, kaliber 32"} & set(first)
    foes = {row.beast.name: row.beast for row in bestiary_of(gothenburg.campaign)}
    police = foes.get("Police constable") or foes["Poliskonstapel"]
    assert (police.weapons[0].name, police.armour) == ("Sabel", ())
    assert "Glock" not in gothenburg.gm.open("bestiary", gothenburg.id)


def test_everything_else_is_one_tap_further(gothenburg):
    character = gothenburg.add_character({"name": "Signe"})
    first, further = gothenburg.owner.open("pw_pick", character.id).split("All other gear")
    assert "Glock" not in first
    assert re.search(r"Glock 17.*Years: from 1982", further)
    gothenburg.owner.tap("pw_pick", character.id, q="Glock 17, 9 mm")
    assert Character.objects.get().value.weapons[0].name == "Glock 17, 9 mm"
    assert "?all" in Parsed(gothenburg.gm.open("bestiary", gothenburg.id)).links
    everything = gothenburg.gm.open("bestiary", gothenburg.id, query="?all")
    assert all(name in everything for name in ("Dragon", "Mammoth", "Glock"))
    assert listed_as(gothenburg.campaign, "0").beast.kp.max == 7


def test_the_wizards_ideas_come_from_the_world(table, own):
    character = table.add_character({"name": "Signe"})
    assert "Occultist" in table.owner.open("pw_idea", character.id, "identity")
    assert re.search("Falk|Nordin", table.owner.open("pw_idea", character.id, "name"))


def test_the_gm_changes_world_and_year_and_can_undo_it(table):
    table.gm.tap("pw_play_world", table.id, "rome", year="44 BC")
    assert "The year is 44 BC" in table.owner.open("pw_world", table.id)
    table.undo()
    assert table.campaign.rules(Switches) == Switches()


def test_players_see_neither_foes_nor_secret_rules(table, own):
    assert "River thing" in table.gm.open("pw_world", table.id)
    page = table.owner.open("pw_world", table.id)
    assert "Occultist" in page
    assert "River thing" not in page
    assert "Skakad" not in page


def test_an_import_is_previewed_before_anything_is_stored(table):
    preview = upload(table.gm, BY_HAND, "pw_import_world", table.id)
    assert all(text in preview.text for text in ("Göteborg 1924", "Ray gun", "Förstånd"))
    assert not OwnWorld.objects.exists()
    confirm(table.gm, preview)
    assert (OwnWorld.objects.count(), chosen(table.campaign).key) == (1, "fantasy")


def test_a_faulty_file_is_named_by_its_key(table):
    reply = upload(
        table.gm, BY_HAND.replace(b'"Kniv", "T', b'"Yxa", "T'), "pw_import_world", table.id
    )
    assert reply.status_code == 422
    assert "gear[1]: &quot;Yxa&quot;" in reply.text


def test_an_imported_world_is_played_and_goes_back_out_unchanged(table, own):
    assert table.campaign.rules(Switches).house.track("Förstånd")
    assert random_sheet(table).weapons[1].damage_dice == 2
    file = table.gm.get(reverse("pw_export_world", args=[table.id, str(own)])).content
    assert read_world(file) == read_world(BY_HAND)


def test_a_campaign_file_keeps_its_world(table, own):
    gm = imported(table.gm.get(reverse("export_campaign", args=[table.id])).content)
    assert chosen(gm.campaign).written == read_world(BY_HAND)


def test_a_campaign_without_the_world_that_it_names_has_its_setting(table, own):
    alone = found_campaign(table.owner.person, "parallel-worlds", "", table.campaign.switches)
    assert chosen(alone.campaign).key == "fantasy"


@pytest.mark.parametrize("setting", ["samurai", "historical"])
def test_every_dialog_of_a_copy_can_be_saved_untouched(db, setting):
    table = Table.of("parallel-worlds", setting=setting)
    table.gm.tap("pw_copy_world", table.id, setting)
    links = Parsed(table.gm.open("pw_world", table.id)).links
    for part in PARTS:
        url = [link for link in links if f"/change/{part}/" in link][-1]
        [form] = Parsed(table.gm.get(url).text).forms
        is_new = PARTS[part].blank and "row=" not in url
        assert form.send(table.gm).status_code == (422 if is_new else 200), url
    assert (chosen(table.campaign).is_own, table.last_entry.action) == (True, "pw.world.add")
    assert OwnWorld.objects.get().value == shipped(Setting(setting))


def test_a_world_is_changed_on_the_pages(table, own):
    dialog(table, own, "about", "name").send(table.gm, name="Dimstad", years="1920–1939")
    dialog(table, own, "names", "names__men").send(table.gm, names__men="Ada", names__women="Ada")
    dialog(table, own, "foes", "kp").send(table.gm, name="Vakt", weapons="kniv\r\n", levels__0="5")
    gun = dialog(table, own, "own_gear", "like", "Strålpistol | Ray gun")
    gun.send(table.gm, name="Åskvigg", figures__damage="3T+1")
    sheet = random_sheet(table)
    assert sheet.name.startswith("Ada ")
    assert (sheet.weapons[1].name, sheet.weapons[1].damage_dice) == ("Åskvigg", 3)
    world = chosen(table.campaign).written
    assert (world.name, world.years, world.foes[1].levels) == (
        "Dimstad",
        (1920, 1939),
        (5, 3, 3, 3),
    )
    dialog(table, own, "foes", "kp", "Vakt").send(table.gm, removing="1")
    assert len(chosen(table.campaign).written.foes) == 1
    table.undo()
    assert chosen(table.campaign).written == world


def test_a_fault_stands_by_its_field_and_nothing_typed_is_lost(table, own):
    reply = dialog(table, own, "foes", "kp").send(table.gm, name="Vakt", weapons="Knif")
    assert reply.status_code == 422
    assert 'did you mean "Kniv"' in reply.context["form"].errors["weapons"][0]
    assert 'value="Vakt"' in reply.text


def test_two_who_change_one_part_both_count(table, own):
    one, other = (dialog(table, own, "about", "name") for _ in range(2))
    one.send(table.gm, name="Dimstad")
    other.send(table.gm, pitch="Det regnar.")
    world = chosen(table.campaign).written
    assert (world.name, world.pitch) == ("Dimstad", "Det regnar.")


def test_the_tables_house_rules_can_become_the_worlds(table, own):
    table.set_switches(rolled_kp=True, house={"words": "Inga telefoner."})
    table.gm.tap("pw_world_rules", table.id, own)
    world = chosen(table.campaign).written
    assert (world.house_rules.words, world.switches) == ("Inga telefoner.", ("rolled_kp",))


def test_only_a_world_that_is_not_played_in_goes_to_the_bin(table, own):
    assert table.gm.tap("pw_remove_world", table.id, own).status_code == 409
    table.gm.tap("pw_play_world", table.id, "modern")
    table.gm.tap("pw_remove_world", table.id, own)
    assert "Göteborg 1924" in table.gm.open("bin")
