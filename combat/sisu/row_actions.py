"""Who is in the fight, and the GM's changes to one combatant."""

from dataclasses import dataclass, replace

from campaigns.actions import Work
from combat.roster import Roster
from combat.sisu.stage import InBattle, battle_of
from rulebook.events import Refusal, event
from rulebook.fighters import Side, names_in_use
from rulebook.foes import numbered_names
from rulebook.sisu import rolls, upkeep
from rulebook.sisu.battle import Battle, Combatant, Played, assemble
from rulebook.sisu.character import Character, Stake
from sheets.sisu.edits import Rewrite


@dataclass(frozen=True)
class AddFoes(InBattle, key="sisu.add_foes"):
    sheet: Character
    count: int = 1
    hidden: bool = False
    side: Side = Side.FOE

    def change(self, battle: Battle, work: Work, roster: Roster) -> Played:
        taken = names_in_use(battle.fighters.values(), for_hidden=self.hidden)
        names = numbered_names(self.sheet.name, self.count, taken)
        for name in names:
            sheet = replace(self.sheet, name=name)
            roster.add(work, Combatant(self.side, sheet, self.hidden, group=self.sheet.name))
        joined = event("fight.joined", names=", ".join(names), secret=self.hidden)
        return battle_of(roster), [joined]


@dataclass(frozen=True)
class OnRow(InBattle):
    combatant: str


@dataclass(frozen=True)
class Remove(OnRow, key="sisu.remove"):
    def change(self, battle: Battle, work: Work, roster: Roster) -> Played:
        gone = battle.fighter(self.combatant)
        others = (each for each in battle.fighters.values() if each is not gone)
        return assemble(battle.fight, others, battle.switches), [event("fight.left", who=gone.who)]


@dataclass(frozen=True)
class MoveUp(OnRow, key="sisu.move_up"):
    """The fight's order is that of the level-0 line (SI-15)."""

    def change(self, battle: Battle, work: Work, roster: Roster) -> Played:
        fighter, order = battle.fighter(self.combatant), list(battle.fight.order)
        place = order.index(fighter.id)
        if not place:
            return battle, []
        order.insert(place - 1, order.pop(place))
        said = event("fight.edited", who=fighter.who, secret=True)
        return battle.at(replace(battle.fight, order=tuple(order))), [said]


@dataclass(frozen=True)
class EditRow(OnRow, key="sisu.edit_row"):
    """What is None stays as it is."""

    rewrite: Rewrite | None = None
    more_tokens: int = 0
    hidden: bool | None = None
    side: Side | None = None

    def change(self, battle: Battle, work: Work, roster: Roster) -> Played:
        old = battle.fighter(self.combatant)
        sheet, warnings = self.rewrite.of(old.sheet) if self.rewrite else (old.sheet, [])
        work.warn(*warnings)
        state = old.holding(old.state.tokens + self.more_tokens).state
        if not old.player:
            hidden = state.hidden if self.hidden is None else self.hidden
            state = replace(state, hidden=hidden, side=self.side or state.side)
        new = replace(old, sheet=sheet, state=state)
        if new == old:
            return battle, []
        if old.state.hidden and not state.hidden:
            return battle.having(new), [event("fight.revealed", who=new.who)]
        return battle.having(new), [event("fight.edited", who=new.who, secret=not new.player)]


@dataclass(frozen=True)
class MarkRow(OnRow, key="sisu.mark_row"):
    """Boxes by hand, in the first tillstånd."""

    boxes: int

    def change(self, battle: Battle, work: Work, roster: Roster) -> Played:
        fighter = battle.fighter(self.combatant)
        grid = fighter.sheet.conditions[0]
        sheet, events = upkeep.mark(fighter.sheet, fighter.who, grid, self.boxes)
        return battle.having(replace(fighter, sheet=sheet)), events


@dataclass(frozen=True)
class RollFor(OnRow, key="sisu.roll_for"):
    """A foe does something other than attack or defend."""

    stake: Stake
    difficulty: int = 1
    reflex: bool = False

    corrected_at = "sisu_correct_roll_for"

    def change(self, battle: Battle, work: Work, roster: Roster) -> Played:
        if roster.fight.is_prepared:
            raise Refusal("stale")
        fighter = battle.fighter(self.combatant)
        party = fighter.staking(self.stake, battle.switches)
        sheet, events = rolls.check(party, self.difficulty, work.dice)
        sheet = replace(sheet, last_roll=rolls.to_remember(self.stake))
        return battle.having(fighter.after(sheet, party.effort.price(reflex=self.reflex))), events
