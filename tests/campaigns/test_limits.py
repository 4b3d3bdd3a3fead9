"""The rate limiter, and the code that it takes to create a campaign."""

from itertools import count

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import RequestFactory
from django.urls import reverse

from campaigns.accounts import limits
from campaigns.accounts.limits import ALLOWANCES, Allowance, TooMany
from campaigns.models import Campaign, Person
from tests.tables import Visitor

_addresses = (f"192.0.2.{number}" for number in count(1))


@pytest.fixture(autouse=True)
def address(settings, db):
    """Each test has an address of its own, as the counts outlive it."""
    settings.RATE_LIMITED = True
    return next(_addresses)


def at(address, visitor=None):
    visitor = visitor or Visitor()
    visitor.defaults["REMOTE_ADDR"] = address
    return visitor


def allow(monkeypatch, name, *, address=100, account=100):
    monkeypatch.setitem(ALLOWANCES, name, Allowance(address, account))


def request_from(address):
    return RequestFactory().get("/", REMOTE_ADDR=address)


def test_a_club_of_600_behind_one_address_does_everything_in_ten_minutes(address):
    for allowance in ALLOWANCES.keys() - {"demo"}:
        for member in range(600):
            limits.spend(request_from(address), allowance, f"member {member}")
    with pytest.raises(TooMany):
        limits.spend(request_from(address), "wrong_guess", "one more")


def test_one_ipv6_network_is_one_address(monkeypatch):
    allow(monkeypatch, "pdf", address=1)
    limits.spend(request_from("2001:db8:0:1::1"), "pdf", "a")
    limits.spend(request_from("2001:db8:0:2::1"), "pdf", "a")
    with pytest.raises(TooMany):
        limits.spend(request_from("2001:db8:0:1::2"), "pdf", "b")


def test_guessing_one_password_locks_nobody_else_out(address):
    for name in ("åke", "bo"):
        person = Person(username=name)
        person.set_password("the right one")
        person.save()

    def sign_in(name, password, source=address):
        return at(source).post("/signin/", {"username": name, "password": password}).status_code

    assert [sign_in("åke", "wrong") for _ in range(15)] == [422] * 15
    assert sign_in(" ÅKE", "the right one") == 429
    assert sign_in("bo", "the right one") == 302
    assert sign_in("åke", "the right one", "198.51.100.1") == 302


def test_sign_in_links_are_counted(address, monkeypatch):
    allow(monkeypatch, "sign_in", address=1)
    assert [at(address).post("/signin/guess/").status_code for _ in range(2)] == [404, 429]


@pytest.mark.parametrize("allowance", ["join", "account"])
def test_one_join_too_many_makes_nothing_and_says_so(table, address, monkeypatch, allowance):
    allow(monkeypatch, allowance, address=1)
    invitation = table.campaign.invitation
    assert at(address).tap("join", invitation, name="Åke").status_code == 200
    refused = at(address).tap("join", invitation, name="Bo")
    assert (refused.status_code, refused["Retry-After"]) == (429, "600")
    assert "data-notice" in refused.text
    assert not Person.objects.filter(name="Bo").exists()


def test_pdfs_are_counted_for_each_account(table, address, monkeypatch):
    allow(monkeypatch, "pdf", account=1)
    url = reverse("blank_pdf", args=["parallel-worlds"])
    assert at(address, table.gm).get(url).status_code == 200
    assert "Wait a little" in table.gm.get(url).text
    assert at(address, table.owner).get(url).status_code == 200


def test_any_upload_is_counted(table, address, monkeypatch):
    allow(monkeypatch, "upload", account=1)
    gm = at(address, table.gm)
    sent = [gm.post("/language/", {"file": SimpleUploadedFile("a", b"a")}) for _ in range(2)]
    assert [each.status_code for each in sent] == [302, 429]


def test_with_a_gm_code_only_those_who_know_it_create_campaigns(address, settings):
    settings.GM_CODE = "tärningar av ben"

    def create(**code):
        return at(address).post("/campaigns/new/", {"name": "Källaren", "gm_name": "Gun"} | code)

    assert create().status_code == 422
    assert "That is not the code." in create(gm_code="tärningar").text
    assert not Campaign.objects.exists()
    assert not Person.objects.exists()
    assert create(gm_code="tärningar av ben").status_code == 302
