"""A fight as one seat may see it. Nothing hidden from that seat gets into these objects."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from campaigns.models import Seat
from campaigns.paths import path_to
from combat.lineup import how_soon
from combat.outcome import outcome
from combat.pw.stage import battle_of
from combat.pw.turn_display import turn_context
from combat.roster import Roster
from rulebook.events import Term, terms
from rulebook.pw import aiming, melee
from rulebook.pw.battle import Battle, Fighter
from rulebook.pw.character import Fate
from sheets.models import Character
from sheets.pw.display import SheetView
from sheets.pw.states import state_of
from sheets.pw.wording import ammunition_of
from sheets.registry import State


@dataclass(frozen=True)
class Row:
    id: str
    name: str
    side: str
    initiative: int | None
    state: State
    acting: bool
    out: bool
    target: str
    creative: bool
    predictable: bool
    # PW-30: what makes it harder or easier to shoot.
    exposure: tuple[Term, ...]
    blinded: bool
    effects: list[str]
    # The rest is for those who control the combatant.
    view: SheetView | None = None
    character: Character | None = None
    fight: UUID | None = None
    hidden: bool = False
    defence_et: bool = False
    penalty: int = 0
    ammunition: str = ""
    # Everybody sees that it has lost KP, even before that gives it a wound.
    grazed: bool = False

    @property
    def awaits_the_gm(self) -> bool:
        """PW-14: whether a failed death roll waits for the GM's decision."""
        fate = self.view and self.view.sheet.condition.fate
        return fate in (Fate.FAILED, Fate.SPARED, Fate.DOOMED)

    @property
    def urgent(self) -> bool:
        """Whether a roll or a decision about its life is due. The turn panel asks for it."""
        condition = self.view and self.view.sheet.condition
        return (
            bool(condition and (condition.due or condition.fate is Fate.PLEADING))
            or self.awaits_the_gm
        )

    @property
    def kp_url(self) -> str:
        return self._url("pw_mark_kp", "pw_row_kp")

    @property
    def effect_url(self) -> str:
        return self._url("pw_effect", "pw_row_effect")

    @property
    def fate_url(self) -> str:
        return self._url("pw_fate", "pw_row_fate")

    def _url(self, on_the_sheet: str, on_the_row: str) -> str:
        """A player's character is changed on its sheet, and a foe on its row."""
        if self.character:
            return path_to(on_the_sheet, self.character.id)
        return path_to(on_the_row, str(self.fight), self.id)


def fight_context(seat: Seat, roster: Roster) -> dict[str, Any]:
    battle = battle_of(roster)
    seen = battle.fight.turns if seat.is_gm else battle.fight.shown
    visible = {
        fighter.id: fighter for fighter in battle.in_order if seat.is_gm or not fighter.state.hidden
    }
    rows = [
        _row(seat, roster, battle, fighter, visible, seen.acting) for fighter in visible.values()
    ]
    lasts = not battle.switches.initiative_every_round
    context = {
        "round": seen.round,
        "rows": rows,
        "urgent": [row for row in rows if row.urgent],
        "soon": how_soon(battle, roster.played_by(seat), order_lasts=lasts),
        "acting": next((row for row in rows if row.acting), None),
        "cramped": battle.fight.cramped,
        "darkness": battle.fight.darkness,
        "fog": battle.fight.fog,
        "stray": battle.fight.strays[0].weapon.name if battle.fight.strays and seat.is_gm else "",
        "has_foes": any(row.side == "foe" for row in rows),
        "outcome": outcome(
            (fighter.state.side, fighter.sheet.stands) for fighter in visible.values()
        ),
    }
    if battle.acting and roster.controls(seat, battle.acting.id):
        context |= turn_context(seat, battle, battle.acting)
    return context


def _row(
    seat: Seat,
    roster: Roster,
    battle: Battle,
    fighter: Fighter,
    visible: dict[str, Fighter],
    acting: str | None,
) -> Row:
    sheet, state = fighter.sheet, fighter.state
    controlled = roster.controls(seat, fighter.id)
    target = visible.get(state.target or "")
    private: dict[str, Any] = {}
    if controlled:
        private = {
            "view": SheetView(sheet, battle.switches),
            "character": roster.combatants[fighter.id].character,
            "fight": roster.fight.id,
            "hidden": state.hidden,
            "defence_et": state.defence_et,
            "penalty": melee.outnumbered_penalty(melee.opponents(battle, fighter))
            if seat.is_gm and sheet.stands
            else 0,
            "ammunition": ammunition_of(sheet.weapon(sheet.in_hand)),
        }
    return Row(
        fighter.id,
        sheet.name,
        state.side.value,
        state.initiative,
        state_of(sheet, figures=controlled or fighter.player, house=battle.switches.figures),
        fighter.id == acting,
        not sheet.stands,
        target.sheet.name if target and sheet.can_act and target.sheet.stands else "",
        state.creative,
        state.predictable,
        terms(*aiming.exposure_terms(fighter)),
        state.blinded,
        [effect.name for effect in sheet.effects],
        grazed=sheet.kp.lost > 0,
        **private,
    )
