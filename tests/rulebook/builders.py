"""Characters, dice and fights, written as briefly as a worked case states them."""

from dataclasses import replace

import pytest

from rulebook.dice import ScriptedDice
from rulebook.events import Refusal, Who
from rulebook.fighters import Side
from rulebook.pw import gear
from rulebook.pw.battle import Combatant, Fight, Fighter, assemble
from rulebook.pw.character import Attributes, Character, Kp, Skill
from rulebook.pw.switches import Switches
from rulebook.rounds import Turns

DEFAULT = Switches()
HERO = Who("Hero", "hero")
DAY = "2026-03-14"


def rolls(*faces):
    return ScriptedDice(faces)


def character(
    *, fysik=3, intelligens=3, motorik=3, narvaro=3, kp=10, lost=0,
    skills=(), weapons=(), armour=(), **others,
):  # fmt: skip
    return Character(
        attributes=Attributes(fysik, intelligens, motorik, narvaro),
        kp=Kp(kp, lost),
        skills=tuple(Skill(each) if isinstance(each, str) else each for each in skills),
        weapons=tuple(gear.weapon(each) if isinstance(each, str) else each for each in weapons),
        armour=tuple(gear.armour(each) if isinstance(each, str) else each for each in armour),
        **{"name": "Hero", "identity": "Tjuv", **others},
    )


def player(name, sheet=None, **state):
    """A combatant whose id is its name."""
    return Fighter(name, replace(sheet or character(), name=name), Combatant(**state))


def foe(name, sheet=None, **state):
    return player(name, sheet, side=Side.FOE, **state)


def lined_up(*fighters, switches=DEFAULT, cramped=False):
    """A fight before initiative."""
    return assemble(Fight(cramped=cramped), fighters, switches)


def under_way(*fighters, **options):
    """Round 1 in the order given, with the first to act."""
    return lined_up(*fighters, **options).at(Turns(1, fighters[0].id))


def knocked_down(battle, name):
    fighter = battle.fighters[name]
    kp = replace(fighter.sheet.kp, lost=fighter.sheet.kp.max)
    return battle.having(replace(fighter, sheet=replace(fighter.sheet, kp=kp)))


def turn(battle):
    return battle.fight.turns.round, battle.fight.turns.acting


def kinds(events):
    return [each.kind for each in events]


def totals(event):
    return tuple(roll.total for roll in event.rolls)


def refusal(action, *arguments):
    """The reason that an action is refused with."""
    with pytest.raises(Refusal) as caught:
        action(*arguments)
    return caught.value.reason
