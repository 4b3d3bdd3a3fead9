"""A Parallel Worlds fight as a trial: each step is the rule that the fight's page uses."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from rulebook.dice import Dice
from rulebook.events import Event, Refusal
from rulebook.fighters import Side, copies_of_foes, friends
from rulebook.pw import harm, initiative, turns
from rulebook.pw.battle import Battle, Combatant, Fight, Fighter, Fire, Outcome, assemble
from rulebook.pw.character import Character, Fate
from rulebook.pw.switches import Switches
from rulebook.rounds import Turns
from rulebook.trials import BattleTrial, Fortune, Sides

# PW-14: the plea is the GM's to allow, so a failed death roll counts as a death.
_DEAD = (Fate.FAILED, Fate.DOOMED, Fate.DEAD)


@dataclass(frozen=True)
class PwTrial(BattleTrial[Battle]):
    battle: Battle

    def multiplied(self, count: int) -> "PwTrial":
        copies = copies_of_foes(self.battle.fighters, count)
        return PwTrial(
            assemble(
                self.battle.fight, [*friends(self.battle.fighters), *copies], self.battle.switches
            )
        )

    def begin(self, dice: Dice) -> Outcome:
        done = initiative.caught_up(self.battle, dice)
        battle, events = _dues_rolled(done, done[0].fighters.values(), dice)
        rule = initiative.moved_on if battle.fight.turns.round else initiative.roll_initiative
        battle, more = rule(battle, dice)
        return _dues_rolled((battle, events + more), battle.fighters.values(), dice)

    def standing(self, state: Battle) -> Sides:
        party: list[str] = []
        foes: list[str] = []
        for key, each in state.fighters.items():
            if each.sheet.can_act:
                (foes if each.state.side is Side.FOE else party).append(key)
        return Sides(party, foes)

    def stands(self, state: Battle, who: str) -> bool:
        return state.fighters[who].sheet.can_act

    def turn(self, state: Battle) -> tuple[int, str | None]:
        return state.fight.turns.round, state.fight.turns.acting

    def acting_with(self, state: Battle, who: str) -> Sequence[str]:
        """PW-28: a group that acts in a row counts as a whole from its first blow."""
        if not state.fighters[who].state.group:
            return ()
        return [member.id for member in turns.group_run(state)[1:]]

    def aimed(self, state: Battle, targets: Mapping[str, str]) -> Battle:
        return state.having(
            *(turns.turned_on(state.fighters[key], targets[key]) for key in targets)
        )

    def act(self, state: Battle, who: str, target: str, dice: Dice) -> Outcome:
        done = turns.usual_action(state, state.fighters[who], target, dice)
        victim = done[0].fighters[target]
        return _dues_rolled(done, [victim], dice) if victim.sheet.condition.due else done

    def pass_on(self, state: Battle, dice: Dice) -> Outcome:
        done = initiative.pass_turn(state, dice)
        # Fire burns as a round ends, and only the end of a round has events.
        return _dues_rolled(done, done[0].fighters.values(), dice) if done[1] else done

    def fortunes(self, state: Battle) -> tuple[Fortune, ...]:
        sheets = (each.sheet for each in friends(state.fighters))
        return tuple(Fortune(not each.can_act, each.condition.fate in _DEAD) for each in sheets)


def _dues_rolled(done: Outcome, fighters: Iterable[Fighter], dice: Dice) -> Outcome:
    """At the table a player makes these rolls when ready. Here they are made at once."""
    battle, events = done
    for each in fighters:
        if each.sheet.condition.due or each.sheet.condition.fate is Fate.PLEADING:
            more: list[Event]
            sheet, more = harm.roll_due(
                each.sheet, each.who, dice, player=each.player, switches=battle.switches
            )
            battle, events = battle.having(each.holding(sheet)), events + more
    return battle, events


def trial_of(fight: Fight, fighters: Iterable[Fighter], switches: Switches) -> PwTrial:
    """With single shots and no ET, and without objects, which take no part."""
    ready = []
    for each in (each for each in fighters if not each.sheet.inert):
        if each.sheet.creature and not each.sheet.weapons and each.sheet.can_act:
            raise Refusal("trial.no_attack", who=each.sheet.name)
        state = replace(each.state, sheet=None, fire=Fire.SINGLE, defence_et=False)
        ready.append(Fighter(each.id, each.sheet, state))
    return PwTrial(assemble(fight, ready, switches))


def facing(battle: Battle, foe: Fighter) -> PwTrial:
    """The party as it is, in a new fight in the same place against that foe alone."""
    fight = replace(battle.fight, order=(), turns=Turns(), shown=Turns(), counted=0)
    foe = foe.with_state(group=foe.state.group or foe.sheet.name)
    return trial_of(fight, [*friends(battle.fighters), foe], battle.switches)


def newcomer(key: str, sheet: Character, side: Side) -> Fighter:
    return Fighter(key, sheet, Combatant(side, size=sheet.creature.size if sheet.creature else 0))


def between(party: Sequence[Character], foes: Sequence[Character]) -> PwTrial:
    """Sheets with their first weapons, at short range and with the default switches."""
    sides = [*((each, Side.PARTY) for each in party), *((each, Side.FOE) for each in foes)]
    fighters = [
        newcomer(str(place), replace(sheet, in_hand=0), side)
        for place, (sheet, side) in enumerate(sides)
    ]
    for each in fighters:
        if each.sheet.can_act and turns.usual_weapon(each) < 0:
            raise Refusal("trial.no_attack", who=each.sheet.name)
    return trial_of(Fight(), fighters, Switches())
