"""SI-10: time passes when everybody discards a tidsmark at once."""

from dataclasses import replace

from rulebook.events import Refusal, event
from rulebook.sisu.battle import Battle, Played


def until_next_is_free(battle: Battle) -> int:
    """0 if nobody who can act holds any."""
    able = (each for each in battle.fighters.values() if each.sheet.can_act)
    return min((each.state.tokens for each in able if each.state.tokens), default=0)


def pass_time(battle: Battle, steps: int, seen: int) -> Played:
    """`seen` is the time that the GM's page showed, so two screens' taps count once."""
    if seen != battle.fight.time or steps < 1:
        raise Refusal("stale")
    holders = (each for each in battle.fighters.values() if each.state.tokens)
    battle = battle.having(*(each.holding(each.state.tokens - steps) for each in holders))
    return battle.at(replace(battle.fight, time=seen + steps)), [event("sisu.time", steps=steps)]
