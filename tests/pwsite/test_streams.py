"""The stream of entry numbers, from a real server."""

import pytest

from tests.pwsite.guests import Guest, next_number

UUID = "[0-9a-f-]{36}"


@pytest.fixture
def gm(running):
    return Guest(running)


@pytest.fixture
def campaign(gm):
    return gm.found_campaign()


@pytest.fixture
def player(running, gm, campaign):
    guest = Guest(running)
    guest.post(gm.invitation(campaign), name="Åke")
    return guest


def test_it_starts_with_the_latest_number_and_follows_each_entry(gm, player, campaign):
    with player.listen(campaign) as stream:
        assert stream.headers["Content-Type"] == "text/event-stream"
        assert "Content-Encoding" not in stream.headers
        assert next_number(stream) == 2
        gm.post(f"{campaign}roll/", code="2T")
        assert next_number(stream, after=2) == 3


def test_an_outsider_gets_no_stream(running, campaign):
    assert Guest(running).get(f"{campaign}stream/").status == 404


def test_the_gm_is_told_who_is_connected(gm, player, campaign):
    def wait_for_news():
        assert b"event: presence\n" in (stream.readline() for _ in range(12))
        return ">connected<" in gm.get(f"{campaign}invite/").text.partition(">Åke<")[2]

    with gm.listen(campaign) as stream:
        assert not wait_for_news()
        with player.listen(campaign):
            assert wait_for_news()
        assert not wait_for_news()


def test_a_hand_over_cuts_off_the_old_device(running, gm, player, campaign):
    new_phone, invitation = Guest(running), gm.invitation(campaign)
    seat = new_phone.get(invitation).find(f'(?<=name="seat" value="){UUID}')
    new_phone.post(f"{invitation}claim/", seat=seat)
    with player.listen(campaign) as old, gm.listen(campaign) as gms:
        assert next_number(old) == next_number(gms) == 3
        gm.post(gm.get(campaign).find(f"{campaign}claims/{UUID}/"), grant="1")
        assert next_number(old, after=4) is None
        assert next_number(gms, after=3) == 4
    assert player.get(f"{campaign}stream/").status == 404
    with new_phone.listen(campaign) as stream:
        assert next_number(stream) == 4
