import json
import re
import zipfile
from io import BytesIO
from random import Random

import pytest
from django.db import transaction
from django.urls import reverse

from campaigns.access import new_person
from campaigns.models import Campaign, Seat
from campaigns.seats.seating import found_campaign
from campaigns.writing import perform
from combat.actions import StartFight
from combat.bestiary import AddBeasts, bestiary_of
from combat.preparing import PrepareFight
from pwsite import demo
from pwsite.campaign_files import limits
from pwsite.campaign_files.exporting import export_campaign
from pwsite.campaign_files.importing import import_campaign
from pwsite.campaign_files.reading import CampaignFile
from rulebook.schema import Malformed, dump
from sheets.actions import WriteGmNotes
from sheets.lifecycle import BringAlong, Create, TakeOut
from sheets.models import Character, Picture
from sheets.registry import SYSTEMS
from tests.storage.generated import damaged, with_a_wrong_value
from tests.storage.playing import documents, open_everything, undo_everything
from tests.tables import EXAMPLES, Visitor
from tests.uploads import confirm, photo, upload

ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def members(content):
    with zipfile.ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def packed(files):
    output = BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return output.getvalue()


def text_of(content):
    return b"".join(members(content).values()).decode(errors="replace")


def imported(content):
    return import_campaign(CampaignFile(content), new_person("Ny"))


def sample(system):
    return demo.add(system)


def without_ids(content, entries):
    """Each id becomes the place of its row, so that two campaigns can be compared."""
    files = members(content)
    data = json.loads(files.pop("campaign.json"))
    rows = [data["campaign"], *data["seats"], *(r for rs in data["documents"].values() for r in rs)]
    places = {row["id"]: f"#{place}" for place, row in enumerate(rows)}
    data["campaign"]["last_entry"] = None
    journal = [json.loads(line) for line in files.pop("journal.jsonl").splitlines()[:entries]]
    return json.loads(ID.sub(lambda found: places[found[0]], json.dumps([data, journal]))), files


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_campaign_comes_across_whole_twice_and_can_be_undone(db, system):
    gm = sample(system)
    character = Character.objects.earliest("created")
    for colour in ("red", "blue"):
        upload(Visitor(gm.person), photo(colour=colour), "change_portrait", character.id)
    content, entries = export_campaign(gm), gm.campaign.entries.count()
    Picture.objects.all().delete()
    first, second = imported(content), imported(content)
    open_everything(first)
    undo_everything(first)
    for untouched in (gm, second):
        assert without_ids(export_campaign(untouched), entries) == without_ids(content, entries)
    old = [gm.campaign, *gm.campaign.seats.all(), *documents(gm.campaign_id)]
    assert not {str(row.id) for row in old} & set(ID.findall(text_of(export_campaign(second))))


def test_it_holds_nothing_that_lets_anybody_in_and_the_seats_are_handed_out(table, ingrid):
    table.owner.person.username = "olle@hemma"
    table.owner.person.set_password("hemligt")
    table.owner.person.save()
    confirm(
        table.gm, upload(table.gm, (EXAMPLES / "gear.csv").read_bytes(), "import_gear", table.id)
    )
    content = table.gm.get(reverse("export_campaign", args=[table.id])).content
    person = table.owner.person
    secrets = (table.campaign.invitation, person.password, person.sign_in_salt, person.username)
    assert not any(each in text_of(content) for each in (*secrets, str(person.id)))

    gm, player = Visitor(), Visitor()
    assert upload(gm, content, "import_campaign").status_code == 302
    campaign = Campaign.objects.exclude(id=table.id).get()
    assert [str(row.value.name) for row in documents(campaign.id)].count("Katana") == 1
    seat = campaign.seats.get(name="Olle", person=None)
    player.tap("claim", campaign.invitation, seat=seat.id)
    gm.tap("answer_claim", campaign.id, seat.claims.get().id, grant="1")
    assert ingrid.name in player.open("character", seat.characters.get().id)


def test_a_file_sent_twice_by_one_tap_is_one_campaign(table):
    content = export_campaign(table.gm.seat)
    first, second = (upload(table.gm, content, "import_campaign", tap="one-tap-1") for _ in "12")
    assert (first.url, Campaign.objects.count()) == (second.url, 2)


