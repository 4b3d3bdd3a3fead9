"""The wizard's character as it takes shape: its face, and its introduction to the table."""

import re
from io import BytesIO

import pytest
from django.urls import reverse
from PIL import Image

from sheets import faces
from sheets.models import Status
from sheets.registry import SYSTEMS
from tests.tables import Table, example, now

GAMES = [
    ("parallel-worlds", "pw-ingrid", "Fäktare"),
    ("sisu", "sisu-paliel", "Predika"),
    ("d6", "d6-ragna", "Närstrid"),
]


@pytest.fixture
def draft(table):
    return table.add_character({}, status=Status.DRAFT)


def offered(page):
    return re.findall(r'name="face"\s+value="(\d+)"', page)


@pytest.mark.parametrize(("game", "file", "skill"), GAMES)
def test_the_wizard_shows_the_character_and_ends_by_introducing_it(db, game, file, skill):
    table, prefix = Table.of(game), SYSTEMS[game].prefix
    draft = table.add_character(example(file), status=Status.DRAFT)
    preview = table.owner.open(f"{prefix}_wizard", draft.id, 2).partition('id="preview"')[2]
    assert all(part in preview for part in (draft.name, skill, "Change the portrait"))
    reply = table.owner.tap(f"{prefix}_save_step", draft.id, 1, go="finish", confirmed=1)
    assert reply["HX-Redirect"] == reverse("introduction", args=[draft.id])
    introduction = table.owner.open("introduction", draft.id)
    assert all(part in introduction for part in (draft.name, skill, "Open the sheet"))
    again = table.owner.tap(f"{prefix}_save_step", draft.id, 1, go="finish")
    assert again["HX-Redirect"] == draft.get_absolute_url()


def test_a_draft_is_not_introduced(table, draft):
    assert table.owner.get(reverse("introduction", args=[draft.id])).url == draft.get_absolute_url()


def test_the_sixth_step_always_has_something_to_choose(table, draft):
    assert len(offered(table.owner.open("pw_wizard", draft.id, 6))) == 12
    table.set_switches(rolled_kp=True)
    assert "Roll 1T+6" in table.owner.open("pw_wizard", draft.id, 6)


def test_a_finished_d6_character_is_offered_no_templates(db):
    table = Table.of("d6")
    page = table.owner.open("d6_wizard", table.add_character(example("d6-ragna")).id, 2)
    assert re.findall(r'id="step-(\d)"', page) == ["2", "3", "4", "5"]
    assert 'id="previous"' not in page


def test_a_drawn_face_becomes_the_portrait(table, draft):
    first = offered(table.owner.open("pick_face", draft.id))
    more = offered(table.owner.get(reverse("pick_face", args=[draft.id]) + "?page=1").text)
    assert len({*first, *more}) == 24
    table.owner.tap("pick_face", draft.id, face=more[0])
    now(draft)
    picture = Image.open(BytesIO(draft.portrait_jpeg()))
    assert (picture.format, picture.size) == ("JPEG", (480, 600))
    ground = bytes.fromhex(faces.features(int(more[0])).ground[1:])
    assert picture.getpixel((470, 5)) == pytest.approx(tuple(ground), abs=4)


@pytest.mark.parametrize("change", [{"face": 8}, {"removing": 1}])
def test_a_portrait_that_is_replaced_can_be_brought_back(table, ingrid, change):
    table.owner.tap("pick_face", ingrid.id, face=7)
    now(ingrid)
    before = ingrid.portrait
    notice = table.owner.tap("pick_face", ingrid.id, **change).text.partition("data-notice")[2]
    now(ingrid)
    assert (ingrid.portrait != before, "Undo" in notice) == (True, True)
    table.undo()
    now(ingrid)
    assert ingrid.portrait == before != ""


@pytest.mark.parametrize("face", ["", "-1", "x", str(faces.COUNT)])
def test_a_face_that_does_not_exist_is_refused(table, draft, face):
    assert table.owner.tap("pick_face", draft.id, face=face).status_code == 422
