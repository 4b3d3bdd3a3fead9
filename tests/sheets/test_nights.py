"""Game nights, and the ET that they give."""

from datetime import timedelta

from django.utils import timezone

from campaigns.models import Campaign
from tests.tables import example, now


def test_those_who_were_there_get_one_et_to_use_next_time(table, ingrid):
    absent = table.add_character(example("pw-ingrid"), table.other)
    table.gm.tap("start_night", table.id, night=0)
    for _ in range(2):
        table.gm.tap("end_night", table.id, night=1, present=ingrid.id)
    assert (now(ingrid).et, ingrid.value.et_uses, now(absent).et) == (4, 3, 3)
    table.gm.tap("start_night", table.id, night=1)
    assert now(ingrid).et_uses == 4


def test_a_sheet_that_was_used_is_ticked_as_present(table, ingrid):
    absent = table.add_character(example("pw-ingrid"), table.other)
    table.gm.tap("start_night", table.id, night=0)
    table.owner.tap("pw_mark_kp", ingrid.id, change=1)
    html = table.gm.open("end_night", table.id)
    assert f'value="{ingrid.id}" checked' in html
    assert f'value="{absent.id}">' in html


def test_making_a_check_counts_as_being_there(table, ingrid):
    absent = table.add_character(example("pw-ingrid"), table.other)
    table.gm.tap("start_night", table.id, night=0)
    table.gm.tap("pw_check", ingrid.id, "fysik", grade=11)
    html = table.gm.open("end_night", table.id)
    assert f'value="{ingrid.id}" checked' in html
    assert f'value="{absent.id}">' in html


def test_a_forgotten_night_is_ended_before_the_next(table, ingrid):
    table.gm.tap("start_night", table.id, night=0)
    Campaign.objects.update(night_began=timezone.now() - timedelta(days=7))
    assert "night/end/?next" in table.gm.open("campaign", table.id)
    assert table.gm.tap("start_night", table.id, night=1).status_code == 409
    table.gm.tap("end_night", table.id, query="?next", night=1, present=ingrid.id)
    assert (table.campaign.night, now(ingrid).et_uses) == (2, 4)
