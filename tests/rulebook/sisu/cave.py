"""Characters and fights to test the Sisu rules on."""

from rulebook.dice import ScriptedDice
from rulebook.events import Who
from rulebook.sisu import attacks, declaring, rolls
from rulebook.sisu.battle import Attack, Combatant, Fight, Fighter, assemble
from rulebook.sisu.body import Aim
from rulebook.sisu.character import Character, Skill, Stake, Strike, Weapon
from rulebook.sisu.grids import Condition
from rulebook.sisu.switches import Switches

DEFAULT = Switches()


def person(name="Ada", fv=5, die=None, filled=0, columns=5, finest=5, **keys):
    """With `die`, the grid has that die on all four rows."""
    grid = Condition("Fysiskt", columns, (die,) * 4 if die else (2, 6, 10, 20), filled)
    weapon = Weapon("Yxa", finest_level=finest)
    return Character(
        name, skills=(Skill("Slåss", fv),), conditions=(grid,), weapons=(weapon,), **keys
    )


def stake(dice):
    return Stake("Slåss", "Fysiskt", dice)


def party(sheet, dice, tokens=0):
    return rolls.Party(sheet, Who(sheet.name), rolls.effort_of(sheet, stake(dice), DEFAULT, tokens))


def rolled(sheet, *faces, tokens=0):
    return rolls.roll(party(sheet, len(faces), tokens), rolls.Purpose.ROLL, ScriptedDice(faces))


def battle_of(*sheets, switches=DEFAULT, tokens=()):
    held = (*tokens, *(0,) * len(sheets))
    fighters = (Fighter(s.name, s, Combatant(tokens=t)) for s, t in zip(sheets, held, strict=False))
    return assemble(Fight(), fighters, switches)


def declared(battle, attacker, target, dice, aim="kropp", distance=0, unaware=False):
    strike = Strike(stake(dice), "Yxa", Aim(aim), distance)
    return declaring.declare(battle, Attack(attacker, target, strike, unaware))[0]


def fought(battle, faces, defence=None, **how):
    """The first attacks the second. The defence's dice are the last of the faces."""
    first, second, *_ = battle.fighters
    staked, dice = len(faces) - (defence.stake.dice if defence else 0), ScriptedDice(faces)
    battle, _ = attacks.go(declared(battle, first, second, staked, **how), dice)
    battle, _ = attacks.answer(battle, battle.asked.number, defence, dice)
    assert dice.left == []
    return battle


def blow_with(effect, *, attacker=0, target=0, finest=5, switches=DEFAULT, **how):
    """An undefended attack with that Effekt, between those two sizes."""
    pair = person(size=attacker, finest=finest, columns=6), person("Bo", size=target)
    return fought(battle_of(*pair, switches=switches), (1,) * effect, **how).fight.blows[-1]
