"""Two people edit the same thing. A form is opened first, and sent after the other's change."""

import json

import pytest
from django.urls import reverse

from campaigns import replies
from campaigns.forms.merging import Merge
from campaigns.writing import perform
from sheets.actions import Fill
from sheets.models import Status
from tests.forms_on_pages import form_at, form_in
from tests.tables import Table, now


def figures(visitor, character):
    return form_at(visitor, reverse("pw_figures", args=[character.id]), "kp_max")


def money(visitor, character):
    return form_at(visitor, character.get_absolute_url(), "money")


def test_changing_motorik_keeps_the_full_kp_that_the_gm_has_saved(table, ingrid):
    players = figures(table.owner, ingrid)
    figures(table.gm, ingrid).send(table.gm, kp_max=["15"])
    players.send_only(table.owner, motorik="6")
    assert (now(ingrid).kp.max, now(ingrid).attributes.motorik) == (15, 6)


def test_a_conflict_shows_both_versions_and_stays_until_one_is_chosen(table, ingrid):
    perform(table.gm.seat, Fill(ingrid.id, {"money": "10 silver"}))
    players = money(table.owner, ingrid)
    money(table.gm, ingrid).send(table.gm, money=["60 silver"])
    refused = players.send(table.owner, money=["10 silver, 2 koppar"])
    assert refused.status_code == 422
    assert ">60 silver<" in refused.text
    assert ">10 silver, 2 koppar<" in refused.text
    assert form_in(refused, "money").send(table.owner).status_code == 422
    assert now(ingrid).money == "60 silver"

    chosen = json.dumps({"fields": {"money": ["60 silver"]}})
    form_in(refused, "money").send(table.owner, started=[chosen])
    assert now(ingrid).money == "10 silver, 2 koppar"


def test_the_same_change_by_both_is_no_conflict_however_it_is_written(table, ingrid):
    players = figures(table.owner, ingrid)
    figures(table.gm, ingrid).send(table.gm, kp_max=["15"])
    assert players.send(table.owner, kp_max=[" +15"]).status_code < 400


def test_a_request_without_starting_values_is_taken_as_it_stands(table, ingrid):
    perform(table.gm.seat, Fill(ingrid.id, {"money": "60 silver"}))
    table.owner.tap("edit_text", ingrid.id, money="2 koppar")
    assert now(ingrid).money == "2 koppar"


@pytest.mark.parametrize("started", ["", "[]", '{"fields": 3}', '{"fields": {"money": [1]}}'])
def test_starting_values_that_cannot_be_read_are_a_fault(table, ingrid, started):
    before = now(ingrid)
    response = table.owner.tap("edit_text", ingrid.id, money="x", started=started)
    assert (response.status_code, now(ingrid)) == (422, before)
    assert "Reload it" in response.text


def test_a_change_between_the_merge_and_the_lock_is_not_overwritten(table, ingrid, monkeypatch):
    players, check = figures(table.owner, ingrid), replies.is_overtaken

    def gm_gets_in_first(seat):
        monkeypatch.undo()
        perform(table.gm.seat, Fill(ingrid.id, {"kp": {"max": 15, "lost": 2}}))
        return check(seat)

    monkeypatch.setattr(replies, "is_overtaken", gm_gets_in_first)
    again = players.send(table.owner, motorik=["6"])
    assert (again.status_code, again["Location"]) == (307, players.url)
    players.send(table.owner, motorik=["6"])
    assert (now(ingrid).kp.max, now(ingrid).attributes.motorik) == (15, 6)


def test_a_pages_own_unanswered_save_is_no_conflict(table, ingrid):
    form = money(table.owner, ingrid)
    form.send_only(table.owner, money="1")
    form.send_only(table.owner, sent=[{"money": ["1"]}], money="12")
    assert now(ingrid).money == "12"


def test_a_save_that_is_sent_again_leaves_what_was_built_on_it(table, ingrid):
    form = money(table.owner, ingrid)
    form.send(table.owner, money=["1"], tap=["the-same-tap"])
    perform(table.gm.seat, Fill(ingrid.id, {"money": "2"}))
    assert form.send(table.owner, money=["1"], tap=["the-same-tap"]).status_code < 400
    assert now(ingrid).money == "2"


def test_an_open_one_page_form_keeps_a_background_from_another_tab(table):
    draft = table.add_character({"name": "Liv"}, status=Status.DRAFT)
    form = form_at(table.owner, reverse("pw_form", args=[draft.id]), "background")
    table.owner.tap("edit_text", draft.id, background="Född vid havet")
    form.send(table.owner, identity=["Lots"])
    assert (now(draft).background, now(draft).identity) == ("Född vid havet", "Lots")