def test_an_id_that_somebody_wrote_stays_as_written(table, ingrid):
    notes = f"Se /characters/{ingrid.id}/ och \\u0000"
    perform(table.gm.seat, WriteGmNotes(ingrid.id, notes))
    gm = imported(export_campaign(table.gm.seat))
    assert Character.objects.get(campaign=gm.campaign).gm_notes == notes


def test_two_fights_under_way_leave_nothing_behind(table):
    perform(table.gm.seat, StartFight())
    perform(table.gm.seat, PrepareFight("Nästa"))
    content = edited(export_campaign(table.gm.seat), "campaign.json", b'"prepared"', b'"running"')
    assert upload(table.gm, content, "import_campaign").status_code == 422
    assert Campaign.objects.count() == 1


def test_a_players_export_holds_only_what_that_player_sees(db):
    gm = sample("parallel-worlds")
    mine, other = Character.objects.order_by("created")[:2]
    perform(gm, WriteGmNotes(mine.id, "Förrädare"))
    perform(gm, PrepareFight("Bakhållet"))
    content = export_campaign(mine.seat)
    hidden = (
        "Förrädare",
        "Bakhållet",
        "Lönnmördaren",
        other.data["background"],
        'pw.defence", "total": 5, "faces": [3',
    )
    assert [each for each in hidden if each in text_of(content)] == []
    assert all(each in text_of(export_campaign(gm)) for each in hidden[:4])
    entries = [json.loads(line) for line in members(content)["journal.jsonl"].splitlines()]
    assert not any(each[key] for each in entries for key in ("changes", "dice", "arguments"))
    foes = [r for e in entries for event in e["events"] for r in event["rolls"] if r["secret"]]
    assert foes
    assert not any(roll["faces"] or roll["terms"] for roll in foes)
    sheet, *cards = documents(imported(content).campaign_id)
    assert sheet.data == mine.data
    assert sorted(map(str, cards)) == ["Gråhamn", "Lappen under dörren", "Tullmästare Trana"]


def test_characters_that_have_come_and_gone_do_not_tie_it_to_other_campaigns(table, ingrid):
    perform(table.gm.seat, StartFight())
    perform(table.owner.seat, TakeOut(ingrid.id))
    home = found_campaign(table.owner.person, "parallel-worlds", "", {})
    brought = perform(table.owner.seat, BringAlong(perform(home, Create("sv")).subject))
    gm = imported(export_campaign(table.gm.seat))
    open_everything(gm)
    assert not gm.campaign.entries.get(number=brought.number).undoable


def edited(content, name, old, new):
    files = members(content)
    assert old in files[name]
    return packed(files | {name: files[name].replace(old, new)})


def test_a_refusal_says_why_and_leaves_nothing(table, ingrid):
    content = export_campaign(table.gm.seat)
    files = members(content)
    for wrong, said in (
        (b"hej", "ot a zip archive"),
        (packed({"annat.txt": b""}), "ot a campaign file"),
        (edited(content, "campaign.json", b'"version": ', b'"version": 9'), "from a newer"),
        (edited(content, "campaign.json", b'"et": 3', b'"et": 9'), "sheets.character[0]: et"),
        (edited(content, "campaign.json", b'"portrait": ""', b'"portrait": "../x"'), "is missing"),
        (edited(content, "journal.jsonl", b'"@status"', b'"@id"'), "@id: is damaged"),
        (edited(content, "journal.jsonl", b"seat.joined", b"seat.gone"), "seat.gone"),
        (packed(files | {"journal.jsonl": b"\n" * 200_001}), "at most 200000"),
        (packed(files | {"campaign.json": bytes(150_000_001)}), "larger than 150 MB"),
        (packed(files | {"campaign.json": b"[]," * 5_000_001}), "at most 10000000"),
        (packed(files | {"campaign.json": b'{"version": 5}'}), "ot a campaign file"),
    ):
        response = upload(table.gm, wrong, "import_campaign")
        assert (response.status_code, said in response.text) == (422, True), said
    assert Campaign.objects.count() == 1


def as_finder_zips(files):
    inside = {f"Kampanjen 2/{name}": content for name, content in files.items()}
    shadows = {f"__MACOSX/{name}": b"\0\5\26\7" for name in inside}
    return {"Kampanjen 2/": b"", "Kampanjen 2/.DS_Store": b"x"} | shadows | inside


