"""D6 trial fights, and the figures of the study."""

from fractions import Fraction
from itertools import count
from math import inf
from statistics import mean, stdev

import pytest

from rulebook.d6 import harm, studies, trials
from rulebook.d6.battle import Combatant, Defence, Fight, Fighter
from rulebook.d6.body import Part, Result
from rulebook.d6.character import Character
from rulebook.d6.codes import Code
from rulebook.d6.rolls import Handful, Share
from rulebook.d6.studies import Endurance, Question
from rulebook.d6.switches import Switches, Wild
from rulebook.events import NOBODY
from rulebook.fighters import Side
from rulebook.rounds import Turns
from rulebook.schema import load
from rulebook.tallies import tally
from rulebook.trials import MOST_ROUNDS, Fortune, SeededDice, Tactics, Verdict, play
from tests.rulebook.builders import refusal, rolls

PLAIN = Switches(wild=Wild.NONE, always_body=True)


def fencer(agility="3T", damage="4T", toughness="3T", **more):
    attributes = {"agility": agility, "physique": toughness, "acumen": "2T"}
    weapons = [{"name": "Klinga", "damage": damage}]
    return load(Character, {"name": "A", "attributes": attributes, "weapons": weapons} | more)


def duel(hero, foe, switches=PLAIN, acting=None, **state):
    fight = Fight(("foe", "hero"), Turns(1, acting)) if acting else Fight()
    fighters = [Fighter("hero", hero, Combatant(**state)), Fighter("foe", foe, Combatant(Side.FOE))]
    return trials.trial_of(fight, fighters, switches)


def test_a_duel_to_the_first_hit_agrees_with_the_exact_answer():
    # Below 10: 126 of 1296 throws of 4T, and 81 of 216 of 3T. Either is first in half the rounds.
    ours, theirs = 126 / 1296, 81 / 216
    decided = 1 - ours * theirs
    win = (1 - ours) * (1 + theirs) / 2 / decided
    trial = duel(fencer("4T", "1T+30", "1T"), fencer("3T", "1T+30", "1T"))
    found = tally(trial, Tactics(), 1, range(2000))
    assert found.wins / 2000 == pytest.approx(win, abs=3 * (0.25 / 2000) ** 0.5)
    assert found.rounds.value == pytest.approx(1 / decided, abs=found.rounds.margin * 1.5)
    assert found.dead == (found.losses,)


def test_equal_sides_win_half_the_time():
    side = [fencer("4T", "6T")] * 2
    found = tally(trials.between(side, side), Tactics(), 1, range(600))
    assert found.wins / 600 == pytest.approx(0.5, abs=3 * (0.25 / 600) ** 0.5)


def test_a_lost_limb_is_counted_and_no_defence_is_rolled():
    hero = fencer(toughness="1T", wounds={"body": "severely_wounded"})
    trial = duel(hero, fencer(damage="1T+20"), Switches(Wild.NONE), "foe", defence=Defence.FULL)
    # A hit on the left leg by 23, whose general wound makes the hero Utslagen.
    result = play(trial, Tactics(), rolls(4, 3, 3, 6, 1, 4, 1, 2))
    assert (result.verdict, result.rounds) == (Verdict.LOSS, 1)
    assert result.fortunes == (Fortune(down=True, dead=False, maimed=True),)


def test_a_fight_that_nobody_can_win_is_a_draw():
    result = play(duel(fencer("1T"), fencer("1T")), Tactics(), SeededDice(1, 0))
    assert (result.verdict, result.rounds) == (Verdict.DRAW, MOST_ROUNDS)


@pytest.mark.parametrize("sheet", [fencer("0T"), fencer(weapons=[])])
def test_somebody_with_no_way_to_attack_is_refused(sheet):
    assert refusal(trials.between, [fencer()], [sheet]).kind == "trial.no_attack"


def test_the_head_takes_a_die_more_and_a_limb_a_die_less_from_a_club():
    club = Question(Code(1), Code(), blunt=True, wild=Wild.NONE)
    head, body, arm = (studies.results_on(club, p) for p in (Part.HEAD, Part.BODY, Part.LEFT_ARM))
    assert (head[Result.WOUNDED], head[Result.INCAPACITATED]) == (Fraction(23, 36), Fraction(3, 36))
    assert (body[Result.STUNNED], body[Result.WOUNDED]) == (Fraction(5, 6), Fraction(1, 6))
    assert arm[Result.NONE] == 1


def test_hits_until_out_on_the_body():
    def endurance(damage):
        return Endurance(Question(damage, Code(), wild=Wild.NONE), PLAIN)

    assert list(endurance(Code(0, 7)).out_after(4)) == [0, 0, 1, 1]
    # One hit in six wounds, and it takes three wounds.
    assert endurance(Code(1)).mean() == pytest.approx(18)
    assert endurance(Code(0, 5)).mean() == inf


def test_hits_until_out_with_body_parts_agree_with_rolling_them():
    def hits(dice):
        sheet, damage = Character(toughness=Code(2)), Handful((Share("d6.weapon", 4),))
        for number in count(1):
            blow = harm.Blow(damage, harm.place(NOBODY, Switches(), dice)[0], blunt=True)
            sheet = harm.suffer(sheet, NOBODY, blow, Switches(), dice)[0]
            if not sheet.awake:
                return number

    rolled = [hits(SeededDice(1, number)) for number in range(2000)]
    exact = Endurance(Question(Code(4), Code(2), blunt=True), Switches()).mean()
    assert exact == pytest.approx(mean(rolled), abs=3 * stdev(rolled) / 2000**0.5)


def test_survival_when_dying_or_bleeding():
    dying, bleeding = studies.when_dying(13), studies.when_bleeding(7)
    assert [dying[at].alive for at in (1, 4, 12)] == [1, Fraction(1925, 2592), 0]
    # 3T is below 4, 5, 6 and 7 in 1, 4, 10 and 20 of 216 throws. Two steps put a Skadad out.
    assert [each.awake for each in bleeding[3:5]] == [1, 1 - Fraction(1 * 4, 216**2)]
    # The third step is Döende, at the earliest in round 6, and nobody dies in their first two.
    assert bleeding[6].alive == 1
