"""Free rolls, secret rolls, and taking them back or putting them right."""

import pytest
from django.utils.html import strip_tags

from tests.campaigns.devices import at
from tests.campaigns.test_real_dice import answer, own_dice, totals
from tests.markup import one_line


def roll(device, campaign, code="2T+3", **more):
    return device.post(at(campaign, "free_roll"), {"code": code, **more})


def last(campaign):
    return campaign.entries.latest("number")


def faces(entry):
    return entry.events[0]["rolls"][0]["faces"]


def journal(device, campaign):
    return one_line(strip_tags(device.get(at(campaign, "journal")).text))


def undo(device, entry):
    return device.post(at(entry.campaign, "undo"), {"entry": entry.number})


def correct(device, entry, code, **more):
    url = at(entry.campaign, "correct_free_roll", entry.number)
    return device.post(url, {"code": code, **more})


def test_a_roll_shows_its_working_to_everybody(campaign, gm, player):
    reply = roll(player, campaign, "2t6 + 3", note="klättra")
    one, two = faces(last(campaign))
    total = one + two + 3
    working = f"{one}+{two} +3 modifier = {total}"
    said = f"{total} Åke rolls 2T+3: klättra {one} {two} A free roll: {working}"
    assert said in one_line(strip_tags(reply.text))
    assert said in journal(gm, campaign)


@pytest.mark.parametrize(
    ("code", "message"), [("två", "Write a die code"), ("41T", "Use 1 to 40 dice")]
)
def test_a_bad_code_gets_a_message_and_keeps_what_was_typed(campaign, player, code, message):
    reply = roll(player, campaign, code, note="klättra")
    assert reply.status_code == 422
    assert all(part in reply.text for part in (message, f'value="{code}"', 'value="klättra"'))
    assert not last(campaign).rolled


def test_players_get_nothing_of_a_secret_roll_or_of_its_undoing(campaign, gm, player):
    before = journal(player, campaign)
    roll(gm, campaign, note="bakhåll", secret="on")
    secret = last(campaign)
    assert "bakhåll" in journal(gm, campaign)
    assert undo(player, secret).status_code == 404
    undo(gm, secret)
    assert last(campaign).action == "undo"
    assert journal(player, campaign) == before


def test_a_player_cannot_roll_in_secret(campaign, player):
    assert 'name="secret"' not in player.get(at(campaign, "free_roll")).text
    roll(player, campaign, secret="on")
    assert (last(campaign).rolled, last(campaign).public) == (True, True)


def test_the_gm_undoes_a_roll_once_and_the_player_never(campaign, gm, player):
    roll(player, campaign)
    entry = last(campaign)
    assert "Only the GM can undo that." in undo(player, entry).text
    undo(gm, entry)
    entry.refresh_from_db()
    assert entry.undone
    assert "Gunnel undid “Åke rolls 2T+3.”" in journal(player, campaign)
    assert "That has already been undone." in undo(gm, entry).text


@pytest.mark.parametrize(("number", "status"), [("", 422), ("x", 422), (10**30, 422), (99, 404)])
def test_undoing_what_is_not_there_is_refused(campaign, gm, number, status):
    assert gm.post(at(campaign, "undo"), {"entry": number}).status_code == status


def test_a_forgotten_modifier_is_put_right_with_the_same_dice(campaign, gm, player):
    roll(player, campaign, "20T")
    old = last(campaign)
    reply = correct(gm, old, "20T−2")
    old.refresh_from_db()
    assert old.undone
    assert faces(last(campaign)) == faces(old)
    assert "Åke rolls 20T−2." in reply.text
    assert f"= {sum(faces(old)) - 2}" in journal(player, campaign)


def test_a_correction_can_be_corrected_and_keeps_the_first_dice(campaign, gm, player):
    roll(player, campaign, "20T")
    first = faces(last(campaign))
    correct(gm, last(campaign), "19T")
    assert faces(last(campaign)) == first[:19]
    assert "Åke rolls 21T." in correct(gm, last(campaign), "21T").text
    assert faces(last(campaign))[:20] == first


def test_correct_leads_to_the_rolls_own_form_until_it_is_undone(campaign, gm, player):
    roll(player, campaign)
    entry = last(campaign)
    url = at(campaign, "correct", entry.number)
    assert url in gm.get(at(campaign, "journal")).text
    assert gm.get(url).url == at(campaign, "correct_free_roll", entry.number)
    undo(gm, entry)
    assert "That has already been undone." in gm.get(url).text


def test_a_secret_roll_stays_secret_when_corrected(campaign, gm, player):
    before = journal(player, campaign)
    roll(gm, campaign, secret="on")
    form = gm.get(at(campaign, "correct_free_roll", last(campaign).number)).context["form"]
    assert form["secret"].value() is True
    correct(gm, last(campaign), "2T+1", secret="on")
    assert journal(player, campaign) == before


def test_only_the_gm_corrects_and_only_a_roll_that_stands(campaign, gm, player):
    joined = last(campaign)
    roll(player, campaign)
    entry = last(campaign)
    assert correct(player, entry, "2T+9").status_code == 404
    assert correct(gm, joined, "2T").status_code == 404
    undo(gm, entry)
    assert correct(gm, entry, "2T").status_code == 409
    assert last(campaign).action == "undo"


def test_several_kinds_of_dice_are_asked_for_in_turn(table):
    own_dice(table, table.owner)
    assert "4T" in table.owner.tap("free_roll", table.id, code="4d6kh3 + 1d4").text
    assert "1T4" in answer(table, table.owner, faces="6 1 4 3").text
    assert "does not count" in answer(table, table.owner, faces="2").text
    assert totals(table) == [15]
