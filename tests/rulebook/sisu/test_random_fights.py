"""Whatever is done in a fight, grids and tidsmarker stay in range."""

from collections import Counter
from random import Random

from rulebook.dice import RandomDice
from rulebook.events import Refusal
from rulebook.schema import dump, load
from rulebook.sisu import attacks, strays, timing
from rulebook.sisu.battle import MAX_TOKENS, Fight
from rulebook.sisu.body import PLACES
from rulebook.sisu.character import Defence, Wound
from rulebook.sisu.switches import Switches
from tests.rulebook.sisu.cave import battle_of, declared, person, stake

NAMES = ("Ada", "Bo", "Cia")


def moves(battle, random):
    dice, latest = RandomDice(random), battle.fight.serial
    asked = battle.asked.number if battle.asked else 0
    staked, place = random.choice((0, 1, 2, 3, 5, 30)), random.choice(list(PLACES))
    return {
        "declare": lambda: [declared(battle, *random.sample(NAMES, 2), staked, place)],
        "go": lambda: attacks.go(battle, dice),
        "no defence": lambda: attacks.answer(battle, asked, None, dice),
        "defend": lambda: attacks.answer(battle, latest, Defence(stake=stake(staked)), dice),
        "wound": lambda: attacks.write_wound(battle, latest, Wound("Aj", 1)),
        "stray": lambda: strays.stray(battle, latest, dict.fromkeys(NAMES, 10), dice),
        "time": lambda: timing.pass_time(
            battle, timing.until_next_is_free(battle), battle.fight.time
        ),
    }


def play(seed):
    """Checks the fight after each move, and yields the names of those that were not refused."""
    random, columns = Random(seed), 1 + seed % 20
    sheets = (person(name, random.randint(0, 20), columns=columns) for name in NAMES)
    battle = battle_of(*sheets, switches=Switches(no_stake_limit=seed >= 20), tokens=(90,))
    for _ in range(120):
        before = battle
        kind, move = random.choice(list(moves(battle, random).items()))
        try:
            battle = move()[0]
        except Refusal:
            continue
        yield kind
        for name in NAMES:
            old, new = (each.fighter(name).sheet.conditions[0] for each in (before, battle))
            assert old.filled <= new.filled <= 4 * columns
            assert 0 <= battle.fighter(name).state.tokens <= MAX_TOKENS
        stakes = [each.strike.stake.dice for each in battle.fight.declared]
        assert stakes == sorted(stakes, reverse=True)
    assert load(Fight, dump(battle.fight)) == battle.fight


def test_everything_stays_in_range():
    made = Counter(kind for seed in range(40) for kind in play(seed))
    assert len(made) == 7
    assert min(made.values()) >= 5, made
