"""Who is in the fight, and the GM's changes to one combatant."""

from dataclasses import dataclass, replace

from campaigns.actions import Work
from combat import row_actions
from combat.roster import Roster
from combat.stage import OnStage
from rulebook.events import Refusal, event
from rulebook.fighters import Side
from rulebook.sisu import rolls, upkeep
from rulebook.sisu.battle import Battle, Combatant, Played
from rulebook.sisu.character import Character, Stake
from rulebook.sisu.renames import Renames
from sheets.sisu.edits import Rewrite


@dataclass(frozen=True)
class AddFoes(OnStage[Battle], key="sisu.add_foes"):
    sheet: Character
    count: int = 1
    hidden: bool = False
    side: Side = Side.FOE

    def change(self, battle: Battle, work: Work, roster: Roster) -> Played:
        foe = Combatant(self.side, self.sheet, self.hidden)
        return row_actions.add_foes(work, roster, battle, foe, self.count)


@dataclass(frozen=True)
class StoredRemove(row_actions.Remove, key="sisu.remove"):
    """The shared Remove, under the key that older journal entries have."""


@dataclass(frozen=True)
class MoveUp(OnStage[Battle], key="sisu.move_up"):
    """Moves a combatant one step earlier on the level-0 line (SI-15)."""

    combatant: str

    def change(self, battle: Battle, work: Work, roster: Roster) -> Played:
        fighter, order = battle.fighter(self.combatant), list(battle.fight.order)
        place = order.index(fighter.id)
        if not place:
            return battle, []
        order.insert(place - 1, order.pop(place))
        said = event("fight.edited", who=fighter.who, secret=True)
        return battle.at(replace(battle.fight, order=tuple(order))), [said]


@dataclass(frozen=True)
class EditRow(OnStage[Battle], key="sisu.edit_row"):
    """The GM's edit of one combatant. A field that is None is not changed."""

    combatant: str
    rewrite: Rewrite | None = None
    more_tokens: int = 0
    hidden: bool | None = None
    side: Side | None = None

    def change(self, battle: Battle, work: Work, roster: Roster) -> Played:
        old = battle.fighter(self.combatant)
        sheet, warnings = self.rewrite.of(old.sheet) if self.rewrite else (old.sheet, [])
        work.warn(*warnings)
        battle = battle.at(Renames.between(old.sheet, sheet).in_fight(battle.fight, old.id))
        state = old.holding(old.state.tokens + self.more_tokens).state
        if not old.player:
            hidden = state.hidden if self.hidden is None else self.hidden
            state = replace(state, hidden=hidden, side=self.side or state.side)
        return row_actions.edited(work, battle, old, replace(old, sheet=sheet, state=state))


@dataclass(frozen=True)
class MarkRow(OnStage[Battle], key="sisu.mark_row"):
    """Fills or frees boxes in the combatant's first tillstånd."""

    combatant: str
    boxes: int

    def change(self, battle: Battle, work: Work, roster: Roster) -> Played:
        fighter = battle.fighter(self.combatant)
        grid = fighter.sheet.conditions[0]
        sheet, events = upkeep.mark(fighter.sheet, fighter.who, grid, self.boxes)
        return battle.having(replace(fighter, sheet=sheet)), events


@dataclass(frozen=True)
class RollFor(OnStage[Battle], key="sisu.roll_for"):
    """A foe does something other than attack or defend."""

    combatant: str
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
