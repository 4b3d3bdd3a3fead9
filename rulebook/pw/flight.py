"""PW-29: the two ways of leaving a melee."""

from dataclasses import replace

from rulebook.dice import Dice, Scene
from rulebook.events import Veil, event
from rulebook.pw import melee
from rulebook.pw.battle import Battle, Fighter, Outcome
from rulebook.pw.checks import roll
from rulebook.pw.initiative import initiative_pool
from rulebook.pw.strike import Strike


def engaged_with(battle: Battle, fighter: Fighter) -> list[Fighter]:
    """Those who attack it in melee, and the one whom it attacks."""
    others = (each for each in battle.in_order if each.sheet.can_act and each.id != fighter.id)
    return [each for each in others if each.engages(fighter) or fighter.engages(each)]


def free_strike(opponent: Fighter, fleeing: Fighter) -> Strike:
    place = melee.melee_weapon(opponent.sheet)
    return Strike(fleeing.id, place, opponent.sheet.weapon(place).knowhow)


def run(battle: Battle, fighter: Fighter, dice: Dice, modifier: int = 0) -> Outcome:
    """Each opponent gets a free attack, against which a shield does not count."""
    events = [event("pw.flight.runs", who=fighter.who)]
    for opponent in engaged_with(battle, fighter):
        if not battle.can_act(fighter.id):
            break
        strike = replace(free_strike(opponent, fighter), defence_modifier=modifier)
        scene = Scene(dice, opponent.id)
        battle, more = melee.attack(battle, opponent, strike, scene, shield=False)
        # A free attack changes neither what is in hand nor whom one is busy with.
        state = replace(opponent.state, creative=False, predictable=False)
        battle, events = battle.having(replace(opponent, state=state)), events + more
    if not battle.can_act(fighter.id):
        return battle, events
    return _parted(battle, fighter.id), [*events, event("pw.flight.away", who=fighter.who)]


def back_out(battle: Battle, fighter: Fighter, dice: Dice, modifier: int = 0) -> Outcome:
    """An initiative roll that must be higher than a new one by each opponent."""
    figures = battle.switches.figures
    pool = initiative_pool(fighter, figures).modified(modifier)
    ours = roll(pool, "pw.initiative", fighter.who, dice)
    events, free = [event("pw.flight.backs", who=fighter.who)], True
    for opponent in engaged_with(battle, fighter):
        theirs = roll(initiative_pool(opponent, figures), "pw.initiative", opponent.who, dice)
        free = free and ours.total > theirs.total
        kind = "pw.flight.quicker" if ours.total > theirs.total else "pw.flight.slower"
        hidden = fighter.who.veil is Veil.HIDDEN
        events.append(event(kind, ours, theirs, who=opponent.who, secret=hidden))
    events.append(event("pw.flight.free" if free else "pw.flight.held", who=fighter.who))
    return _parted(battle, fighter.id) if free else battle, events


def _parted(battle: Battle, leaving: str) -> Battle:
    fighter = battle.fighters[leaving]
    parting = [fighter, *(each for each in battle.in_order if each.engages(fighter))]
    return battle.having(*(replace(e, state=replace(e.state, target=None)) for e in parting))
