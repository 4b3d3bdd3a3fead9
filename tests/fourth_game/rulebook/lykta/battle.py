"""A fight in rounds: initiative, and one attack a turn."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rulebook.lykta.character import HIGHEST, Character, Switches, roll

from rulebook import rounds
from rulebook.battles import RoundBattle, RoundFight
from rulebook.dice import Dice
from rulebook.events import Event, Roll, event
from rulebook.fighters import BaseFighter, RoundCombatant
from rulebook.initiative import Ranking


@dataclass(frozen=True)
class Combatant(RoundCombatant):
    sheet: Character | None = None


@dataclass(frozen=True)
class Fighter(BaseFighter[Character, Combatant]):
    sheet: Character
    state: Combatant


@dataclass(frozen=True)
class Battle(RoundBattle[RoundFight, Fighter, Switches]):
    fight: RoundFight
    fighters: Mapping[str, Fighter]
    switches: Switches


Outcome = tuple[Battle, list[Event]]


def _initiative(fighter: Fighter, dice: Dice) -> Roll:
    return roll(fighter.sheet, fighter.who, "wits", "lykta.initiative", dice)


def begin(battle: Battle, dice: Dice) -> Outcome:
    """Everybody rolls Wits, once for the whole fight."""
    ranking = Ranking(_initiative, dice, "lykta.initiative", "lykta.initiative")
    ranked, events = ranking.rank(battle.in_order)
    battle = battle.having(*ranked).ordered(fighter.id for fighter in ranked)
    return battle.at(rounds.next_round(rounds.Turns(), battle.fight.order, battle.can_act)), events


def attack(battle: Battle, attacker: Fighter, target: Fighter, dice: Dice) -> Outcome:
    """Might must reach 7 + the target's Wits. The best weapon gives the wounds, and a fist one."""
    made = roll(attacker.sheet, attacker.who, "might", "lykta.attack", dice)
    hit = made.total >= 7 + target.sheet.wits
    if hit:
        damage = max((weapon.damage for weapon in attacker.sheet.weapons), default=1)
        wounds = min(HIGHEST, target.sheet.wounds + damage)
        battle = battle.having(target.with_sheet(replace(target.sheet, wounds=wounds)))
    said = event("lykta.hit" if hit else "lykta.miss", made, who=attacker.who, target=target.who)
    return battle.passed(), [said]
