"""Full defence, the Utslagen, spells, points after the roll, giving up and playing on."""

from rulebook.d6.battle import Defence, Left

SPELLS = [
    {"name": "Gnistpil", "difficulty": 11, "damage": "4T"},
    {"name": "Irrbloss", "difficulty": 6, "note": "Ett litet ljus"},
]


def highlighted(skirmish):
    page = skirmish.gm.open("fight", skirmish.table.id)
    assert page.count("next-step") == 1
    return page.split("next-step")[1].split("</button>")[0]


def test_full_defence_that_was_used_binds_until_the_turn_is_over(skirmish, rolls):
    owner = skirmish.table.owner
    skirmish.begin("Rövare 1", "Ragna", "Rövare 2")
    skirmish.row("Ragna", "d6_row_stance", by=owner, defence="full")
    rolls(*[2] * 6)
    skirmish.attack("Ragna")
    refused = skirmish.row("Ragna", "d6_row_stance", by=owner, defence="none")
    assert (refused.status_code, skirmish["Ragna"].state.defence) == (409, Defence.FULL)
    skirmish.skip()
    skirmish.row("Ragna", "d6_row_stance", by=owner, defence="none")
    assert skirmish["Ragna"].state.defence is Defence.NONE


def test_an_attack_by_the_utslagen_is_warned_of(skirmish, rolls):
    skirmish.edit("Ragna", wounds={"body": "incapacitated"})
    assert "can only stagger or crawl, and is in no state" in skirmish.attack("Rövare 1").text
    assert skirmish.acting == "Ragna"
    rolls(2, 2)
    assert "misses" in skirmish.attack("Rövare 1", confirmed=1).text


def test_spells_are_cast_on_the_turn_with_their_odds(skirmish, rolls):
    skills = [{"name": "Trolldom", "attribute": "extranormal", "code": "1T"}]
    skirmish.edit("Ragna", spells=SPELLS, skills=skills)
    owner, query = skirmish.table.owner, f"?seen={skirmish.seen}&weapon=101"
    preview = owner.open("d6_attack_choices", skirmish.id, query=query)
    assert "Ett litet ljus" in preview
    # Only a 6 meets 6 with one wild die.
    assert "<b>17" in preview
    owner.open("fight", skirmish.table.id)
    rolls(6, 2)
    said = owner.tap("d6_attack", skirmish.id, seen=skirmish.seen, weapon=101).text
    assert ("Ragna casts Irrbloss." in said, skirmish.acting) == (True, "Rövare 1")


def test_a_player_adds_a_point_to_a_miss_while_the_fight_goes_on(skirmish, rolls):
    owner = skirmish.table.owner
    rolls(2, 1, 1, 1, 1)
    assert "Attack 7 against 10" in skirmish.attack("Rövare 1", by=owner).text
    assert "Attack 7 against 10" not in skirmish.table.other.open("fight", skirmish.table.id)
    assert "Attack 7 against 10" in skirmish.gm.open(
        "d6_row_points", skirmish.id, skirmish["Ragna"].id
    )
    skirmish.skip()
    # The point, the body, 4T+2 of damage that makes 10, and Tålighet 10.
    rolls(3, 2, 2, 2, 2, 2, 5, 5)
    said = skirmish.row("Ragna", "d6_row_add_point", by=owner, own="action", seen=7).text
    assert ("Ragna hits Rövare 1" in said, skirmish.acting) == (True, "Rövare 2")


def test_one_press_plays_the_foes_and_the_rounds_end(skirmish, rolls):
    skirmish.skip()
    assert "Play out the round" in highlighted(skirmish)
    rolls(*[2] * 8, 5, 5, 5, 2, 2, 2, 3, 3, 3)
    skirmish.attack("Ragna", onward=1)
    assert (skirmish.battle.round, skirmish.acting) == (2, "Ragna")


def test_foes_give_up_and_flee(skirmish):
    skirmish.edit("Rövare 1", wounds={"body": "severely_wounded"})
    skirmish.skip()
    assert "Gives up" in highlighted(skirmish)
    skirmish.row("Rövare 1", "d6_row_leave", how="gave_up")
    assert "Has fled" in skirmish.row("Rövare 2", "d6_row_leave", how="fled").text
    assert "End the fight" in highlighted(skirmish)
    skirmish.row("Rövare 2", "d6_row_leave")
    assert (skirmish["Rövare 1"].state.left, skirmish["Rövare 2"].state.left) == (
        Left.GAVE_UP,
        None,
    )
