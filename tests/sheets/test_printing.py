"""The rollformulär: its figures, its pages, and who may print it."""

import io
import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import translation
from pypdf import PdfReader

from campaigns.access import new_person
from campaigns.models import Campaign, Role, Seat
from rulebook.pw.character import Character as Sheet
from rulebook.pw.switches import Switches
from rulebook.schema import dump, load
from sheets.models import Character, GmNotes, Status
from sheets.printing import Printout, pdf
from sheets.pw.paper import paper

PW = "parallel-worlds"
TEMPLATE = "sheets/pw/rollformular.typ"
INGRID = json.loads((Path(__file__).parents[1] / "examples/pw-ingrid.json").read_bytes())
AWKWARD_NAME = """<b>"O'Hara"</b> #panic() {{ 7*7 }} =1+1"""
STEPS = {
    "sv": "Namn Utseende Ålder Kön Identitet Färdigheter Egenskaper Kroppspoäng Personlighet "
    "Motivation Egenhet Citat Bakgrund Kontakt Utrustning",
    "en": "Name Appearance Age Gender Identity Skills Attributes Kroppspoäng Personality "
    "Motivation Quirk Quote Background Contact Equipment",
}


@pytest.fixture(autouse=True)
def in_swedish():
    with translation.override("sv"):
        yield


def figures(*, switches=None, unhurt=False, **keys):
    return paper(load(Sheet, INGRID | keys), switches or Switches(), unhurt=unhurt)


def pages(content):
    return [page.extract_text() for page in PdfReader(io.BytesIO(content)).pages]


def printed(*papers):
    return pages(pdf([Printout(TEMPLATE, each) for each in papers], "Test"))


def squeezed(text):
    return re.sub(r"[\s\u200b]", "", text)


def pick(row, *keys):
    return tuple(row[key] for key in keys)


def test_melee_totals_are_worked_out():
    """Worked case 6: Fysik 4 and Svärd, less half of Ringbrynja and Sköld."""
    sheet = figures(weapons=["Svärd"], armour=["Ringbrynja", "Sköld"], defence={})
    assert pick(sheet["weapons"][0], "attack", "damage") == ("2T+4", "1T+2")
    assert sheet["weapons"][0]["working"] == "+4 Fysik +2 vapen −2 hinder"
    assert pick(sheet, "defence", "move", "hindrance") == ("2T+8", "4 m", "4")


def test_a_dagger_is_better_in_cramped_places():
    dagger = figures(weapons=["Dolk"], armour=[])["weapons"][0]
    assert pick(dagger, "attack", "cramped", "initiative") == ("2T+5", "2T+7", "1T+5")


def test_a_ranged_weapon_uses_motorik_and_shows_range_rate_and_magazine():
    # Motorik 3, identity indirectly +1, the weapon +1, and half of Mjukt läder rounded up.
    thompson = figures()["weapons"][1]
    shown = pick(thompson, "attack", "range", "rate", "magazine")
    assert shown == ("2T+4", "10 / 100 m", "18/1", "30")


def test_thrown_ranges_follow_fysik():
    """Worked case 19."""
    spear = figures(attributes={"fysik": 3}, weapons=["Kastspjut"])["weapons"][0]
    assert spear["range"] == "6 / 30 m"


def test_a_total_is_left_empty_until_its_attribute_is_chosen():
    draft = figures(attributes={})
    assert pick(draft["weapons"][0], "attack", "initiative") == ("", "")
    assert pick(draft, "defence", "move") == ("", "")


def test_armour_that_does_not_count_is_marked():
    armour = figures(armour=["Mjukt läder", "Ringbrynja"])["armour"]
    assert [pick(each, "defence", "remarks") for each in armour] == [
        ("(+1)", "bärs inte"),
        ("+3", ""),
    ]


def test_wounds_are_on_the_track_and_not_in_the_totals():
    sheet = figures(kp={"lost": 8})
    # Fysik 4, Fäktare +2, Värja +3, hindrance −1.
    assert sheet["weapons"][0]["attack"] == "2T+8"
    assert [box["ticked"] for box in sheet["kp"]["boxes"]] == [True] * 8 + [False] * 2
    assert [pick(zone, "name", "first", "last") for zone in sheet["kp"]["zones"]] == [
        ("Skråma −1", 4, 6),
        ("Sårad −2", 7, 9),
    ]


def test_with_4_kp_the_first_box_is_a_skrama():
    """Worked case 9."""
    boxes = figures(kp={"max": 4})["kp"]["boxes"]
    assert [box["penalty"] for box in boxes] == [-1, -2, -2, -2]


