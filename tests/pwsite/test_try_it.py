"""Try it, which seats a visitor as GM of a demo of their own."""

import pytest

from campaigns.accounts import limits
from campaigns.models import Campaign, Person, Role, Seat
from pwsite import demo
from tests.tables import Visitor

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("system", ["parallel-worlds", "sisu", "d6"])
def test_one_tap_makes_the_visitor_gm_of_a_party_in_a_fight(system):
    visitor = Visitor()
    reply = visitor.tap("try_it", query=f"?game={system}")
    (seat,) = Person.objects.get().seats.all()
    assert (seat.role, seat.campaign.system) == (Role.GM, system)
    assert reply["HX-Redirect"] == seat.campaign.get_absolute_url()
    assert 'class="lively"' in visitor.open("campaign", seat.campaign_id)
    assert seat.campaign.name in visitor.open("front")


def test_a_second_tap_goes_back_to_it_and_another_visitor_gets_another():
    first, second = Visitor(), Visitor()
    own = first.tap("try_it")["HX-Redirect"]
    assert first.tap("try_it")["HX-Redirect"] == own != second.tap("try_it")["HX-Redirect"]
    assert second.get(own).status_code == 404


def test_serve_demo_prints_no_way_into_a_visitors_demo(monkeypatch):
    Visitor().tap("try_it")
    monkeypatch.setattr(demo, "add", lambda system: "a new one")
    assert set(demo.existing_or_new()) == {"a new one"}


def test_opening_the_address_makes_nothing():
    assert "Open the demo" in Visitor().open("try_it")
    assert not Person.objects.exists()


def test_it_takes_the_code_for_gms(settings):
    settings.GM_CODE = "tre ord"
    visitor = Visitor()
    assert 'href="/try/?game=parallel-worlds"' in visitor.open("front")
    assert visitor.tap("try_it").status_code == 422
    assert visitor.tap("try_it", gm_code="fel").status_code == 422
    assert (Campaign.objects.count(), Person.objects.count()) == (0, 0)
    visitor.tap("try_it", gm_code="tre ord")
    assert Seat.objects.filter(role=Role.GM, person__isnull=False).count() == 1


def test_one_too_many_from_an_address_makes_nothing(settings, monkeypatch):
    settings.RATE_LIMITED = True
    monkeypatch.setitem(limits.ALLOWANCES, "demo", limits.Allowance(1, 1))
    assert [Visitor().tap("try_it").status_code for _ in range(2)] == [200, 429]
    assert (Campaign.objects.count(), Person.objects.count()) == (1, 1)
