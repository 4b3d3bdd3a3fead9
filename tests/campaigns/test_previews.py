"""A preview with a mistyped field shows no odds, as they would be another roll's."""

import re
from html import unescape

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from combat.models import Fight
from pwsite import demo
from tests.forms_on_pages import form_in
from tests.tables import Visitor


def previews(visitor, url, values, field="modifier"):
    """With the field as it should be, and mistyped."""
    return [strip_tags(visitor.get(url, values | {field: typed}).text) for typed in ("2", "två")]


def assert_only_the_first_has_odds(good, bad):
    assert re.search(r"\d\s?%", good)
    assert not re.search(r"\d\s?%", bad)
    assert "No odds until" in bad


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("system", "field"), [("parallel-worlds", "modifier"), ("d6", "extra_dice")]
)
def test_a_check(system, field):
    seat = demo.add(system)
    gm, character = Visitor(seat.person), seat.campaign.character_set.first()
    sheet = gm.get(character.get_absolute_url()).text
    url = unescape(re.search(r'hx-get="([^"]*/check/[^"]+)"', sheet)[1])
    address, _, query = url.partition("?")
    values = form_in(gm.get(url), field).values | dict([query.split("=")] if query else [])
    assert_only_the_first_has_odds(*previews(gm, address, values, field))


@pytest.mark.django_db
@pytest.mark.parametrize("system", ["parallel-worlds", "d6"])
def test_an_attack(system):
    seat = demo.add(system)
    gm = Visitor(seat.person)
    assert Fight.objects.filter(campaign=seat.campaign).exists()
    page = gm.get(reverse("fight", args=[seat.campaign_id]))
    url = re.search(r'hx-get="([^"]*/choices/)"', page.text)[1]
    form = form_in(page, "target")
    values = form.values | {"target": form.offered["target"][:1]}
    assert_only_the_first_has_odds(*previews(gm, url, values))
