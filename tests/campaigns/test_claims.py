"""Coming back to a seat from a new phone or a new address."""

import pytest

from campaigns.models import Claim
from campaigns.seats.seating import found_campaign
from tests.campaigns.devices import at, has_access, invitation, person_on, seat_on
from tests.tables import Visitor

POLLING = {"hx-request": "true"}


@pytest.fixture
def seat(campaign, player):
    return seat_on(player, campaign)


def ask(device, seat):
    device.post(invitation(seat.campaign, "claim"), {"seat": seat.id})
    return Claim.objects.filter(person=person_on(device)).first()


def answer(device, claim, **buttons):
    return device.post(at(claim.seat.campaign, "answer_claim", claim.id), buttons)


def test_asking_gives_nothing_and_both_screens_show_one_code(campaign, gm, player, seat, stranger):
    claim, waiting = ask(stranger, seat), invitation(campaign, "claim_status")
    assert (has_access(stranger, campaign), has_access(player, campaign)) == (False, True)
    assert f">{claim.code}<" in stranger.get(waiting).text
    assert stranger.get(waiting, headers=POLLING).status_code == 204
    assert f"Its screen shows {claim.code}." in gm.get(at(campaign, "journal")).text
    assert str(claim.id) not in player.get(at(campaign, "journal")).text


def test_one_tap_hands_the_seat_over_and_nobody_exists_twice(campaign, gm, player, seat, stranger):
    answer(gm, ask(stranger, seat), grant="1")
    polled = stranger.get(invitation(campaign, "claim_status"), headers=POLLING)
    assert polled["HX-Redirect"] == campaign.get_absolute_url()
    assert (seat_on(stranger, campaign), person_on(stranger).name) == (seat, "Åke")
    assert campaign.seats.count() == 2
    assert not has_access(player, campaign)


def test_only_the_seat_changes_hands(gm, player, seat, stranger):
    elsewhere = found_campaign(person_on(player), "parallel-worlds", "Åkes egen", {}).campaign
    answer(gm, ask(stranger, seat), grant="1")
    assert person_on(stranger) != person_on(player)
    assert (has_access(stranger, elsewhere), has_access(player, elsewhere)) == (False, True)


def test_a_declined_claim_changes_nothing_and_says_so(campaign, gm, player, seat, stranger):
    answer(gm, ask(stranger, seat))
    assert (has_access(stranger, campaign), has_access(player, campaign)) == (False, True)
    assert "was not handed over" in stranger.get(invitation(campaign, "claim_status")).text


def test_only_the_gm_of_that_campaign_answers(campaign, join, seat, stranger):
    claim, other = ask(stranger, seat), join("Ärla")
    assert [answer(each, claim, grant="1").status_code for each in (stranger, other)] == [404, 404]
    their_own = found_campaign(person_on(other), "parallel-worlds", "Ärlas egen", {}).campaign
    assert other.post(at(their_own, "answer_claim", claim.id), {"grant": "1"}).status_code == 409
    assert not has_access(stranger, campaign)


def test_of_two_claims_the_second_is_stale_once_the_first_is_granted(campaign, gm, seat, stranger):
    first, second = ask(stranger, seat), ask(Visitor(), seat)
    answer(gm, first, grant="1")
    assert answer(gm, second, grant="1").status_code == 409
    assert seat_on(stranger, campaign) == seat


def test_a_device_has_one_claim_at_a_time(campaign, join, seat, stranger):
    other = seat_on(join("Ärla"), campaign)
    for wanted in (seat, seat, other):
        ask(stranger, wanted)
    assert Claim.objects.get().seat == other


def test_joining_as_somebody_new_withdraws_the_claim(campaign, seat, stranger):
    ask(stranger, seat)
    stranger.post(invitation(campaign), {"name": "Ärla"})
    assert not Claim.objects.exists()


def test_somebody_with_a_seat_cannot_ask_for_another(join, seat):
    assert ask(join("Ärla"), seat) is None


def test_only_this_campaigns_player_seats_can_be_asked_for(campaign, gm, stranger):
    elsewhere = found_campaign(
        person_on(gm), "parallel-worlds", "Vinden", {}
    ).campaign.seats.create(name="Bo")
    for wanted in (seat_on(gm, campaign).id, elsewhere.id, "nonsense"):
        assert stranger.post(invitation(campaign, "claim"), {"seat": wanted}).status_code == 404
    assert person_on(stranger) is None


def test_replacing_the_invitation_ends_the_wait(campaign, gm, seat, stranger):
    ask(stranger, seat)
    old, waiting = invitation(campaign), invitation(campaign, "claim_status")
    gm.post(at(campaign, "replace_invitation"))
    assert not Claim.objects.exists()
    assert stranger.get(waiting, headers=POLLING)["HX-Redirect"] == old


def test_a_paper_players_seat_is_handed_over_the_same_way(campaign, gm, stranger):
    gm.post(at(campaign, "add_seat"), {"name": "Pappers-Pia"})
    paper = campaign.seats.get(person=None)
    answer(gm, ask(stranger, paper), grant="1")
    assert seat_on(stranger, campaign) == paper
