from random import Random

import pytest

from rulebook.dice import About, Ask, RandomDice, Recorder, Scene, Throw, half
from tests.rulebook.builders import rolls


def test_halves_round_up():
    assert [half(number) for number in range(6)] == [0, 1, 1, 2, 2, 3]


def test_random_dice_show_every_face_and_no_other():
    assert set(RandomDice(Random(1)).throw(Ask(200, "free"))) == {1, 2, 3, 4, 5, 6}


def test_scripted_dice_say_when_they_run_out():
    with pytest.raises(LookupError):
        rolls(4).throw(Ask(2, "attack"))


def test_a_recorder_notes_who_threw_what_for():
    dice = Recorder(rolls(4, 3))
    assert dice.throw(Ask(2, "attack", "ada")) == (4, 3)
    assert dice.thrown == [Throw("attack", "ada", (4, 3))]


def test_a_replay_finds_its_dice_by_purpose_and_roller():
    earlier = [Throw("init", "ada", (1,)), Throw("init", "bo", (2,)), Throw("hit", "bo", (3,))]
    dice = Recorder(rolls(), earlier)
    asked = (Ask(1, "hit", "bo"), Ask(1, "init", "bo"), Ask(1, "init", "ada"))
    assert [dice.throw(ask) for ask in asked] == [(3,), (2,), (1,)]


def test_a_new_target_defends_with_the_dice_of_the_old_one():
    dice = Recorder(rolls(), [Throw("defence", "ada", (5, 2))])
    assert dice.throw(Ask(2, "defence", "bo")) == (5, 2)


def test_only_an_added_die_is_thrown_anew():
    dice = Recorder(rolls(6), [Throw("attack", "ada", (4, 3))])
    assert dice.throw(Ask(3, "attack", "ada")) == (4, 3, 6)


def test_a_die_taken_away_is_kept_so_that_it_cannot_be_rolled_again():
    fewer = Recorder(rolls(), [Throw("attack", "ada", (4, 3, 1))])
    assert fewer.throw(Ask(2, "attack", "ada")) == (4, 3)
    assert Recorder(rolls(), fewer.thrown).throw(Ask(3, "attack", "ada")) == (4, 3, 1)


def test_an_earlier_throw_serves_once():
    dice = Recorder(rolls(6), [Throw("damage", "ada", (2,))])
    assert [dice.throw(Ask(1, "damage", "ada")) for _ in range(2)] == [(2,), (6,)]


def test_dice_of_another_scene_or_size_are_left_unused():
    earlier = [Throw("damage", "", (2,), scene="first"), Throw("damage", "", (17,), 20, "second")]
    dice = Recorder(rolls(6), earlier)
    assert Scene(dice, "second").throw(Ask(1, "damage")) == (6,)
    assert dice.unused == earlier


def test_a_die_about_somebody_waits_for_them():
    dice = Recorder(rolls(6), [Throw("damage", "ada", (2,), about="cia")])
    assert [About(dice, name).throw(Ask(1, "damage", "ada")) for name in ("bo", "cia")] == [
        (6,),
        (2,),
    ]


def test_a_die_stored_without_its_victim_is_still_found_by_its_roller():
    dice = Recorder(rolls(6), [Throw("shock", "cia", (2,))])
    assert [About(dice, name).throw(Ask(1, "shock", name)) for name in ("bo", "cia")] == [
        (6,),
        (2,),
    ]


def test_without_lending_nobody_gets_anothers_die():
    dice = Recorder(rolls(6), [Throw("defence", "ada", (2,))], lending=False)
    assert dice.throw(Ask(1, "defence", "bo")) == (6,)
