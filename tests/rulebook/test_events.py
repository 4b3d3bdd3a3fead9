from rulebook.events import Pool, Roll, Term, Veil, Who, event, in_secret, terms, visible

POOL = Pool(2, (Term("pw.attribute", 4, "Fysik"), Term("pw.hindrance", -1)))
GUARD = Who("Vakt", "guard", Veil.FOE)
ASSASSIN = Who("Lönnmördaren", "assassin", Veil.HIDDEN)


def test_a_total_is_the_dice_and_the_terms():
    assert POOL.rolled("attack", (4, 3)).total == 10


def test_terms_that_change_nothing_are_left_out():
    assert terms(Term("a", 0), Term("b", -1)) == (Term("b", -1),)


def test_players_see_their_own_working_and_only_the_total_of_a_foe():
    ours, theirs = POOL.rolled("attack", (4, 3)), POOL.rolled("defence", (1, 2), GUARD)
    [seen] = visible([event("hit", ours, theirs, target=GUARD)], gm=False)
    assert seen.facts == {"target": "Vakt"}
    assert seen.rolls == (ours, Roll("defence", 6, secret=True))


def test_an_event_that_names_somebody_hidden_never_reaches_players():
    assert visible([event("hit", who=GUARD, target=ASSASSIN)], gm=False) == []


def test_a_secret_roll_never_reaches_players():
    assert visible(in_secret([event("roll", POOL.rolled("free", (1, 2)))]), gm=False) == []


def test_the_gm_sees_everything():
    events = [event("hit", POOL.rolled("attack", (1, 2), ASSASSIN), who=ASSASSIN)]
    assert visible(events, gm=True) == events
