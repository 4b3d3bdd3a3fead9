"""The foes' turns in a row and the round's end, played in one go as the next step would have."""

from collections.abc import Mapping
from dataclasses import replace

from rulebook.d6 import attacks, initiative, turns
from rulebook.d6.attacks import Strike
from rulebook.d6.battle import Battle, Outcome
from rulebook.d6.steps import Do, next_step
from rulebook.dice import Dice
from rulebook.events import Refusal
from rulebook.fighters import Side


def ends_the_round(battle: Battle) -> bool:
    """Whether only foes have yet to act."""
    done = battle.fight.turns.done
    waiting = (one for one in battle.in_order if one.id not in done and battle.can_act(one.id))
    return all(fighter.state.side is Side.FOE for fighter in waiting)


def goes_on(battle: Battle) -> bool:
    """Whether playing on would be more than the acting foe's one attack."""
    acting = battle.acting
    if acting is None or acting.state.side is not Side.FOE or acting.state.hidden:
        return False
    following = battle.passed().acting
    return following is None or (following.state.side is Side.FOE and not following.state.hidden)


def play_on(
    battle: Battle,
    first: Strike,
    modifier: int,
    dice: Dice,
    on_initiative: Mapping[str, int] | None = None,
    on_countdowns: Mapping[str, int] | None = None,
) -> Outcome:
    """From the acting foe's attack, until there is something for a player or the GM to choose.

    It passes the end of one round at most.
    """
    foe, start = battle.acting, battle.round
    if foe is None or foe.state.side is not Side.FOE:
        raise Refusal("stale")
    battle, events = turns.attack(battle, foe, _harder(first, modifier), dice)
    while True:
        step, foe = next_step(battle), battle.acting
        if step.do is Do.NEXT_ROUND and battle.round == start:
            battle, more = initiative.next_round(battle, dice, on_initiative, on_countdowns)
        elif foe is None or foe.state.side is not Side.FOE:
            return battle, events
        elif step.do is Do.ATTACK and step.about:
            strike = _harder(attacks.usual_strike(foe, step.about.id), modifier)
            battle, more = turns.attack(battle, foe, strike, dice)
        elif step.do is Do.PASS:
            battle, more = turns.something_else(battle, foe)
        else:
            return battle, events
        events += more


def _harder(strike: Strike, modifier: int) -> Strike:
    return replace(strike, modifier=strike.modifier + modifier)
