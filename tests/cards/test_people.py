"""People with figures, in every game."""

import pytest
from django.urls import reverse

from campaigns.writing import perform
from cards.people import SetFigures, opponent
from combat.models import Combatant, Fight, running_fights
from combat.registry import SYSTEMS
from rulebook.schema import dump
from sheets.models import party_of
from tests.cards.writing import show, write
from tests.forms_on_pages import form_at
from tests.tables import Table

GAMES = ["parallel-worlds", "sisu", "d6"]


def hurt(sheet):
    """A light wound, written as each game's sheet holds it."""
    data = dump(sheet)
    if "kp" in data:
        return data | {"kp": data["kp"] | {"lost": 1}}
    if "conditions" in data:
        return data | {"conditions": [grid | {"filled": 1} for grid in data["conditions"]]}
    return data | {"wounds": data["wounds"] | {"body": "wounded"}}


def person(table, title="Enok"):
    card = write(table.gm, title, kind="person")
    assert table.gm.tap("pick_card_figures", card.id, beast="0").status_code == 200
    return card


def figures(table, card):
    return opponent(table.campaign, card.id).sheet


def join(table, card, fight, side="foe"):
    return table.gm.tap("join_fight", card.id, fight=fight, side=side, name="Okänd")


def wound(row):
    row.data["sheet"] = hurt(row.value.sheet)
    row.save()


@pytest.mark.parametrize("system", GAMES)
@pytest.mark.parametrize("side", ["foe", "ally"])
def test_a_person_joins_either_side_and_keeps_their_wounds(db, system, side):
    table = Table.of(system)
    card = person(table)
    whole = figures(table, card)
    table.gm.tap("start_fight", table.id)
    fight = running_fights(table.id).get().id
    assert join(table, card, fight, side).status_code == 200
    assert join(table, card, fight, side).status_code == 409
    row = Combatant.objects.get()
    assert (row.value.side, row.value.sheet.name) == (side, "Okänd")
    assert not party_of(table.campaign).exists()
    wound(row)
    table.gm.tap("end_fight", fight)
    assert dump(figures(table, card)) == hurt(whole) != dump(whole)
    table.gm.tap("start_fight", table.id)
    join(table, card, running_fights(table.id).get().id)
    assert dump(Combatant.objects.latest("created").value.sheet) == hurt(whole) | {"name": "Okänd"}


@pytest.mark.parametrize("system", GAMES)
def test_figures_can_be_typed_in_and_changing_them_heals_nobody(db, system):
    table = Table.of(system)
    card = write(table.gm, "Enok", kind="person")
    url = reverse("edit_card_figures", args=[card.id])
    assert form_at(table.gm, url, "started").send(table.gm).status_code == 200
    whole = figures(table, card)
    perform(table.gm.seat, SetFigures(card.id, hurt(whole)))
    assert form_at(table.gm, url, "started").send(table.gm).status_code == 200
    assert dump(figures(table, card)) == hurt(whole)
    table.gm.tap("heal_person", card.id)
    assert figures(table, card) == whole


def test_a_prepared_fight_gets_the_wounds_taken_since_it_was_prepared(table):
    card = person(table)
    table.gm.tap("prepare_fight", table.id, name="Fyren")
    fight = Fight.objects.get().id
    join(table, card, fight)
    assert not table.last_entry.public
    perform(table.gm.seat, SetFigures(card.id, hurt(figures(table, card))))
    table.gm.tap("begin_fight", fight)
    assert Combatant.objects.get().value.sheet.kp.lost == 1


def test_somebody_who_has_left_the_fight_keeps_their_wounds_too(table):
    card = person(table)
    table.gm.tap("start_fight", table.id)
    fight = running_fights(table.id).get().id
    join(table, card, fight)
    row = Combatant.objects.get()
    wound(row)
    assert table.gm.tap("heal_person", card.id).status_code == 409
    table.gm.tap("pw_row_remove", fight, row.id)
    table.gm.tap("end_fight", fight)
    assert figures(table, card).kp.lost == 1


def test_the_fight_is_offered_a_name_that_gives_no_hidden_card_away(table):
    card = person(table)
    table.gm.tap("start_fight", table.id)
    url = reverse("join_fight", args=[card.id])
    assert form_at(table.gm, url, "name").values["name"] == ["The stranger"]
    show(table, card)
    assert form_at(table.gm, url, "name").values["name"] == ["Enok"]
    assert SYSTEMS[card.system].describe(figures(table, card)) not in table.owner.open(
        "card", card.id
    )
