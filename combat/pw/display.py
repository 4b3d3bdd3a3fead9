"""A fight as one seat may see it. Nothing hidden from that seat gets into these objects."""

from dataclasses import dataclass
from typing import Any

from django.urls import reverse

from campaigns.models import Seat
from combat.pw.forms.attack import AttackForm, TurnNoteForm, targets_for
from combat.pw.stage import battle_of
from combat.roster import Roster
from rulebook.pw import melee, turns
from rulebook.pw.battle import Battle, Fighter
from rulebook.pw.strike import Strike, attack_pool
from sheets.models import Character
from sheets.pw.display import SheetView
from sheets.pw.states import state_of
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
    # The rest is for those who control the combatant.
    view: SheetView | None = None
    character: Character | None = None
    url: str = ""
    hidden: bool = False
    defence_et: bool = False
    penalty: int = 0

    @property
    def kp_url(self) -> str:
        return (
            reverse("pw_mark_kp", args=[self.character.id]) if self.character else f"{self.url}kp/"
        )

    @property
    def fate_url(self) -> str:
        return (
            reverse("pw_fate", args=[self.character.id]) if self.character else f"{self.url}fate/"
        )


def fight_context(seat: Seat, roster: Roster) -> dict[str, Any]:
    battle = battle_of(roster)
    seen = battle.fight.turns if seat.is_gm else battle.fight.shown
    visible = {each.id: each for each in battle.in_order if seat.is_gm or not each.state.hidden}
    rows = [_row(seat, roster, battle, each, visible, seen.acting) for each in visible.values()]
    context = {
        "round": seen.round,
        "rows": rows,
        "mine": [] if seat.is_gm else [row for row in rows if row.view],
        "acting": next((row for row in rows if row.acting), None),
        "cramped": battle.fight.cramped,
        "has_foes": any(row.side == "foe" for row in rows),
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
            "url": reverse("pw_row", args=[roster.fight.id, fighter.id]),
            "hidden": state.hidden,
            "defence_et": state.defence_et,
            "penalty": melee.outnumbered_penalty(melee.opponents(battle, fighter)) * seat.is_gm,
        }
    return Row(
        fighter.id,
        sheet.name,
        state.side.value,
        state.initiative,
        state_of(sheet, figures=controlled or fighter.player),
        fighter.id == acting,
        not sheet.can_act,
        target.sheet.name if target and sheet.can_act and target.sheet.can_act else "",
        state.creative,
        state.predictable,
        **private,
    )


def first_choice(seat: Seat, battle: Battle, attacker: Fighter) -> Strike:
    """The last target if it still stands, or else the only one there is."""
    targets = [each for each in targets_for(seat, battle, attacker) if attacker.opposes(each)]
    standing = [each.id for each in targets if each.sheet.can_act]
    remembered = attacker.state.target if attacker.state.target in standing else ""
    return turns.usual_strike(attacker, remembered or (standing[0] if len(standing) == 1 else ""))


def turn_context(seat: Seat, battle: Battle, attacker: Fighter) -> dict[str, Any]:
    strike = first_choice(seat, battle, attacker)
    run = turns.group_run(battle)
    return {
        "form": AttackForm(None, seat, battle, attacker, strike),
        "note_form": TurnNoteForm(auto_id="turn_%s"),
        "turn": {"round": battle.fight.turns.round, "acting": attacker.id},
        "group": {"name": attacker.state.group, "size": len(run)} if len(run) > 1 else None,
    } | preview(seat, battle, attacker, strike)


def preview(seat: Seat, battle: Battle, attacker: Fighter, strike: Strike) -> dict[str, Any]:
    """The rolls as they will be made. Only the GM sees the defence."""
    defender = battle.fighters.get(strike.target) if seat.is_gm else None
    return {
        "attack": attack_pool(battle, attacker, strike),
        "defence": defender and melee.defence_pool(battle, attacker, strike),
        "crowded": defender and melee.opponents(battle, defender, attacker) > melee.MOST_OPPONENTS,
    }
