"""Changes to one combatant's row, at any time."""

from dataclasses import dataclass, replace
from enum import StrEnum

from campaigns.actions import Work
from combat import row_actions
from combat.roster import Roster
from combat.stage import OnStage
from rulebook.events import Refusal, event
from rulebook.pw import harm
from rulebook.pw.battle import Battle, Combatant, Outcome
from rulebook.pw.character import Character, Condition, Due, Fate
from rulebook.schema import dump, load
from sheets.pw.actions import FateStep, handle_effect, take_step


class Mark(StrEnum):
    CREATIVE = "creative"
    PREDICTABLE = "predictable"
    DEFENCE_ET = "defence_et"


@dataclass(frozen=True)
class SetMark(OnStage[Battle], key="pw.mark"):
    """PW-9: an extra die that waits for the next roll. A player sets only their own ET."""

    combatant: str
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
class MarkFoeKp(OnStage[Battle], key="pw.foe_kp"):
    combatant: str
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
class FoeFate(OnStage[Battle], key="pw.foe_fate"):
    combatant: str
    step: FateStep
    modifier: int = 0
    et: bool = False

    corrected_at = "pw_correct_row_fate"

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        foe = battle.fighter(self.combatant)
        sheet, events = take_step(
            foe.sheet,
            foe.who,
            self.step,
            work,
            player=foe.player,
            modifier=self.modifier,
            et=self.et,
        )
        return battle.having(replace(foe, sheet=sheet)), events


@dataclass(frozen=True)
class EditRow(row_actions.EditRow, key="pw.edit_row"):
    kp_max: int | None = None

    def new_sheet(self, old: Character) -> Character:
        sheet: Character = super().new_sheet(old)
        return harm.with_max_kp(sheet, self.kp_max) if self.kp_max else sheet


@dataclass(frozen=True)
class FoeEffect(OnStage[Battle], key="pw.foe_effect"):
    combatant: str
    name: str

    def change(self, battle: Battle, work: Work, roster: Roster) -> Outcome:
        foe = battle.fighter(self.combatant)
        sheet, events = handle_effect(foe.sheet, foe.who, self.name, work, player=foe.player)
        return battle.having(foe.holding(sheet)), events