def with_backslashes(files):
    return {name.replace("/", "\\"): content for name, content in files.items()}


@pytest.mark.parametrize("zipped", [as_finder_zips, with_backslashes])
def test_a_file_that_was_unpacked_and_zipped_again_imports(table, ingrid, zipped):
    upload(table.owner, photo(), "change_portrait", ingrid.id)
    content = packed(zipped(members(export_campaign(table.gm.seat))))
    Picture.objects.all().delete()
    character = Character.objects.get(campaign=imported(content).campaign)
    assert (character.name, character.portrait_jpeg()) == (ingrid.name, photo())


def test_a_second_gm_stays_a_gm(table):
    table.gm.tap("change_seat", table.id, table.owner.seat.id, name="Olle", role="gm")
    first, phone = imported(export_campaign(table.gm.seat)), Visitor()
    campaign = first.campaign
    roles = dict(campaign.seats.values_list("name", "role"))
    assert roles == {"Greta": "gm", "Olle": "gm", "Pia": "player"}
    seat = campaign.seats.get(name="Olle")
    assert str(seat.id) in phone.open("join", campaign.invitation)
    assert phone.tap("claim", campaign.invitation, seat=first.id).status_code == 404
    phone.tap("claim", campaign.invitation, seat=seat.id)
    Visitor(first.person).tap("answer_claim", campaign.id, seat.claims.get().id, grant="1")
    assert campaign.invitation in phone.open("invite", campaign.id)


def test_a_fight_of_114_foes_copied_200_times_is_within_the_limits(table):
    """One copy is imported. All 200 take minutes, so a file of their size is only measured."""
    fight = perform(table.gm.seat, PrepareFight("Hären")).subject
    beasts = (dump(listed.beast) for listed in bestiary_of(table.campaign))
    largest = max(beasts, key=lambda beast: len(json.dumps(beast)))
    for _ in range(6):
        perform(table.gm.seat, AddBeasts(fight, largest, 19))
    one = members(export_campaign(table.gm.seat))["campaign.json"]
    perform(table.gm.seat, PrepareFight("Hären igen", fight))
    content = export_campaign(table.gm.seat)
    assert len(documents(imported(content).campaign_id)) == 2 * 115
    limits.check_counts(documents=201 * 115, seats=3)
    assert len(one) * 201 > 40_000_000
    large = packed(members(content) | {"campaign.json": one * 201})
    assert limits.open_within_limits(large).size_of("campaign.json") == len(one) * 201


@pytest.mark.parametrize("limit", [name for name in vars(limits) if name.startswith("MAX_")])
def test_what_could_not_be_imported_is_not_exported(table, ingrid, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 0)
    reply = table.gm.get(reverse("export_campaign", args=[table.id]))
    assert (reply.status_code, "too large for one file" in reply.text) == (409, True)


def test_an_archive_writes_no_files(table, tmp_path, monkeypatch):
    (inner := tmp_path / "inner").mkdir()
    monkeypatch.chdir(inner)
    files = members(export_campaign(table.gm.seat))
    gm = imported(packed(files | {"../ute.txt": b"x", str(tmp_path / "ute.txt"): b"x"}))
    assert gm.campaign.name == "Kampanjen"
    assert list(tmp_path.rglob("*")) == [inner]


def test_a_damaged_file_is_imported_whole_or_refused(table, ingrid):
    perform(table.gm.seat, StartFight())
    content, random, refused = export_campaign(table.gm.seat), Random(5), 0
    files = members(content)
    journal = [json.loads(line) for line in files["journal.jsonl"].splitlines()]
    for _ in range(30):
        campaign = with_a_wrong_value(json.loads(files["campaign.json"]), random)
        lines = list(journal)
        place = random.randrange(len(lines))
        lines[place] = with_a_wrong_value(lines[place], random)
        for wrong in (
            damaged(content, random),
            packed(files | {"campaign.json": json.dumps(campaign)}),
            packed(files | {"journal.jsonl": "\n".join(map(json.dumps, lines))}),
        ):
            with transaction.atomic():
                try:
                    gm = imported(wrong)
                except Malformed:
                    refused += 1
                    assert Seat.objects.count() == 3
                else:
                    for route in ("journal", "fight"):
                        Visitor(gm.person).open(route, gm.campaign_id)
                transaction.set_rollback(True)
    assert refused > 30
