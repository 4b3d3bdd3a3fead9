"""A tap that is sent twice happens once."""

from django.urls import reverse

from campaigns.models import Campaign
from tests.campaigns.devices import at

TAP = {"tap": "one-tap-0001"}


def twice(device, url, **fields):
    return [device.post(url, TAP | fields) for _ in range(2)]


def test_a_roll_sent_twice_shows_the_same_dice_twice(campaign, player):
    first, again = twice(player, at(campaign, "free_roll"), code="20T")
    assert first.text == again.text
    assert campaign.entries.filter(rolled=True).count() == 1


def test_two_taps_are_two_rolls(campaign, player):
    for tap in ("one-tap-0001", "one-tap-0002"):
        player.post(at(campaign, "free_roll"), {"tap": tap, "code": "2T"})
    assert campaign.entries.filter(rolled=True).count() == 2


def test_a_token_that_is_too_long_is_left_out(campaign, player):
    player.post(at(campaign, "free_roll"), {"tap": "x" * 500, "code": "2T"})
    assert len(campaign.entries.get(rolled=True).token) <= 64


def test_somebody_elses_token_does_not_show_their_roll(campaign, gm, player):
    gm.post(at(campaign, "free_roll"), TAP | {"code": "2T", "note": "bakhåll", "secret": "on"})
    assert "bakhåll" not in player.post(at(campaign, "free_roll"), TAP | {"code": "2T"}).text


def test_an_undo_sent_twice_is_no_fault(campaign, gm):
    gm.post(at(campaign, "free_roll"), {"code": "2T"})
    assert [reply.status_code for reply in twice(gm, at(campaign, "undo"), entry=2)] == [302, 302]
    assert campaign.entries.filter(action="undo").count() == 1


def test_a_correction_sent_twice_is_made_once(campaign, gm):
    gm.post(at(campaign, "free_roll"), {"code": "2T"})
    first, again = twice(gm, at(campaign, "correct_free_roll", 2), code="2T+1")
    assert (again.status_code, again.text) == (200, first.text)
    assert campaign.entries.count() == 4


def test_a_paper_seat_is_added_once(campaign, gm):
    twice(gm, at(campaign, "add_seat"), name="Pia")
    assert campaign.seats.filter(name="Pia").count() == 1


def test_a_campaign_is_started_once(stranger):
    first, again = twice(stranger, reverse("new_campaign"), name="Vinden", gm_name="Gunnel")
    assert first.url == again.url == Campaign.objects.get().get_absolute_url()
