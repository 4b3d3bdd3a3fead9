"""Sign-ins beside another Spelbordet on the same computer, and under a clock that is wrong."""

from contextlib import contextmanager

import pytest
from django.urls import reverse

from campaigns.accounts.links import sign_in_path
from tests.campaigns.devices import has_access
from tests.clocks import move_clock
from tests.pwsite.guests import Guest
from tests.servers import Server
from tests.tables import Visitor


def test_two_servers_on_one_host_leave_each_others_sign_ins_and_forms_alone(running, tmp_path):
    first = Guest(running)
    here = first.found_campaign()
    form_token = first.cookies["csrftoken"].value
    with Server(tmp_path) as other:
        second = Guest(other)
        second.cookies = first.cookies
        assert second.get("/").status == 200
        there = second.found_campaign()
        assert (first.get(here).status, second.get(there).status) == (200, 200)
        assert first.cookies["csrftoken"].value == form_token
        second.post(reverse("sign_out"))
        assert (first.get(here).status, second.get(there).status) == (200, 404)


def test_a_sign_in_under_the_usual_name_is_renewed_and_ended_under_it(table):
    table.gm.cookies["spelbordet_0123abcd"] = "another-servers"
    assert set(table.gm.get("/").cookies) - {"csrftoken"} == {"spelbordet"}
    assert table.gm.post(reverse("sign_out")).cookies["spelbordet"].value == ""
    assert table.gm.cookies["spelbordet_0123abcd"].value == "another-servers"


@contextmanager
def clock_off_by(years):
    with pytest.MonkeyPatch.context() as monkeypatch:
        move_clock(monkeypatch, days=365 * years)
        yield


@pytest.mark.parametrize("years", [2, -2])
def test_a_sign_in_outlasts_a_wrong_clock(table, years):
    with clock_off_by(years):
        table.owner.get("/")
    assert has_access(table.owner, table.campaign)


@pytest.mark.parametrize("years", [2, -2])
def test_so_does_one_that_is_made_while_it_is_wrong(table, years):
    phone = Visitor()
    with clock_off_by(years):
        phone.post(sign_in_path(table.owner.person))
    assert has_access(phone, table.campaign)
