"""Starting a campaign, and its house rules."""

import pytest
from django.urls import reverse

from campaigns.games import GAMES
from campaigns.models import Campaign, Person
from tests.campaigns.devices import at, seat_on


def save(device, campaign, **fields):
    reply = device.post(at(campaign, "save_settings"), {"name": campaign.name} | fields)
    campaign.refresh_from_db()
    return reply


def test_whoever_starts_a_campaign_is_its_gm(stranger):
    typed = {"name": "Vinden", "gm_name": "Gunnel", "setting": "modern"}
    reply = stranger.post(reverse("new_campaign"), typed)
    campaign = Campaign.objects.get()
    assert reply.url == campaign.get_absolute_url()
    assert (campaign.system, campaign.switches["setting"]) == ("parallel-worlds", "modern")
    assert seat_on(stranger, campaign).is_gm


def test_a_faulty_start_keeps_what_was_typed_and_makes_nothing(stranger):
    reply = stranger.post(reverse("new_campaign"), {"name": "Vinden", "gm_name": ""})
    assert (reply.status_code, list(reply.context["form"].errors)) == (422, ["gm_name"])
    assert 'value="Vinden"' in reply.text
    assert (Campaign.objects.count(), Person.objects.count()) == (0, 0)


def test_an_unknown_game_is_not_found(stranger):
    assert stranger.get(reverse("new_campaign"), {"game": "schack"}).status_code == 404


@pytest.mark.parametrize("option", GAMES["parallel-worlds"].options, ids=lambda option: option.key)
def test_each_switch_starts_at_its_first_choice_and_changes_alone(campaign, gm, option):
    before, wanted = campaign.switches, option.choices[-1][0]
    assert before[option.key] == option.choices[0][0]
    save(gm, campaign, **{option.key: str(wanted)})
    assert campaign.switches == before | {option.key: wanted}


def test_players_read_the_house_rules_but_cannot_change_them(campaign, player):
    form = player.get(at(campaign, "settings")).context["form"]
    assert all(field.disabled for field in form.fields.values())
    assert save(player, campaign, name="Min nu").status_code == 404
    assert campaign.name == "Källaren"


def test_a_bad_value_saves_nothing(campaign, gm):
    reply = save(gm, campaign, name="Vinden", setting="rymden")
    assert (reply.status_code, list(reply.context["form"].errors)) == (422, ["setting"])
    assert 'value="Vinden"' in reply.text
    assert campaign.name == "Källaren"


def test_saving_what_is_already_so_writes_no_entry(campaign, gm):
    before = campaign.last_entry
    assert save(gm, campaign).status_code == 200
    assert campaign.last_entry == before


def test_changes_are_undone_latest_first(campaign, gm):
    def undo(number):
        status = gm.post(at(campaign, "undo"), {"entry": number}).status_code
        campaign.refresh_from_db()
        return status, campaign.name

    save(gm, campaign, name="Vinden")
    save(gm, campaign, name="Ladan")
    assert [undo(2), undo(3), undo(2)] == [(409, "Ladan"), (302, "Vinden"), (302, "Källaren")]
