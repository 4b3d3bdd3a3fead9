"""Accounts: none until one is needed, the optional password, and how long a sign-in lasts."""

import pytest
from django.contrib.sessions.models import Session
from django.urls import reverse

from campaigns.accounts.links import sign_in_path
from campaigns.models import Person
from tests.campaigns.devices import at, has_access, invitation, person_on
from tests.clocks import move_clock
from tests.tables import Visitor

PASSWORD = "två tärningar"


def set_password(device, username="åke", password=PASSWORD, **more):
    return device.post(reverse("account"), {"username": username, "password": password, **more})


def sign_in(device, username="åke", password=PASSWORD):
    return device.post(reverse("sign_in"), {"username": username, "password": password})


def second_device_of(device):
    second = Visitor()
    second.post(sign_in_path(person_on(device)))
    return second


def test_looking_around_makes_no_account(campaign, stranger):
    before = (Person.objects.count(), Session.objects.count())
    for url in ("/", reverse("new_campaign"), reverse("sign_in"), invitation(campaign)):
        assert stranger.get(url).status_code == 200
    assert (Person.objects.count(), Session.objects.count()) == before


def test_an_account_starts_with_just_a_name(player):
    person = person_on(player)
    assert (person.name, person.username, person.has_usable_password()) == ("Åke", None, False)


def test_without_an_account_the_account_page_leads_to_signing_in(stranger):
    assert stranger.get(reverse("account")).url == reverse("sign_in")


def test_a_password_signs_in_anywhere_however_the_username_is_typed(campaign, player, stranger):
    set_password(player, "Åke")
    assert sign_in(stranger, " ÅKE ").url == campaign.get_absolute_url()
    assert person_on(stranger) == person_on(player)


@pytest.mark.parametrize(("username", "password"), [("åke", "fel lösenord"), ("ingen", PASSWORD)])
def test_a_wrong_password_and_an_unknown_name_get_one_answer(player, stranger, username, password):
    set_password(player)
    reply = sign_in(stranger, username, password)
    assert reply.status_code == 422
    assert "That username and password do not match." in reply.text
    assert f'value="{username}"' in reply.text
    assert person_on(stranger) is None


def test_an_account_without_a_password_cannot_be_signed_in_to(player, stranger):
    assert [sign_in(stranger, name, "").status_code for name in ("", "Åke")] == [422, 422]
    assert person_on(stranger) is None


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ({"password": "sju7777"}, "password"),
        ({"password": "x" * 201}, "password"),
        ({"username": " "}, "username"),
        ({"username": "x" * 81}, "username"),
        ({"username": "GUNNEL"}, "username"),
    ],
)
def test_a_bad_username_or_password_gets_a_message_at_its_field(gm, player, typed, field):
    set_password(gm, "gunnel")
    reply = set_password(player, **typed)
    assert (reply.status_code, list(reply.context["form"].errors)) == (422, [field])
    assert not person_on(player).has_usable_password()


def test_a_first_password_signs_no_device_out(player):
    laptop = second_device_of(player)
    set_password(player)
    assert person_on(laptop) == person_on(player) is not None


def test_changing_a_password_takes_the_present_one(player):
    set_password(player)
    reply = set_password(player, password="ett nytt ord", current="en gissning")
    assert "That is not your present password." in reply.text
    assert person_on(player).check_password(PASSWORD)


def test_changing_a_password_shuts_the_other_ways_in(player, stranger):
    set_password(player)
    laptop, link = second_device_of(player), sign_in_path(person_on(player))
    set_password(player, password="ett nytt ord", current=PASSWORD)
    assert person_on(player).check_password("ett nytt ord")
    assert person_on(laptop) is None
    assert stranger.post(link).status_code == 404


def test_after_a_sign_in_link_a_forgotten_password_can_be_replaced_once(player):
    set_password(player)
    rescued = second_device_of(player)
    assert set_password(rescued, password="ett nytt ord").status_code == 302
    assert set_password(rescued, password="ett tredje ord").status_code == 422


def test_signing_out_takes_a_post(campaign, player):
    assert player.get(reverse("sign_out")).status_code == 405
    assert has_access(player, campaign)
    player.post(reverse("sign_out"))
    assert not has_access(player, campaign)


def test_changing_accounts_warns_of_what_would_be_left_behind(player):
    assert "leaves them behind" in player.get(reverse("sign_in")).text
    set_password(player)
    assert "leaves them behind" not in player.get(reverse("sign_in")).text


@pytest.fixture
def wait(monkeypatch):
    return lambda days: move_clock(monkeypatch, days=days)


def test_a_sign_in_lasts_a_year_from_its_last_use(campaign, player, wait):
    for _ in range(2):
        wait(365)
        assert has_access(player, campaign)
    wait(367)
    assert not has_access(player, campaign)


def test_the_cookie_is_renewed_by_the_first_page_of_each_day(campaign, player, wait):
    wait(1)
    player.get(at(campaign, "stream"))
    first, second = (player.get(at(campaign, "journal")).cookies for _ in range(2))
    assert first["spelbordet"]["max-age"] >= 365 * 24 * 60 * 60
    assert first["spelbordet"]["httponly"]
    assert "spelbordet" not in second
