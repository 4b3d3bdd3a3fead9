"""Who is in a fight, and changes to one combatant at any time."""

from dataclasses import dataclass

from campaigns.actions import Work
from combat import row_actions
from combat.roster import Roster
from combat.stage import OnStage
from rulebook.d6 import second_chances, turns
from rulebook.d6.battle import Battle, Combatant, Defence, Left, Outcome, Ready
from rulebook.d6.second_chances import Own
from rulebook.events import Refusal, event
from sheets.d6.deeds import Deed


@dataclass(frozen=True)
class AddFoes(OnStage[Battle], key="d6.add_foes"):
    foe: Combatant
    count: int = 1

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        return row_actions.add_foes(work, roster, battle, self.foe, self.count)


@dataclass(frozen=True)
class StoredRemove(row_actions.Remove, key="d6.remove"):
    """The shared Remove, under the key that older journal entries have."""


@dataclass(frozen=True)
class SetStance(OnStage[Battle], key="d6.stance"):
    """D6-5: the standing defence, or the number of actions on this turn."""

    combatant: str
    defence: Defence | None = None
    actions: int | None = None

    def actor(self, battle: Battle) -> str:
        return self.combatant

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        fighter = battle.fighter(self.combatant)
        state, who, secret = fighter.state, fighter.who, not fighter.player
        if self.defence and self.defence is not state.defence:
            if state.defence is Defence.FULL and turns.bound_to_defend(battle, fighter):
                work.warn(event("d6.stance.bound", who=who))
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
class ReadyPoints(OnStage[Battle], key="d6.ready_points"):
    """D6-3: an attack resolves as one action, so its target chooses its points beforehand."""

    combatant: str
    defence_points: int = 0
    toughness_points: int = 0
    initiative_points: int = 0
    fate_on: Ready | None = None

    def actor(self, battle: Battle) -> str:
        return self.combatant

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        old = battle.fighter(self.combatant)
        defence, toughness = self.defence_points, self.toughness_points
        initiative, fate, sheet = self.initiative_points, self.fate_on, old.sheet
        if defence + toughness + initiative > sheet.character_points or (
            fate and not sheet.fate_points
        ):
            raise Refusal("d6.points.none_left", who=old.who)
        new = old.with_state(
            defence_points=defence,
            toughness_points=toughness,
            initiative_points=initiative,
            fate_on=fate,
        )
        if new == old:
            return battle, []
        kind = "d6.points.ready" if defence or toughness else "d6.points.kept"
        kind = "d6.points.readied" if initiative or fate else kind
        said = event(kind, who=old.who, defence=defence, toughness=toughness, secret=not old.player)
        return battle.having(new), [said]


@dataclass(frozen=True)
class AddPoint(OnStage[Battle], key="d6.fight_point"):
    """D6-3: one more die on a roll whose total was `seen`."""

    combatant: str
    own: Own
    seen: int

    def actor(self, battle: Battle) -> str:
        return self.combatant

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        fighter = battle.fighter(self.combatant)
        return second_chances.add_point(battle, fighter, self.own, self.seen, work.dice)


@dataclass(frozen=True)
class Leave(OnStage[Battle], key="d6.leave"):
    combatant: str
    how: Left | None

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        return turns.leave(battle, battle.fighter(self.combatant), self.how)


@dataclass(frozen=True)
class OnFighter(OnStage[Battle], key="d6.fighter_body"):
    combatant: str
    deed: Deed

    corrected_at = "d6_correct_row"

    def actor(self, battle: Battle) -> str:
        return self.combatant

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        fighter = battle.fighter(self.combatant)
        sheet, events = self.deed.do(fighter.sheet, fighter.who, work)
        return battle.having(fighter.with_sheet(sheet)), events


@dataclass(frozen=True)
class EditRow(row_actions.EditRow, key="d6.edit_row"):
    """The shared action, under the key that journals have for it."""
