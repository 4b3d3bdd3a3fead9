"""Trial fights, against figures that are worked out here without the rulebook."""

from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from rulebook.pw import gear, trials
from rulebook.pw.battle import Fire
from rulebook.pw.character import Condition, Creature, Due, Effect, Fate
from rulebook.pw.switches import Switches
from rulebook.tallies import tally
from rulebook.trials import MOST_ROUNDS, Aim, Fortune, SeededDice, Tactics, Verdict, play
from tests.rulebook.builders import character, foe, lined_up, player, refusal, rolls, under_way

D6 = range(1, 7)
SWORD = character(weapons=["Svärd"])
# Nothing gets through to it, and its own attack gets through to nobody.
WALL = character(
    creature=Creature(defence=20, armour=20), weapons=[gear.Weapon("Knuff", attack=-20)]
)


def trial_of(battle):
    return trials.trial_of(battle.fight, battle.fighters.values(), battle.switches)


def told(battle, tactics=None):
    log = []
    play(trial_of(battle), tactics or Tactics(), SeededDice(1, 0), log)
    return [each for step in log for each in step]


def blows(events, who):
    return [e for e in events if e.kind.startswith("pw.attack.") and e.facts.get("who") == who]


def exact_duel(fysik):
    """Two with 10 KP and a Svärd (attack, damage and initiative +2): first's win, and rounds."""

    def penalty(kp):
        return 0 if kp > 5 else -1 if kp > 2 else -2

    @cache
    def hits(edge):
        ways = sum(
            5 / 6 if a == b == 1 else 1
            for a, b, c, d in product(D6, repeat=4)
            if a + b + edge > c + d
        )
        return ways / 6**4

    def outcomes(who, kps):
        """The chance of each number of KP that a hit leaves the other, with 0 for out."""
        own, other = kps[who], kps[1 - who]
        hit = hits(fysik[who] + 2 + penalty(own) - fysik[1 - who] - penalty(other))
        for damage in range(3, 9):
            shock = 1 / 6 if damage > 5 else 0
            yield hit / 6 * shock, 0
            yield hit / 6 * (1 - shock), max(0, other - damage)

    @cache
    def value(kps, leader):
        """(win, further rounds) before the leader's turn, and before the other's."""
        parts = []
        for who in (leader, 1 - leader):
            win = rounds = hit = 0
            for chance, left in outcomes(who, kps):
                hit += chance
                if not left:
                    win += chance * (who == 0)
                    continue
                later = value((kps[0], left) if who == 0 else (left, kps[1]), leader)
                then_win, then_rounds = later[who == leader]
                win += chance * then_win
                rounds += chance * (then_rounds + (who != leader))
            parts.append((win, rounds + (1 - hit) * (who != leader), 1 - hit))
        (win_a, rounds_a, miss_a), (win_b, rounds_b, miss_b) = parts
        loop = 1 - miss_a * miss_b
        first = ((win_a + miss_a * win_b) / loop, (rounds_a + miss_a * rounds_b) / loop)
        return first, (win_b + miss_b * first[0], rounds_b + miss_b * first[1])

    leads = [a + fysik[0] > b + fysik[1] for a in D6 for b in D6 if a + fysik[0] != b + fysik[1]]
    lead = sum(leads) / len(leads)
    ours, theirs = value((10, 10), 0)[0], value((10, 10), 1)[0]
    return lead * ours[0] + (1 - lead) * theirs[0], 1 + lead * ours[1] + (1 - lead) * theirs[1]


def test_a_duel_agrees_with_the_exact_answer():
    win, rounds = exact_duel((4, 3))
    duel = trials.between([character(fysik=4, weapons=["Svärd"])], [SWORD])
    found = tally(duel, Tactics(), 1, range(4000))
    # Three standard errors.
    assert found.wins / 4000 == pytest.approx(win, abs=3 * (win * (1 - win) / 4000) ** 0.5)
    assert found.rounds.value == pytest.approx(rounds, abs=found.rounds.margin * 1.5)
    assert exact_duel((3, 3))[0] == pytest.approx(0.5)


@pytest.mark.parametrize("aim", Aim)
def test_equal_sides_win_half_the_time(aim):
    found = tally(trials.between([SWORD] * 2, [SWORD] * 2), Tactics(aim, aim), 1, range(1000))
    assert found.wins / 1000 == pytest.approx(0.5, abs=3 * (0.25 / 1000) ** 0.5)


