from rulebook.events import visible
from rulebook.pw import initiative
from rulebook.pw.battle import assemble
from rulebook.pw.switches import Switches
from tests.rulebook.builders import (
    character,
    foe,
    kinds,
    knocked_down,
    lined_up,
    player,
    rolls,
    totals,
    turn,
    under_way,
)

EVERY_ROUND = Switches(initiative_every_round=True)


def order(battle):
    return "".join(battle.fight.order)


def passed(battle, times=1):
    for _ in range(times):
        battle, _ = initiative.pass_turn(battle, rolls())
    return battle


def abc():
    """On b's turn. A newcomer has Fysik 3, and so lands on 4 to 9."""
    fighters = (player("a", initiative=8), player("b", initiative=6), foe("c", initiative=4))
    return passed(under_way(*fighters))


def shown(battle):
    return battle.fight.shown.round, battle.fight.shown.acting


def test_case_22_ties_roll_again():
    spear = player("spear", character(fysik=3, weapons=["Spjut"]))
    knife = foe("knife", character(fysik=5, weapons=["Kniv"]))
    battle, events = initiative.roll_initiative(lined_up(spear, knife), rolls(4, 4, 2, 5))
    assert [totals(each) for each in events[:4]] == [(10,), (10,), (8,), (11,)]
    assert (battle.fight.order, turn(battle)) == (("knife", "spear"), (1, "knife"))
    assert [each.state.initiative for each in battle.in_order] == [10, 10]


def test_a_tie_is_settled_only_among_the_tied_however_long_it_takes():
    dice = rolls(2, 2, 3, 6, 6, 5, 6)
    battle, _ = initiative.roll_initiative(lined_up(*map(player, "abc")), dice)
    assert (order(battle), dice.left) == ("cba", [])


def test_a_group_that_acts_together_rolls_once():
    guards = [foe(name, group="Vakt", together=True) for name in "xyz"]
    battle, events = initiative.roll_initiative(lined_up(player("a"), *guards), rolls(2, 5))
    assert (order(battle), kinds(events)) == ("xyza", ["pw.initiative", "pw.initiative", "round"])


def test_other_groups_roll_one_by_one():
    guards = [foe(name, group="Vakt") for name in "xy"]
    battle, _ = initiative.roll_initiative(lined_up(player("a"), *guards), rolls(3, 1, 5))
    assert order(battle) == "yax"


def test_the_order_holds_from_round_to_round():
    battle = passed(abc(), 2)
    assert (order(battle), turn(battle)) == ("abc", (2, "a"))


def test_switch_initiative_is_rolled_every_round():
    battle = passed(under_way(player("a"), foe("b"), switches=EVERY_ROUND))
    battle, events = initiative.pass_turn(battle, rolls(1, 6))
    assert (order(battle), turn(battle), events[0].kind) == ("ba", (2, "b"), "round")


def test_the_fallen_do_not_roll_again_nor_slow_their_group():
    guards = [foe(name, group="Vakt", together=True) for name in "xy"]
    battle = passed(under_way(*guards, player("a"), switches=EVERY_ROUND), 2)
    battle, events = initiative.pass_turn(knocked_down(battle, "x"), rolls(4, 3))
    assert [(each.facts["who"], totals(each)) for each in events[1:]] == [("y", (7,)), ("a", (6,))]
    assert order(battle) == "yax"


def test_removing_the_acting_last_combatant_starts_the_next_round():
    battle = passed(abc())
    battle, events = initiative.leave(battle, battle.fighters["c"], rolls())
    assert (order(battle), turn(battle), kinds(events)) == ("ab", (2, "a"), ["round"])


def test_removing_somebody_else_leaves_the_turn():
    battle = abc()
    assert turn(initiative.leave(battle, battle.fighters["a"], rolls())[0]) == (1, "b")


def test_a_combatant_who_is_gone_is_left_out_when_the_fight_is_opened():
    battle = abc()
    opened = assemble(battle.fight, [battle.fighters[name] for name in "ac"], battle.switches)
    assert (order(opened), turn(opened)) == ("ac", (1, "c"))


def test_joining_before_initiative_rolls_nothing():
    battle, events = initiative.join(lined_up(player("a")), [foe("x")], rolls())
    assert (order(battle), turn(battle), events) == ("ax", (0, None), [])


def test_reinforcements_leave_the_turn_and_act_if_their_place_is_still_to_come():
    battle, _ = initiative.join(abc(), [foe("x"), foe("y")], rolls(6, 2))
    assert order(battle) == "xabyc"
    turns = [turn(passed(battle, times)) for times in range(4)]
    assert turns == [(1, "b"), (1, "y"), (1, "c"), (2, "x")]


def test_a_newcomer_who_ties_rolls_again():
    assert order(initiative.join(abc(), [foe("x")], rolls(3, 1, 2))[0]) == "axbc"
    assert order(initiative.join(abc(), [foe("x")], rolls(3, 2, 1))[0]) == "abxc"


def test_a_group_that_joins_stays_together_through_a_tie():
    guards = [foe(name, group="Vakt", together=True) for name in "xy"]
    assert order(initiative.join(abc(), guards, rolls(3, 1, 2))[0]) == "axybc"


def test_an_edited_initiative_leaves_the_turn_and_gives_no_second_one():
    battle = abc()
    battle = initiative.set_initiative(battle, battle.fighters["a"], 1)
    battle = initiative.set_initiative(battle, battle.fighters["c"], 20)
    assert order(battle) == "cba"
    assert [turn(passed(battle, times)) for times in range(3)] == [(1, "b"), (1, "c"), (2, "c")]


def test_rolling_anew_mid_round_leaves_the_turn():
    battle, _ = initiative.roll_initiative(abc(), rolls(1, 2, 3))
    assert (order(battle), turn(battle)) == ("cba", (1, "b"))


def test_a_round_starts_with_the_first_who_can_act():
    assert turn(passed(knocked_down(abc(), "a"), 2)) == (2, "b")


def test_the_turn_moves_on_when_whoever_has_it_falls():
    assert turn(knocked_down(abc(), "b").settled()) == (1, "c")


def test_players_see_the_turn_before_while_a_hidden_foe_acts():
    battle = passed(under_way(player("a"), foe("h", hidden=True), player("b")))
    assert (turn(battle), shown(battle)) == ((1, "h"), (1, "a"))
    assert shown(passed(battle)) == (1, "b")
    assert passed(battle).fight.shown.done == ()


def test_a_round_that_opens_with_a_hidden_foe_is_not_announced():
    battle = passed(under_way(foe("h", hidden=True), player("a")))
    battle, events = initiative.pass_turn(battle, rolls())
    assert (turn(battle), shown(battle), visible(events, gm=False)) == ((2, "h"), (1, "a"), [])


def test_a_tie_with_a_hidden_foe_does_not_give_its_place_away():
    battle = lined_up(player("a"), foe("h", hidden=True))
    _, events = initiative.roll_initiative(battle, rolls(3, 3, 6, 1))
    assert kinds(visible(events, gm=False)) == ["pw.initiative", "round"]
