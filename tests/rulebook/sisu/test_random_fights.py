"""Whatever is done in a fight, grids and tidsmarker stay in range."""

from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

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


def move(battle, random):
    dice, latest = RandomDice(random), battle.fight.serial
    staked = random.choice((0, 1, 2, 3, 5, 30))
    moves = (
        lambda: [declared(battle, *random.sample(NAMES, 2), staked, random.choice(list(PLACES)))],
        lambda: attacks.go(battle, dice),
        lambda: attacks.answer(battle, battle.asked.number if battle.asked else 0, None, dice),
        lambda: attacks.answer(battle, latest, Defence(stake=stake(staked)), dice),
        lambda: attacks.write_wound(battle, latest, Wound("Aj", 1)),
        lambda: strays.stray(battle, latest, dict.fromkeys(NAMES, 10), dice),
        lambda: timing.pass_time(battle, timing.until_next_is_free(battle), battle.fight.time),
    )
    return random.choice(moves)()[0]


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.integers(0, 10_000), st.integers(1, 20), st.booleans())
def test_everything_stays_in_range(seed, columns, unlimited):
    random = Random(seed)
    sheets = (person(name, random.randint(0, 20), columns=columns) for name in NAMES)
    battle = battle_of(*sheets, switches=Switches(no_stake_limit=unlimited), tokens=(90,))
    for _ in range(120):
        before = battle
        with suppress(Refusal):
            battle = move(battle, random)
        for name in NAMES:
            old, new = (each.fighter(name).sheet.conditions[0] for each in (before, battle))
            assert old.filled <= new.filled <= 4 * columns
            assert 0 <= battle.fighter(name).state.tokens <= MAX_TOKENS
        stakes = [each.strike.stake.dice for each in battle.fight.declared]
        assert stakes == sorted(stakes, reverse=True)
    assert load(Fight, dump(battle.fight)) == battle.fight
