"""Six characters cost as many queries as sixty."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.writing import perform
from combat.pw.order_actions import RollInitiative
from sheets.models import Character, Status
from tests.combat.pw.fights import Melee
from tests.tables import Table, example


def queries(request):
    with CaptureQueriesContext(connection) as made:
        assert getattr(request(), "status_code", 200) == 200
    return len(made)


def counts(size):
    table = Table.of("parallel-worlds")
    first = table.add_character(example("pw-ingrid"))
    shared = {"campaign_id": table.id, "system": first.system, "status": Status.WAITING}
    Character.objects.bulk_create(
        Character(seat=table.campaign.seats.create(name=str(n)), data=first.data, **shared)
        for n in range(size - 1)
    )
    melee = Melee(table)
    melee.add("Vakt")
    perform(table.gm.seat, RollInitiative(melee.id))
    melee.row("Vakt", initiative=-99, kp=10)
    if melee.turn[1] == "Vakt":
        melee.wait()
    found = [
        queries(lambda visitor=visitor, route=route: visitor.open(route, table.id))
        for visitor in (table.owner, table.gm)
        for route in ("campaign", "fight")
    ]
    # A certain miss, so that both fights write the same rows.
    miss = melee.seen | {"target": melee["Vakt"].id, "modifier": -20, "defence_modifier": 20}
    return [*found, queries(lambda: table.gm.tap("pw_attack", melee.id, **miss))]


def test_the_overview_the_fight_and_an_attack_do_not_grow_with_the_party(db):
    assert counts(6) == counts(60)
