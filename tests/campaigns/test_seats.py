"""Renaming, promoting, removing and leaving."""

from campaigns.models import Role
from tests.campaigns.devices import at, has_access, invitation, seat_on


def change(device, seat, **fields):
    fields = {"name": seat.name, "role": seat.role} | fields
    reply = device.post(at(seat.campaign, "change_seat", seat.id), fields)
    seat.refresh_from_db()
    return reply


def remove(device, seat):
    return device.post(at(seat.campaign, "remove_seat", seat.id))


def test_a_player_changes_their_name_but_not_their_role(campaign, player):
    seat = seat_on(player, campaign)
    change(player, seat, name="Åke B", role=Role.GM)
    assert (seat.name, seat.role) == ("Åke B", Role.PLAYER)


def test_a_player_touches_no_other_seat(campaign, player, join):
    other = seat_on(join("Ärla"), campaign)
    add = player.post(at(campaign, "add_seat"), {"name": "Pia"})
    replies = (change(player, other, name="Dumbom"), remove(player, other), add)
    assert [reply.status_code for reply in replies] == [404, 404, 404]
    assert campaign.seats.filter(removed=False).count() == 3


def test_the_last_gm_can_neither_step_down_nor_leave(campaign, gm):
    seat = seat_on(gm, campaign)
    for reply in (remove(gm, seat), change(gm, seat, role=Role.PLAYER)):
        assert reply.status_code == 409
        assert "A campaign needs a GM." in reply.text
    assert (seat.role, seat.removed) == (Role.GM, False)


def test_a_gm_can_pass_the_campaign_on(campaign, gm, player):
    change(gm, seat_on(player, campaign), role=Role.GM)
    change(gm, seat_on(gm, campaign), role=Role.PLAYER)
    assert [each.get(at(campaign, "invite")).status_code for each in (player, gm)] == [200, 404]


def test_a_paper_seat_cannot_be_gm(campaign, gm):
    gm.post(at(campaign, "add_seat"), {"name": "Pia"})
    paper = campaign.seats.get(person=None)
    change(gm, paper, role=Role.GM)
    assert paper.role == Role.PLAYER


def test_removing_is_asked_about_first_and_then_shuts_out(campaign, gm, player, stranger):
    seat = seat_on(player, campaign)
    assert "Remove Åke from the table" in gm.get(at(campaign, "remove_seat", seat.id)).text
    assert has_access(player, campaign)
    remove(gm, seat)
    assert not has_access(player, campaign)
    assert "Åke" not in stranger.get(invitation(campaign)).text


def test_a_player_can_leave_and_join_again(campaign, player):
    assert remove(player, seat_on(player, campaign)).url == "/"
    assert not has_access(player, campaign)
    player.post(invitation(campaign), {"name": "Åke"})
    assert has_access(player, campaign)


def test_changes_to_seats_cannot_be_undone(campaign, gm, player):
    remove(gm, seat_on(player, campaign))
    number = campaign.entries.latest("number").number
    assert gm.post(at(campaign, "undo"), {"entry": number}).status_code == 409
    assert not has_access(player, campaign)