def test_unhurt_empties_the_boxes_but_keeps_lasting_injuries():
    harm = {"kp": {"lost": 10}, "condition": {"fate": "unconscious"}, "injuries": "Halt"}
    assert figures(**harm)["kp"]["state"] == "Medvetslös"
    sheet = figures(**harm, unhurt=True)
    assert not any(box["ticked"] for box in sheet["kp"]["boxes"])
    assert (sheet["kp"]["state"], sheet["injuries"]) == ("", "Halt")


@pytest.mark.parametrize(("on", "shock", "normalt"), [(False, 6, "11"), (True, 5, "2T+3")])
def test_house_rules_are_printed(on, shock, normalt):
    sheet = figures(switches=Switches(shock_at_half=on, rolled_difficulty=on))
    assert f"minst {shock} KP" in sheet["kp"]["rules"][0]
    assert {"name": "Normalt", "value": normalt} in sheet["difficulties"]


@pytest.mark.parametrize("language", ["sv", "en"])
@pytest.mark.parametrize("sheet", [load(Sheet, INGRID), None], ids=["filled", "blank"])
def test_one_a4_page_holds_all_13_steps(language, sheet):
    with translation.override(language):
        content = pdf([Printout(TEMPLATE, paper(sheet, Switches(), unhurt=False))], "Test")
    [page] = PdfReader(io.BytesIO(content)).pages
    assert (round(page.mediabox.width), round(page.mediabox.height)) == (595, 842)
    wanted = [*STEPS[language].split(), "Skråma", "Sårad", "Omöjligt", "TomasArfert"]
    text = squeezed(page.extract_text())
    assert [word for word in wanted if word not in text] == []


def test_all_that_was_written_is_printed():
    extra = {"money": "12 pund", "injuries": "Stelt knä", "notes": "Lita inte på kaptenen."}
    [text] = printed(figures(**extra))
    keys = ("name", "appearance", "age", "gender", "identity", "personality", "motivation")
    written = [INGRID[key] for key in (*keys, "quirk", "quote", "background", "contact")]
    written += [*extra.values(), *INGRID["equipment"], "Fäktare", "Värja", "Mjukt läder"]
    assert [each for each in written if squeezed(each) not in squeezed(text)] == []


def test_a_page_of_background_and_40_things_run_on_to_a_second_page():
    sentences = [f"Det här hände under år {year} av hennes liv." for year in range(90)]
    things = [f"Sak {number}." for number in range(40)]
    first, second = printed(figures(background=" ".join(sentences), equipment=things))
    assert "Ingrid Åkerlund" in second
    assert [thing for thing in things if thing not in second] == []
    years = {int(number) for number in re.findall(r"\d+", first + second)}
    assert years >= set(range(90))


@pytest.mark.parametrize(
    "keys",
    [
        {"background": "Ж" * 500},
        {"money": "Ж" * 500},
        {"equipment": ["Ж" * 500]},
        {"weapons": [{"name": "Svärd", "note": "Ж" * 500}]},
    ],
    ids=lambda keys: next(iter(keys)),
)
def test_an_unbroken_word_wraps(keys):
    letters = [line.count("Ж") for page in printed(figures(**keys)) for line in page.splitlines()]
    assert sum(letters) == 500
    # The letter is about as wide as its size, 7 pt at the least, and a line is 516 pt.
    assert max(letters) < 80


def test_the_largest_sheet_stays_on_its_pages():
    word, name = "Ж" * 500, "Ж" * 80
    sheet = figures(
        kp={"max": 999},
        skills=[{"name": name}] * 8,
        armour=[{"name": name, "defence": 1, "note": word}] * 6,
        equipment=[word[:400]] * 18,
        notes="Ж\n" * 200,
    )
    heights = []
    letters = 0
    for page in PdfReader(io.BytesIO(pdf([Printout(TEMPLATE, sheet)], "Test"))).pages:

        def note(text, matrix, within, *_):
            if "Ж" in text:
                heights.append(within[5] * matrix[3] + matrix[5])

        letters += page.extract_text(visitor_text=note).count("Ж")
    assert letters == 8 * 80 + 6 * 580 + 18 * 400 + 200
    # The margins are 13 mm, or 37 pt.
    assert 36 < min(heights) < max(heights) < 842 - 36


def test_a_name_is_only_text():
    [text] = printed(figures(name=AWKWARD_NAME, quote=AWKWARD_NAME, equipment=[AWKWARD_NAME]))
    assert squeezed(text).count(squeezed(AWKWARD_NAME)) == 3


def test_each_character_counts_its_own_pages():
    long = figures(name="Lång", notes="Rad\n" * 30)
    texts = printed(long, long)
    assert [squeezed(text).startswith("Lång2") for text in texts] == [False, True, False, True]


