"""Sign-in links: opening one changes nothing, and it works once and expires."""

import re

import pytest
from django.test import Client
from django.urls import reverse

from campaigns.accounts.links import sign_in_path
from campaigns.models import SignInLink
from tests.campaigns.devices import person_on
from tests.clocks import move_clock
from tests.tables import Visitor


@pytest.fixture
def link(player):
    return sign_in_path(person_on(player))


def link_for_a_second_device(device):
    return re.search(r"/signin/[\w-]+/", device.post(reverse("second_device")).text)[0]


def test_a_preview_neither_signs_in_nor_uses_it_up(campaign, player, stranger, link):
    assert stranger.head(link).status_code == 200
    assert "Welcome, Åke" in stranger.get(link).text
    assert person_on(stranger) is None
    assert stranger.post(link).url == campaign.get_absolute_url()
    assert person_on(stranger) == person_on(player)


def test_it_works_once(stranger, link):
    Visitor().post(link)
    reply = stranger.post(link)
    assert reply.status_code == 404
    assert "has been used or has expired" in reply.text
    assert person_on(stranger) is None


def test_only_its_own_page_can_post_to_it(link):
    assert Client(enforce_csrf_checks=True).post(link).status_code == 403
    assert SignInLink.objects.count() == 1


def test_the_database_does_not_hold_the_token(link):
    assert link.split("/")[2] not in str(list(SignInLink.objects.values()))


@pytest.mark.parametrize(
    ("on_screen", "minutes", "status"),
    [(True, 14, 302), (True, 16, 404), (False, 24 * 60 - 1, 302), (False, 24 * 60 + 1, 404)],
)
def test_it_expires(player, stranger, monkeypatch, on_screen, minutes, status):
    link = link_for_a_second_device(player) if on_screen else sign_in_path(person_on(player))
    move_clock(monkeypatch, minutes=minutes)
    assert stranger.post(link).status_code == status


def test_a_second_device_leaves_the_first_signed_in(player, stranger):
    stranger.post(link_for_a_second_device(player))
    assert person_on(stranger) == person_on(player) is not None


def test_a_second_device_gets_a_qr_code_only_if_it_can_connect(player, settings):
    assert 'class="qr"' not in player.post(reverse("second_device")).text
    settings.PUBLIC_URL = "https://spel.test"
    page = player.post(reverse("second_device")).text
    assert 'class="qr"' in page
    assert 'value="https://spel.test/signin/' in page


def test_a_link_is_made_only_by_a_post_from_somebody_signed_in(player, stranger):
    assert player.get(reverse("second_device")).status_code == 405
    assert stranger.post(reverse("second_device")).status_code == 404
    assert not SignInLink.objects.exists()


def test_somebody_elses_link_warns_of_what_would_be_left_behind(gm, player, link):
    assert "leaves them behind" in gm.get(link).text
    assert "leaves them behind" not in player.get(link).text
