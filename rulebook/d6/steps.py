"""The one thing to do next in a fight. Doing only that, over and over, finishes it."""

from enum import StrEnum
from typing import NamedTuple

from rulebook.d6 import aid, attacks, initiative, turns
from rulebook.d6.aid import Aim, Treatment
from rulebook.d6.battle import Battle, Combatant, Defence, Fighter
from rulebook.d6.body import Level
from rulebook.d6.countdowns import Countdown, in_danger
from rulebook.d6.tables import FIRST_AID
from rulebook.fighters import Side


class Do(StrEnum):
    ADD_FOES = "add_foes"
    NEXT_ROUND = "next_round"
    CONFIRM_DEATH = "confirm_death"
    REVEAL = "reveal"
    ATTACK = "attack"
    AID = "aid"
    PASS = "pass"
    COUNTDOWN = "countdown"
    END = "end"
    GIVE_UP = "give_up"


class Step(NamedTuple):
    do: Do
    # Whom it is about: the doomed, the hidden, the target, the patient, or whoever rolls.
    about: Fighter | None = None
    treatment: Treatment | None = None
    countdown: Countdown | None = None


def next_step(battle: Battle) -> Step:
    fighters = battle.in_order
    friends = [each for each in fighters if each.state.side is not Side.FOE]
    if not battle.round:
        return Step(Do.NEXT_ROUND if len(friends) < len(fighters) else Do.ADD_FOES)
    if doomed := next((each for each in friends if each.sheet.condition.doomed), None):
        return Step(Do.CONFIRM_DEATH, doomed)
    if battle.decided and not any(in_danger(each.sheet) for each in friends):
        helpers = (each for each in friends if not each.out and _can_help(each))
        if not any(_patient(battle, each) for each in helpers):
            return Step(Do.END)
    foes = [each for each in fighters if each.state.side is Side.FOE and not each.out]
    if foes and all(each.state.hidden for each in foes) and battle.acting in friends:
        return Step(Do.REVEAL, foes[0])
    if battle.acting and battle.acting.state.hidden:
        return Step(Do.REVEAL, battle.acting)
    if battle.acting:
        return turn_step(battle, battle.acting)
    # The foes' rolls are made along with the next round's initiative.
    for fighter in friends:
        if due := initiative.due(fighter):
            return Step(Do.COUNTDOWN, fighter, countdown=due[0])
    return Step(Do.NEXT_ROUND)


def turn_step(battle: Battle, fighter: Fighter) -> Step:
    if fighter.state.side is Side.FOE and beaten(fighter) and turns.opponents(battle, fighter):
        return Step(Do.GIVE_UP, fighter)
    if fighter.state.defence is Defence.FULL:
        return Step(Do.PASS)
    helping = _patient(battle, fighter) if _can_help(fighter) else None
    # Whoever knows first aid sees to a friend in danger, while the others fight on.
    if helping and fighter.sheet.skill(FIRST_AID):
        return helping
    target = turns.usual_target(battle, fighter) if fighter.fighting else None
    if target and attacks.attack_pool(fighter, attacks.usual_strike(fighter, target.id)).dice > 0:
        return Step(Do.ATTACK, target)
    return helping or Step(Do.PASS)


def beaten(foe: Fighter) -> bool:
    """Our suggestion of when to give up: wounds leave it 1T, or 2T when Allvarligt skadad."""
    sheet = foe.sheet
    if not sheet.wounds:
        return False
    steady = Fighter(foe.id, sheet.in_condition(stunned={}, prone=False), Combatant())
    dice = attacks.attack_pool(steady, attacks.usual_strike(foe, "")).dice
    return not sheet.can_fight or dice <= (2 if sheet.level() is Level.SEVERELY_WOUNDED else 1)


def _can_help(helper: Fighter) -> bool:
    effort = aid.usual_effort(helper.sheet, helper.actions)
    return helper.state.defence is not Defence.FULL and aid.aid_pool(helper.sheet, effort).dice > 0


def _patient(battle: Battle, helper: Fighter) -> Step | None:
    """The dying before the bleeding."""
    friends = [e for e in battle.in_order if not helper.opposes(e) and not e.state.hidden]
    hurt = (each for each in friends if each.sheet.wounds)
    needs = [(each, treatment) for each in hurt for treatment in aid.treatments(each.sheet)]
    for aim in (Aim.STABILISE, Aim.STAUNCH):
        for patient, treatment in needs:
            if treatment.aim is aim:
                return Step(Do.AID, patient, treatment)
    return None
