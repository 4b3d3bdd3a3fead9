"""Changes to one combatant's row, at any time."""

from dataclasses import dataclass, replace
from enum import StrEnum

from campaigns.actions import Work
from combat.pw.stage import InBattle
from combat.roster import Roster
from rulebook.events import Refusal, event
from rulebook.pw import harm, initiative
from rulebook.pw.battle import Battle, Combatant, Fighter, Outcome
from rulebook.pw.character import Character, Condition, Due, Fate
from rulebook.schema import Json, dump, load
from sheets.pw.actions import FateStep, handle_effect, take_step


@dataclass(frozen=True)
class OnRow(InBattle):
    combatant: str


class Mark(StrEnum):
    CREATIVE = "creative"
    PREDICTABLE = "predictable"
    DEFENCE_ET = "defence_et"


@dataclass(frozen=True)
class SetMark(OnRow, key="pw.mark"):
    """PW-9: an extra die that waits for the next roll. A player sets only their own ET."""

    mark: Mark
    on: bool

    def actor(self, battle: Battle) -> str:
        return self.combatant if self.mark is Mark.DEFENCE_ET else ""

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        fighter = battle.fighter(self.combatant)
        if getattr(fighter.state, self.mark) == self.on:
            return battle, []
        if self.mark is Mark.DEFENCE_ET and self.on and not fighter.sheet.et_uses:
            raise Refusal("pw.et.no_uses", who=fighter.who)
        state = load(Combatant, dump(fighter.state) | {self.mark.value: self.on})
        said = event(f"pw.mark.{self.mark if self.on else 'off'}", who=fighter.who)
        return battle.having(replace(fighter, state=state)), [said]


@dataclass(frozen=True)
class MarkFoeKp(OnRow, key="pw.foe_kp"):
    boxes: int

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        foe = battle.fighter(self.combatant)
        sheet, events = harm.mark_kp(foe.sheet, foe.who, self.boxes, battle.switches)
        # The GM's hand is the last word on a foe: 0 KP is out, and any more is back on its feet.
        revived = sheet.kp.left and not foe.sheet.kp.left
        if not foe.player and (revived or sheet.condition.due is Due.DEATH):
            fate = Fate.AWAKE if revived else sheet.condition.fate
            sheet = replace(sheet, condition=Condition(fate))
        return battle.having(replace(foe, sheet=sheet)), events


@dataclass(frozen=True)
class FoeFate(OnRow, key="pw.foe_fate"):
    step: FateStep
    modifier: int = 0

    corrected_at = "pw_correct_row_fate"

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        foe = battle.fighter(self.combatant)
        sheet, events = take_step(
            foe.sheet, foe.who, self.step, work, player=foe.player, modifier=self.modifier
        )
        return battle.having(replace(foe, sheet=sheet)), events


@dataclass(frozen=True)
class EditRow(OnRow, key="pw.edit_row"):
    """Writes some top-level keys of the combatant and of its sheet."""

    state: Json
    sheet: Json
    kp_max: int | None = None

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        old = battle.fighter(self.combatant)
        sheet = load(Character, dump(old.sheet) | self.sheet)
        sheet = harm.with_max_kp(sheet, self.kp_max) if self.kp_max else sheet
        new = Fighter(old.id, sheet, load(Combatant, dump(old.state) | self.state))
        if new == old:
            return battle, []
        battle = battle.having(new)
        if new.state.initiative is not None and new.state.initiative != old.state.initiative:
            battle = initiative.set_initiative(battle, new, new.state.initiative)
        if old.state.hidden and not new.state.hidden:
            return battle, [event("fight.revealed", who=new.who)]
        return battle, [event("fight.edited", who=new.who, secret=not new.player)]


@dataclass(frozen=True)
class FoeEffect(OnRow, key="pw.foe_effect"):
    name: str

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        foe = battle.fighter(self.combatant)
        sheet, events = handle_effect(foe.sheet, foe.who, self.name, work, player=foe.player)
        return battle.having(foe.holding(sheet)), events
