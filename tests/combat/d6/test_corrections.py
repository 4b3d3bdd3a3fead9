"""Correcting the rolls between two rounds, and defending against a hidden foe."""

from campaigns.models import Waiting
from rulebook.dice import ScriptedDice


def dying_at_the_end_of_round(skirmish):
    """Ragna's fourth round of dying: D6-12 kills her on 3 or less."""
    for _ in range(3):
        skirmish.skip()
    skirmish.edit("Ragna", wounds={"body": "dying"}, condition={"dying": 3})


def correct(skirmish, route, **fields):
    table = skirmish.table
    assert f"/journal/{table.last_entry.number}/correct/" in table.gm.open("fight", table.id)
    assert table.gm.tap(route, table.id, table.last_entry.number, **fields).status_code == 200


def test_a_dying_roll_is_corrected(skirmish, rolls):
    dying_at_the_end_of_round(skirmish)
    rolls(1, 2)
    skirmish.row("Ragna", "d6_row_countdown", round=1, part="body")
    assert skirmish["Ragna"].sheet.condition.doomed
    correct(skirmish, "d6_correct_countdown", modifier=1)
    assert not skirmish["Ragna"].sheet.condition.doomed


def test_a_new_round_is_corrected_for_each_who_rolled(skirmish, rolls):
    dying_at_the_end_of_round(skirmish)
    rolls(1, 2, *(4, 4, 4), *(3, 3, 3))
    skirmish.gm.tap("d6_next_round", skirmish.id, round=1)
    assert (skirmish.acting, skirmish["Ragna"].sheet.condition.doomed) == ("Rövare 1", True)
    ragna, second = skirmish["Ragna"].id, skirmish["Rövare 2"].id
    fields = {f"on_countdowns_{ragna}": 1, f"on_initiative_{second}": 4}
    correct(skirmish, "d6_correct_next_round", **fields)
    assert (skirmish.acting, skirmish["Ragna"].sheet.condition.doomed) == ("Rövare 2", False)
    assert skirmish["Rövare 2"].state.initiative == 13


def test_a_hidden_foes_miss_costs_no_points_and_asks_for_no_dice(skirmish, monkeypatch):
    table = skirmish.table
    skirmish.skip()
    skirmish.edit("Rövare 1", {"hidden": True})
    skirmish.edit("Ragna", {"defence": "rolled", "defence_points": 1}, wounds={})
    table.owner.tap("choose_dice", table.id, own="true")
    points = skirmish["Ragna"].sheet.character_points
    monkeypatch.setattr("campaigns.writing.fresh_dice", lambda: ScriptedDice([2] * 4 + [5] * 9))
    skirmish.attack("Ragna")
    assert not Waiting.objects.exists()
    assert (table.last_entry.events[0]["kind"], table.last_entry.public) == (
        "d6.attack.miss",
        False,
    )
    assert (skirmish["Ragna"].sheet.character_points, points > 0) == (points, True)


def test_a_tie_with_a_hidden_foe_is_rolled_off_unseen(skirmish, rolls):
    table = skirmish.table
    for _ in range(3):
        skirmish.skip()
    skirmish.edit("Rövare 1", {"hidden": True})
    table.owner.tap("choose_dice", table.id, own="true")
    table.gm.tap("d6_next_round", skirmish.id, round=1)
    rolls(*(3, 3, 3), *(2, 2, 2), *(5, 5, 5), *(4, 4, 4))
    for faces in ("3", "3 3"):
        waiting = Waiting.objects.get()
        table.owner.tap("answer_dice", table.id, waiting.id, step=waiting.step, faces=faces)
    assert not Waiting.objects.exists()
    assert (skirmish.battle.round, skirmish.acting) == (2, "Ragna")