def test_a_too_long_age_does_not_hold_back_the_appearance_nor_its_next_change(table):
    draft = table.add_character({"name": "Liv"}, status=Status.DRAFT)
    form = form_at(table.owner, reverse("pw_wizard", args=[draft.id, 2]), "age")
    refused = form.send(table.owner, age=["x" * 600], appearance=["Lång"])
    assert (refused.status_code, now(draft).appearance) == (422, "Lång")
    form_in(refused, "age").send(table.owner, age=["30"], appearance=["Lång och mager"])
    assert (now(draft).age, now(draft).appearance) == ("30", "Lång och mager")


def test_a_rows_dialog_follows_its_row_when_an_earlier_one_is_removed(table, ingrid):
    perform(table.gm.seat, Fill(ingrid.id, {"equipment": [{"name": "Rep"}, {"name": "Lykta"}]}))
    url = reverse("pw_change_thing", args=[ingrid.id, "equipment", 1])
    form = form_at(table.owner, url, "name")
    perform(table.gm.seat, Fill(ingrid.id, {"equipment": [{"name": "Lykta", "quantity": 2}]}))
    form.send(table.owner, name=["Oljelykta"])
    assert [(item.name, item.quantity) for item in now(ingrid).equipment] == [("Oljelykta", 2)]


@pytest.mark.django_db
def test_two_people_each_add_a_sisu_skill_in_the_same_spare_row():
    table = Table.of("sisu")
    hero = table.add_character({"name": "Önne", "skills": [{"name": "Smyga", "fv": 5}]})
    url = reverse("sisu_edit", args=[hero.id, "skills"])
    players, gms = (form_at(who, url, "skills_0_name") for who in (table.owner, table.gm))
    gms.send(table.gm, skills_1_name=["Simma"], skills_0_fv=["6"])
    players.send(table.owner, skills_1_name=["Klättra"], skills_1_fv=["7"])
    held = [(skill.name, skill.fv) for skill in now(hero).skills]
    assert held == [("Smyga", 6), ("Simma", 5), ("Klättra", 7)]


@pytest.mark.django_db
def test_d6_figures_keep_a_pip_that_was_bought_meanwhile():
    table = Table.of("d6")
    keys = ("agility", "coordination", "physique", "intellect", "acumen", "charisma")
    hero = table.add_character(
        {"name": "Ragna", "attributes": dict.fromkeys(keys, "2T"), "character_points": 20}
    )
    form = form_at(table.gm, reverse("d6_figures", args=[hero.id]), "move")
    table.owner.tap("d6_improve", hero.id, what="agility", seen="2T")
    form.send(table.gm, move=["12"])
    sheet = now(hero)
    assert (str(sheet.attributes.agility), sheet.character_points, sheet.move) == ("2T+1", 0, 12)


def test_a_page_never_acts_under_another_persons_sign_in(table, ingrid):
    url, seat = reverse("edit_text", args=[ingrid.id]), table.owner.seat
    owners = {"X-Person": str(seat.person_id), "X-Seat": str(seat.id)}
    assert table.gm.post(url, {"money": "x"}, headers=owners).status_code == 401
    assert now(ingrid).money != "x"
    # The seat is enough, as it may have been handed to a new account.
    table.owner.post(url, {"money": "x"}, headers=owners | {"X-Person": "an earlier account"})
    assert now(ingrid).money == "x"


def merged(started, mine, theirs):
    """Lists are written as "Smyga 5, Simma 4", in four rows."""
    rows = [(f"name{at}", f"fv{at}") for at in range(4)]

    def values(text):
        given = [row.split() for row in text.split(", ")] + [[]] * 4
        return {
            name: tuple(cells[at : at + 1])
            for row, cells in zip(rows, given, strict=False)
            for at, name in enumerate(row)
        }

    merge = Merge(values(started), values(mine), values(theirs), lambda _name, a, b: a == b)
    merge.take_rows(rows)
    kept = [
        " ".join(merge.merged[name] + merge.merged[fv]) for name, fv in rows if merge.merged[name]
    ]
    return ", ".join(kept), list(merge.conflicts)


@pytest.mark.parametrize(
    ("mine", "theirs", "result", "conflicts"),
    [
        ("A 1, B 9", "B 2", "B 9", []),
        ("A 1, C 2", "A 1, B 7", "A 1, C 7", []),
        ("A 1, B 9", "A 1, C 2", "A 1, C 9", []),
        (", B 2", "A 1, B 2, C 3", "B 2, C 3", []),
        ("A 1, B 2, C 3", "A 1, B 2, C 3", "A 1, B 2, C 3", []),
        ("A 1, B 9", "B 7", "B 9", ["fv0"]),
        ("A 1, C 2", "A 1, D 2", "A 1, C 2", ["name1"]),
        ("A 1, B 9", "A 1", "A 1, B 9", ["name1"]),
    ],
)
def test_rows_are_merged_by_name(mine, theirs, result, conflicts):
    assert merged("A 1, B 2", mine, theirs) == (result, conflicts)
