"""Opposed and secret checks that the GM asks for."""

import html
import io
import re
import zipfile

import pytest

from campaigns.writing import perform
from cards.actions import MakeCard
from cards.models import Kind
from cards.people import SetFigures
from pwsite.campaign_files.exporting import export_campaign
from tests.forms_on_pages import Parsed
from tests.tables import now

CHECKS = {"parallel-worlds": "fysik", "sisu": "Yxa", "d6": "Närstrid"}
OWN_SKILLS = {"parallel-worlds": "Fotografiskt minne", "sisu": "Predika", "d6": "Första hjälpen"}


def ask(party, **fields):
    check = CHECKS[party.table.campaign.system]
    fields = {"characters": party.one.id, "check": check} | fields
    response = party.table.gm.tap("ask_for_check", party.table.id, **fields)
    assert response.status_code in (200, 302), response.text
    return response


def dialog_of(party):
    """What the owner gets from the button beside the GM's question."""
    page = party.table.owner.open("campaign", party.table.id)
    url = re.search(r'hx-get="([^"]+)"', page.partition("The GM asks")[2])[1]
    return party.table.owner.get(html.unescape(url)).text


def answer(party, dialog, **fields):
    form = Parsed(dialog).forms[0]
    return party.table.owner.post(form.url, form.values | fields, headers={"HX-Request": "true"})


def verdict(party):
    said = party.table.last_entry.events[0]
    return said["kind"], [(roll["total"], roll["secret"]) for roll in said["rolls"]]


def test_the_form_lists_a_characters_own_skills(party):
    form = party.table.gm.open("ask_for_check", party.table.id)
    assert f"{OWN_SKILLS[party.one.system]} <small>{party.one.name}</small>" in form


def test_a_pw_player_beats_an_opponent_whose_figures_they_never_get(party_in, rolls):
    party = party_in("parallel-worlds")
    ask(party, difficulty="opposed", their_name="Vakten", their_bonus=7, skill="Fäktare")
    dialog = dialog_of(party)
    assert "Against Vakten" in dialog
    assert "to succeed" not in dialog
    assert "opponent_bonus" not in dialog
    with zipfile.ZipFile(io.BytesIO(export_campaign(party.table.owner.seat))) as archive:
        assert b'"figures": {"bonus"' not in archive.read("campaign.json")
    rolls(3, 3, 2, 2)
    answer(party, dialog, opponent_bonus=-9, grade=8)
    # 3+3 +4 Fysik +2 for one of two skills, against 2+2 +7.
    assert verdict(party) == ("pw.check.success", [(12, False), (11, True)])


def test_a_sisu_player_stakes_against_the_gms_opponent(party_in, rolls):
    party = party_in("sisu")
    ask(party, difficulty="opposed", their_fv=4, their_sides=6, their_dice=2)
    rolls(1, 2, 3, 4, 5)
    answer(party, dialog_of(party), dice=3, condition="Fysiskt")
    # Three successes less one for the wound, against one.
    assert verdict(party) == ("sisu.opposed.won", [(2, False), (1, True)])


def test_a_d6_point_counts_against_the_opponents_same_roll(party_in, rolls):
    party = party_in("d6")
    table = party.table
    ask(party, check="acumen", difficulty="opposed", their_code="2T+1")
    rolls(2, 2, 2, 4, 4, 3)
    answer(party, dialog_of(party))
    assert verdict(party) == ("d6.check.failure", [(6, False), (9, True)])
    table.owner.tap("d6_add_point", party.one.id, table.last_entry.number)
    assert verdict(party) == ("d6.check.success", [(9, False), (9, True)])


def test_a_hidden_person_is_the_opponent_and_is_remembered(party):
    table, gm = party.table, party.table.gm
    card = perform(gm.seat, MakeCard("Magister Skugge", Kind.PERSON)).subject
    perform(gm.seat, SetFigures(card, party.foe))
    ask(party, difficulty="opposed", person=card)
    dialog = dialog_of(party)
    result = answer(party, dialog)
    assert table.last_entry.rolled
    for page in (dialog, result.text, table.owner.open("journal", table.id)):
        assert "the opponent" in page
        assert "Skugge" not in page
        assert str(card) not in page
    assert f'value="{card}" selected' in gm.open("ask_for_check", table.id)


def test_an_answer_to_a_closed_question_rolls_nothing(party):
    ask(party, difficulty="opposed")
    dialog = dialog_of(party)
    party.table.gm.tap("close_question", party.table.id)
    response = answer(party, dialog)
    assert (response.status_code, party.table.last_entry.rolled) == (409, False)
    assert "no longer asking" in response.text


@pytest.mark.parametrize("difficulty", ["", "opposed"])
def test_a_secret_check_shows_only_to_the_gm(party, difficulty):
    table, owner = party.table, party.table.owner
    owner.tap("choose_dice", table.id, own="true")

    def pages():
        seen = [owner.open("character", party.one.id), owner.open("journal", table.id)]
        return [page.partition("<main")[2] for page in seen], now(party.one)

    before = pages()
    both = [party.one.id, party.two.id]
    result = ask(party, characters=both, secret="on", note="Lögnen", difficulty=difficulty).text
    assert all(text in result for text in ("Lögnen", party.one.name, party.two.name))
    assert (table.last_entry.rolled, table.last_entry.public) == (True, False)
    assert pages() == before