def test_threads_get_their_own_sheets():
    names = [f"Vakt nummer {number}" for number in range(8)]
    with ThreadPoolExecutor(4) as threads:
        texts = list(threads.map(lambda name: printed(figures(name=name))[0], names))
    assert [re.findall(r"Vakt nummer \d", text) for text in texts] == [[name] for name in names]


class Table:
    def __init__(self):
        self.campaign = Campaign.objects.create(name="Nilens källor", system=PW)
        self.gm, _ = self.seated(Role.GM)
        self.owner, self.seat = self.seated(Role.PLAYER)
        self.other, _ = self.seated(Role.PLAYER)
        self.party_url = reverse("party_pdf", args=[self.campaign.id])

    def seated(self, role):
        person, client = new_person(), Client()
        client.force_login(person)
        return client, Seat.objects.create(campaign=self.campaign, person=person, role=role)

    def add(self, name, status=Status.APPROVED, **columns):
        return Character.objects.create(
            campaign=self.campaign,
            seat=self.seat,
            system=PW,
            data=dump(load(Sheet, INGRID | {"name": name, "condition": {"fate": "shocked"}})),
            status=status,
            **columns,
        )


@pytest.fixture
def table(db):
    return Table()


def url_of(character):
    return reverse("character_pdf", args=[character.id])


def test_only_the_owner_and_the_gm_print_a_character_and_only_the_gm_the_party(table):
    url, clients = url_of(table.add("Åke")), (table.gm, table.owner, table.other, Client())
    assert [each.get(url).status_code for each in clients] == [200, 200, 404, 404]
    assert [each.get(table.party_url).status_code for each in clients] == [200, 404, 404, 404]


def test_the_gms_notes_are_not_printed(table):
    ake = table.add("Åke")
    GmNotes.objects.create(
        campaign=ake.campaign, system=PW, character=ake.id, data={"text": "Varulv"}
    )
    [text] = pages(table.gm.get(url_of(ake)).content)
    assert "Åke" in text
    assert "Varulv" not in text


def test_the_party_is_in_swedish_order_without_drafts_or_the_deleted(table):
    for name in ("Åke", "Ärla", "Örjan", "Zacke", "Łucja"):
        table.add(name)
    table.add("Utkast", Status.DRAFT)
    table.add("Borta", deleted=True)
    texts = pages(table.gm.get(table.party_url).content)
    found = [re.findall("Åke|Ärla|Örjan|Zacke|Łucja", text) for text in texts]
    assert found == [["Łucja"], ["Zacke"], ["Åke"], ["Ärla"], ["Örjan"]]


def test_unhurt_is_asked_for_in_the_address(table):
    for url in (url_of(table.add("Åke")), table.party_url):
        assert "Medvetslös" in pages(table.gm.get(url).content)[0]
        assert "Medvetslös" not in pages(table.gm.get(url + "?unhurt").content)[0]


def test_an_empty_party_is_offered_a_blank_sheet(table):
    table.add("Utkast", Status.DRAFT)
    page = table.gm.get(table.party_url).content.decode()
    assert "inga färdiga rollpersoner" in page
    assert reverse("blank_pdf", args=[PW]) in page


@pytest.mark.parametrize("origin", ["", "https://spel.example.org"])
def test_there_is_a_qr_code_only_with_a_public_address(table, settings, origin):
    settings.PUBLIC_URL = origin
    character = table.add("Åke")
    [page] = PdfReader(io.BytesIO(table.owner.get(url_of(character)).content)).pages
    links = {each.get_object()["/A"]["/URI"] for each in page.get("/Annots", [])}
    assert links == ({origin + character.get_absolute_url()} if origin else set())


@pytest.mark.parametrize(
    ("name", "header"),
    [
        ("Åke", "filename*=utf-8''%C3%85ke.pdf"),
        ('../a\r\nb"; c\\', 'filename="a b c.pdf"'),
        (AWKWARD_NAME, 'filename="b O\'Hara b panic 7 7 1 1.pdf"'),
        ("???", "filename*=utf-8''Rollformul%C3%A4r.pdf"),
    ],
)
def test_any_name_gives_a_safe_file_name(table, name, header):
    response = table.owner.get(url_of(table.add(name)))
    assert response["Content-Type"] == "application/pdf"
    assert response["Content-Disposition"] == f"inline; {header}"


def test_a_blank_sheet_needs_no_sign_in_and_follows_the_browsers_language(client):
    response = client.get(reverse("blank_pdf", args=[PW]), headers={"Accept-Language": "en"})
    assert "Personality" in squeezed(pages(response.content)[0])
    assert client.get(reverse("blank_pdf", args=["chess"])).status_code == 404
