import pytest

from rulebook.dice import Recorder
from rulebook.pw import turns
from rulebook.pw.strike import Strike
from tests.rulebook.builders import (
    character,
    foe,
    knocked_down,
    lined_up,
    player,
    refusal,
    rolls,
    totals,
    turn,
    under_way,
)

A_MISS = (1, 2, 6, 6)


def guard(name, target=None):
    return foe(name, group="Vakt", target=target)


def attacks(events):
    made = [each for each in events if each.kind in ("pw.attack.hit", "pw.attack.miss")]
    return [each.facts["who"] + each.facts["target"] for each in made]


def run(battle):
    return "".join(fighter.id for fighter in turns.group_run(battle))


def test_an_attack_passes_the_turn_over_whoever_it_felled():
    battle = under_way(foe("x"), player("a", character(lost=9)), player("b"))
    battle, _ = turns.attack(battle, battle.acting, Strike("a"), rolls(6, 6, 1, 2, 1))
    assert turn(battle) == (1, "b")


@pytest.mark.parametrize(("note", "kind"), [("Välter bordet", "turn.note"), ("", "turn.passed")])
def test_something_else_passes_the_turn(note, kind):
    battle = under_way(player("a"), foe("x"))
    battle, [done] = turns.something_else(battle, battle.acting, note, rolls())
    assert (turn(battle), done.kind, done.facts["note"]) == ((1, "x"), kind, note)


def test_an_action_must_be_for_the_turn_that_the_page_showed():
    battle = under_way(player("a"), foe("x"))
    assert turns.acting(battle, 1, "a").id == "a"
    assert refusal(turns.acting, battle, 1, "x").kind == "stale"
    assert refusal(turns.acting, battle, 2, "a").kind == "stale"
    assert refusal(turns.acting, lined_up(player("a")), 0, "a").kind == "stale"


def test_a_run_ends_at_somebody_else_who_can_act():
    battle = under_way(guard("x"), guard("y"), player("a"), guard("z"))
    assert (run(battle), run(knocked_down(battle, "a"))) == ("xy", "xyz")


def test_somebody_without_a_group_has_no_run():
    assert run(under_way(player("a"), player("b"))) == ""


def test_a_group_attacks_its_remembered_targets_or_else_the_one_chosen():
    battle = under_way(guard("x", "a"), guard("y"), guard("z", "a"), player("a"), player("b"))
    battle, events = turns.play_group(battle, "b", {}, rolls(*A_MISS * 3))
    assert (attacks(events), turn(battle)) == (["xa", "yb", "za"], (1, "a"))


def test_a_group_outnumbers_its_target_from_the_first_blow():
    battle = under_way(*map(guard, "xyz"), player("a"))
    _, events = turns.play_group(battle, "a", {}, rolls(*A_MISS * 3))
    assert [totals(each)[1] for each in events] == [12, 12, 12]


def test_a_group_stops_when_its_target_has_fallen():
    battle = under_way(guard("x"), guard("y"), player("a", character(lost=9)), player("b"))
    battle, events = turns.play_group(battle, "a", {}, rolls(6, 6, 1, 2, 1))
    assert (attacks(events), turn(battle)) == (["xa"], (1, "y"))


def test_a_group_that_ends_one_round_does_not_play_on_into_the_next():
    battle = under_way(guard("x"), player("a"), guard("y"))
    for _ in range(2):
        battle, _ = turns.something_else(battle, battle.acting, "", rolls())
    battle, events = turns.play_group(battle, "a", {}, rolls(*A_MISS))
    assert (attacks(events), turn(battle)) == (["ya"], (2, "x"))


def test_a_group_with_nobody_to_attack_is_refused():
    battle = under_way(guard("x"), guard("y"), player("a"))
    assert refusal(turns.play_group, battle, "", {}, rolls()).kind == "pw.group.no_target"


def test_correcting_one_attack_of_a_group_leaves_the_others_their_dice():
    battle = under_way(guard("x", "a"), guard("y", "b"), player("a"), player("b"))
    first = Recorder(rolls(3, 3, 3, 3, 6, 6, 1, 2, 4))
    turns.play_group(battle, "", {}, first)
    corrected = {"x": Strike("a", modifier=1)}
    battle, _ = turns.play_group(battle, "", corrected, Recorder(rolls(2), first.thrown))
    assert [battle.fighters[name].sheet.kp.lost for name in "ab"] == [2, 4]