def test_it_goes_on_from_the_present_turn_and_rolls_the_death_roll():
    battle = under_way(foe("Vakt", SWORD), player("Hero", character(lost=8)))
    # A hit for 3, and a death roll of 2 + 3 + Fysik 3.
    result = play(trial_of(battle), Tactics(), rolls(6, 6, 1, 2, 1, 2, 3))
    assert (result.verdict, result.rounds) == (Verdict.LOSS, 1)
    assert result.fortunes == (Fortune(down=True, dead=True),)


def test_shock_puts_somebody_out_alive_also_when_its_roll_was_waiting():
    shaken = character(lost=6, condition=Condition(due=Due.SHOCK))
    result = play(trial_of(under_way(player("Hero", shaken), foe("Vakt"))), Tactics(), rolls(1))
    assert (result.verdict, result.fortunes) == (Verdict.LOSS, (Fortune(down=True, dead=False),))


def test_a_fight_that_nobody_can_win_is_a_draw():
    result = play(trials.between([WALL], [WALL]), Tactics(), SeededDice(1, 0))
    assert (result.verdict, result.rounds) == (Verdict.DRAW, MOST_ROUNDS)


def test_a_fire_that_fells_the_last_one_ends_the_fight_in_that_round():
    burning = replace(WALL, effects=(Effect("Eld", burns=5),))
    result = play(trials.between([WALL], [burning]), Tactics(), rolls(1, 2, *[3] * 16))
    assert (result.verdict, result.rounds) == (Verdict.WIN, 2)


def test_they_fire_single_shots_and_reload_when_empty():
    uzi = replace(gear.weapon("Uzi, 9 mm"), loaded=2, handgun=True)
    hero = player("Hero", character(weapons=[uzi]), fire=Fire.AUTO)
    events = told(under_way(hero, foe("Mur", WALL)))
    own = [e for e in events if e.kind.startswith(("pw.ammunition", "pw.reload"))][:5]
    assert [(e.kind, e.facts.get("left")) for e in own] == [
        ("pw.ammunition.left", 1),
        ("pw.ammunition.out", 0),
        ("pw.reload.going", None),
        ("pw.reload.done", None),
        ("pw.ammunition.left", 31),
    ]


def test_nobody_spends_et():
    events = told(under_way(foe("Mur", WALL), player("Hero", character(et=3), defence_et=True)))
    assert len(blows(events, "Mur")[0].rolls[1].faces) == 2


@pytest.mark.parametrize(("aim", "targets"), [(Aim.SPREAD, 3), (Aim.GANG, 1)])
def test_a_side_spreads_or_gangs_up_and_keeps_its_targets(aim, targets):
    battle = lined_up(*(player(n, WALL) for n in "ABC"), *(foe(n, WALL) for n in "XYZ"))
    events = told(battle, Tactics(party=aim))
    chosen = [{each.facts["target"] for each in blows(events, name)} for name in "ABC"]
    assert [len(each) for each in chosen] == [1, 1, 1]
    assert len(set.union(*chosen)) == targets


def test_a_target_that_was_chosen_at_the_table_is_kept():
    battle = under_way(player("A", WALL, target="Z"), *(foe(name, WALL) for name in "UVXYZ"))
    assert {each.facts["target"] for each in blows(told(battle), "A")} == {"Z"}


@pytest.mark.parametrize(("every_round", "rolled"), [(False, 1), (True, MOST_ROUNDS + 1)])
def test_the_campaigns_switches_hold(every_round, rolled):
    switches = Switches(initiative_every_round=every_round)
    events = told(lined_up(player("A", WALL), foe("X", WALL), switches=switches))
    assert sum(e.kind == "pw.initiative" and e.facts["who"] == "A" for e in events) == rolled


def test_files_use_their_first_weapon_and_start_with_their_wounds():
    out = character(condition=Condition(Fate.SHOCKED))
    trial = trials.between([character(weapons=["Kniv", "Svärd"], in_hand=1), out], [WALL])
    log = []
    play(trial, Tactics(), SeededDice(1, 0), log)
    assert trial.standing(trial.start) == (["0"], ["2"])
    assert {e.facts["weapon"] for step in log for e in blows(step, "Hero")} == {"Kniv", "Knuff"}


def test_somebody_with_no_way_to_attack_is_refused():
    spent = replace(gear.weapon("Kortbåge"), quantity=0)
    toothless = foe("Snigel", character(creature=Creature()))
    assert refusal(trial_of, lined_up(player("Hero"), toothless)).kind == "trial.no_attack"
    for sheet in (character(), character(weapons=[spent])):
        assert refusal(trials.between, [SWORD], [sheet]).kind == "trial.no_attack"


def test_objects_take_no_part():
    door = foe("Dörr", character(creature=Creature(inert=True)))
    assert list(trial_of(lined_up(player("Hero"), door, foe("Vakt"))).targets) == ["Hero", "Vakt"]
