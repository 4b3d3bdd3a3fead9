"""Who is in a fight, and changes to one combatant at any time."""

from dataclasses import dataclass, replace

from campaigns.actions import Work
from combat.d6.stage import InBattle, bring_in
from combat.roster import Roster
from rulebook.d6 import initiative
from rulebook.d6.battle import Battle, Combatant, Defence, Fighter, Outcome
from rulebook.d6.character import Character
from rulebook.events import Refusal, event
from rulebook.fighters import names_in_use
from rulebook.foes import numbered_names
from rulebook.schema import Json, dump, load
from sheets.d6.deeds import Deed


@dataclass(frozen=True)
class AddFoes(InBattle, key="d6.add_foes"):
    foe: Combatant
    count: int = 1

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        sheet = self.foe.sheet or Character()
        taken = names_in_use(battle.in_order, for_hidden=self.foe.hidden)
        rows = [
            roster.add(work, replace(self.foe, group=sheet.name, sheet=replace(sheet, name=name)))
            for name in numbered_names(sheet.name, self.count, taken)
        ]
        return bring_in(work, battle, rows)


@dataclass(frozen=True)
class OnRow(InBattle):
    combatant: str


@dataclass(frozen=True)
class Remove(OnRow, key="d6.remove"):
    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        fighter = battle.fighter(self.combatant)
        return initiative.leave(battle, fighter), [event("fight.left", who=fighter.who)]


@dataclass(frozen=True)
class SetStance(OnRow, key="d6.stance"):
    """D6-5: the standing defence, or the number of actions on this turn."""

    defence: Defence | None = None
    actions: int | None = None

    def actor(self, battle: Battle) -> str:
        return self.combatant

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        fighter = battle.fighter(self.combatant)
        state, who, secret = fighter.state, fighter.who, not fighter.player
        if self.defence and self.defence is not state.defence:
            # It would be a defence that the actions already rolled have not paid for.
            if state.used and self.defence is not Defence.NONE and battle.acting:
                work.warn(event("d6.stance.late", who=who), anybody=self.defence is Defence.ROLLED)
            said = event(f"d6.stance.{self.defence}", who=who, secret=secret)
            return battle.having(fighter.with_state(defence=self.defence)), [said]
        if self.actions and self.actions != state.actions:
            if state.used or battle.acting != fighter:
                raise Refusal("stale")
            said = event("d6.stance.actions", who=who, actions=self.actions, secret=secret)
            return battle.having(fighter.with_state(actions=self.actions)), [said]
        return battle, []


@dataclass(frozen=True)
class ReadyPoints(OnRow, key="d6.ready_points"):
    """D6-3: an attack resolves as one action, so its target chooses its points beforehand."""

    defence_points: int = 0
    toughness_points: int = 0

    def actor(self, battle: Battle) -> str:
        return self.combatant

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        old = battle.fighter(self.combatant)
        defence, toughness = self.defence_points, self.toughness_points
        if defence + toughness > old.sheet.character_points:
            raise Refusal("d6.points.none_left", who=old.who)
        new = old.with_state(defence_points=defence, toughness_points=toughness)
        if new == old:
            return battle, []
        kind = "d6.points.ready" if defence or toughness else "d6.points.kept"
        said = event(kind, who=old.who, defence=defence, toughness=toughness, secret=not old.player)
        return battle.having(new), [said]


@dataclass(frozen=True)
class OnFighter(OnRow, key="d6.fighter_body"):
    deed: Deed

    corrected_at = "d6_correct_row"

    def actor(self, battle: Battle) -> str:
        return self.combatant

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        fighter = battle.fighter(self.combatant)
        sheet, events = self.deed.do(fighter.sheet, fighter.who, work)
        return battle.having(fighter.with_sheet(sheet)), events


@dataclass(frozen=True)
class EditRow(OnRow, key="d6.edit_row"):
    """Writes some top-level keys of the combatant and of its sheet."""

    state: Json
    sheet: Json

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        old = battle.fighter(self.combatant)
        sheet = load(Character, dump(old.sheet) | self.sheet)
        new = Fighter(old.id, sheet, load(Combatant, dump(old.state) | self.state))
        if new == old:
            return battle, []
        moved = new.state.initiative != old.state.initiative
        battle = initiative.placed(battle, new) if moved else battle.having(new)
        if old.state.hidden and not new.state.hidden:
            return battle, [event("fight.revealed", who=new.who)]
        return battle, [event("fight.edited", who=new.who, secret=not new.player)]
