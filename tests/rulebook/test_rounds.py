from rulebook.rounds import Turns, advance, joined, moved, next_round, settled


def anybody(_):
    return True


def all_but(*down):
    return lambda who: who not in down


def test_the_turn_goes_down_the_order_until_the_round_is_over():
    assert advance(Turns(1, "a"), "abc", anybody) == Turns(1, "b", ("a",))
    assert advance(Turns(1, "c", ("a", "b")), "abc", anybody) is None


def test_somebody_passed_over_while_down_waits_for_the_next_round():
    turns = advance(Turns(1, "a"), "abc", all_but("b"))
    assert turns.acting == "c"
    assert advance(turns, "abc", anybody) is None


def test_when_the_last_is_removed_on_their_turn_the_next_round_starts_with_the_first():
    assert settled(Turns(1, "c", ("a", "b")), "ab", anybody) == Turns(2, "a")


def test_reordering_neither_repeats_nor_skips_a_turn():
    turns = Turns(1, "b", ("a",))
    assert settled(turns, "cba", anybody) == turns
    following = advance(turns, "cba", anybody)
    assert following.acting == "c"
    assert advance(following, "cba", anybody) is None


def test_only_newcomers_whose_place_has_passed_wait():
    assert joined(Turns(1, "b", ("a",)), "axby", "xy") == Turns(1, "b", ("a", "x"))


def test_a_round_starts_with_the_first_who_can_act():
    turns = next_round(Turns(1, "c", ("a", "b")), "abc", all_but("a"))
    assert (turns.round, turns.acting) == (2, "b")


def test_the_round_stands_still_while_everybody_is_down():
    still = settled(Turns(3, "b", ("a",)), "ab", all_but("a", "b"))
    assert (still.round, still.acting) == (3, None)
    assert settled(still, ("a", "b"), all_but("a")) == Turns(3, "b", ("a",))


def test_nobody_has_the_turn_before_initiative():
    assert settled(Turns(), "ab", anybody) == Turns()


def test_moving_stops_at_both_ends():
    orders = [moved(tuple("abc"), "b", steps) for steps in (-5, -1, 1, 5)]
    assert ["".join(order) for order in orders] == ["bac", "bac", "acb", "acb"]
