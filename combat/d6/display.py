"""A fight as one seat may see it. Nothing hidden from that seat gets into these objects."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.dice.odds import percent, sees_odds
from campaigns.models import Seat
from combat.d6.chances import chance_buttons
from combat.d6.forms.attack import targets_for
from combat.d6.preview import preview
from combat.d6.stage import battle_of
from combat.lineup import how_soon
from combat.outcome import outcome
from combat.roster import Roster
from rulebook.d6 import aid, attacks, initiative, odds, pools, runs, spells, steps, turns
from rulebook.d6.aid import Aim, Word
from rulebook.d6.battle import Battle, Defence, Fighter, Left
from rulebook.d6.body import Level, Part
from rulebook.d6.character import Character, Kind
from rulebook.d6.steps import Do, Step
from rulebook.fighters import Side
from sheets.d6 import figure, parts, states
from sheets.d6.forms.body import AIMS
from sheets.drawn import drawn
from sheets.registry import State


@dataclass(frozen=True)
class Row:
    id: str
    name: str
    side: str
    initiative: str
    drawing: SafeString
    states: tuple[State, ...]
    notes: tuple[State, ...]
    acting: bool
    out: bool
    # The rest is for those who control the combatant.
    controlled: bool = False
    hidden: bool = False
    # None for somebody who is out of the fight.
    defence: Defence | None = None
    doomed: bool = False
    has_points: bool = False
    # The Sargad limbs that the GM can say bleed, as keys and names.
    mangled: tuple[tuple[str, str], ...] = ()

    @property
    def news(self) -> list[State]:
        """A state is left out when a note says the same, and more."""
        told = [note.word for note in self.notes]
        unsaid = (one for one in self.states if not any(text.startswith(one.word) for text in told))
        return [*unsaid, *self.notes]


def fight_context(seat: Seat, roster: Roster) -> dict[str, Any]:
    battle = battle_of(roster)
    seen = battle.fight.turns if seat.is_gm else battle.fight.shown
    rows = [
        _row(fighter, seen.acting, controlled=roster.controls(seat, fighter.id))
        for fighter in battle.in_order
        if seat.is_gm or not fighter.state.hidden
    ]
    step, acting = steps.next_step(battle), battle.acting
    context = {
        "round": seen.round,
        "rows": rows,
        "soon": how_soon(battle, roster.played_by(seat), order_lasts=False),
        "acting": next((row for row in rows if row.acting), None),
        "doomed": [row for row in rows if row.doomed],
        # A GM with players finds these under Edit, in the selected combatant's menu.
        "chances": [
            button
            for fighter in battle.in_order
            if (seat.campaign.solo or not seat.is_gm) and roster.controls(seat, fighter.id)
            for button in chance_buttons(battle, fighter, roster.fight.id)
        ],
    }
    if seat.is_gm:
        context["step"], context["about"] = step.do.value, step.about
        context["won"] = any(
            one.fighting and one.state.side is not Side.FOE for one in battle.in_order
        )
    elif battle.round:
        in_sight = (fighter for fighter in battle.in_order if not fighter.state.hidden)
        context["outcome"] = outcome((fighter.state.side, fighter.fighting) for fighter in in_sight)
    if acting and roster.controls(seat, acting.id):
        own = step if seat.is_gm else steps.turn_step(battle, acting)
        context |= {"step": own.do.value} | _turn(seat, battle, acting, own)
    elif battle.round and not acting:
        context["round_over"] = True
        context["due"] = _due(seat, roster, battle, step)
    return context


def _row(fighter: Fighter, acting: str | None, *, controlled: bool) -> Row:
    sheet, state = fighter.sheet, fighter.state
    private: dict[str, Any] = {}
    if controlled:
        private = {"controlled": True, "hidden": state.hidden}
        private["defence"] = None if fighter.out else state.defence
        private["doomed"] = sheet.condition.doomed
        private["has_points"] = bool(sheet.character_points or sheet.fate_points)
        private["mangled"] = tuple(
            (limb.value, str(parts.NAMES[limb]))
            for limb, level in sorted(sheet.wounds.items())
            if level is Level.DYING and Word.BLEED in aid.words(sheet, limb)
        )
    return Row(
        fighter.id,
        sheet.name,
        state.side.value,
        "" if state.initiative is None else str(state.initiative),
        figure.drawing(figure.levels_of(sheet), f"row-{fighter.id}")
        if sheet.wounds
        else SafeString(""),
        (*_left(state.left), *(hurt for hurt in states.states(sheet) if hurt.tone != "good")),
        _notes(fighter) if controlled or fighter.player else (),
        fighter.id == acting,
        fighter.out,
        **private,
    )


def _left(how: Left | None) -> tuple[State, ...]:
    if how is None:
        return ()
    return (State(_("Has given up") if how is Left.GAVE_UP else _("Has fled"), "good"),)


def _notes(fighter: Fighter) -> tuple[State, ...]:
    if fighter.state.left:
        return ()
    notes = states.notes(fighter.sheet)
    if fighter.state.defence is not Defence.NONE and fighter.sheet.awake and not fighter.defence:
        notes.append(State(_("Cannot roll a defence: attacks must meet 10"), "warn"))
    state, held = fighter.state, fighter.sheet.character_points
    if points := min(state.defence_points, held):
        notes.append(State(_("+%(points)sT on the next defence roll") % {"points": points}, "good"))
    if points := min(state.toughness_points, held):
        notes.append(State(_("+%(points)sT on Tålighet when hit") % {"points": points}, "good"))
    if points := min(state.initiative_points, held):
        notes.append(State(_("+%(points)sT on the next initiative") % {"points": points}, "good"))
    if state.fate_on and fighter.sheet.fate_points:
        notes.append(State(_("A fate point is ready"), "good"))
    return tuple(notes)


def _due(seat: Seat, roster: Roster, battle: Battle, step: Step) -> list[dict[str, Any]]:
    """The rolls at the end of the round that this seat can make, one by one."""
    found: list[dict[str, Any]] = []
    for fighter in battle.in_order:
        if fighter.state.side is Side.FOE or not roster.controls(seat, fighter.id):
            continue
        for due in initiative.due(fighter):
            text = (
                _("%(who)s is bleeding: roll 3T")
                if due.part.is_limb
                else _("%(who)s is dying: roll 2T")
            )
            first = not found and (step.do is Do.COUNTDOWN or not seat.is_gm)
            words = {
                "text": text % {"who": fighter.sheet.name},
                "risk": states.countdown_text(fighter.sheet, due),
            }
            found.append({"id": fighter.id, "part": due.part.value, "next": first} | words)
    return found


def _turn(seat: Seat, battle: Battle, fighter: Fighter, step: Step) -> dict[str, Any]:
    sheet, state = fighter.sheet, fighter.state
    usual = turns.usual_target(battle, fighter)
    strike = attacks.usual_strike(fighter, usual.id if usual else "")
    targets: dict[bool, list[tuple[str, str]]] = {True: [], False: []}
    for candidate in targets_for(seat, battle, fighter):
        targets[fighter.opposes(candidate) and not candidate.out].append(
            (candidate.id, candidate.sheet.name)
        )
    onward = seat.is_gm and step.do is Do.ATTACK and runs.goes_on(battle)
    run = turns.group_run(battle)
    turn = {
        "name": sheet.name,
        "seen": f"{battle.round} {fighter.id} {state.used}",
        "actions": state.actions,
        "number": state.used + 1,
        "most": pools.MAX_ACTIONS,
        "defending": state.defence is Defence.FULL,
        "targets": targets[True],
        "others": targets[False],
        "target": strike.target,
        "weapons": [_weapon(sheet, at) for at in pools.weapon_places(sheet)],
        "casts": bool(sheet.spells),
        "rising": fighter.rising,
        "onward": onward and {"ends_round": runs.ends_the_round(battle)},
        "weapon": str(strike.weapon),
        "range": strike.range.value,
        "points": range(min(sheet.character_points, pools.MAX_POINTS_ON_A_ROLL) + 1),
        "fate": sheet.fate_points > 0,
        "wounded": sheet.level().step > 0,
        "aid": _aid(seat, battle, fighter, step),
        "group": {"name": state.group, "size": len(run)} if len(run) > 1 and usual else None,
        "spots": _spots(get_language()),
    }
    return {"turn": turn} | preview(seat, battle, fighter, strike)


def _weapon(sheet: Character, place: int) -> tuple[str, str, bool, str]:
    """A weapon choice: its index, name, whether it is ranged, and its kind of spell, if any."""
    weapon, spell = pools.weapon_at(sheet, place), spells.spell_at(sheet, place)
    magic = "" if spell is None else "harmful" if spell.damage else "harmless"
    return str(place), weapon.name, weapon.kind is not Kind.MELEE and magic != "harmless", magic


@lru_cache(maxsize=4)
def _spots(language: str) -> SafeString:
    """Radio buttons to lay over the target's figure. `language` is the cache's key."""
    return drawn("combat/d6/spots.html", {"parts": [(part, parts.NAMES[part]) for part in Part]})


def _aid(seat: Seat, battle: Battle, helper: Fighter, step: Step) -> list[dict[str, Any]]:
    """First aid for those on the helper's side. Healing waits until after the fight."""
    found: list[dict[str, Any]] = []
    if not aid.usual_effort(helper.sheet).limbs:
        return found
    for patient in battle.in_order:
        if helper.opposes(patient) or patient.state.hidden or not patient.sheet.wounds:
            continue
        for treatment in aid.treatments(patient.sheet):
            if treatment.aim is Aim.HEAL:
                continue
            pool = aid.aid_pool(helper.sheet, aid.usual_effort(helper.sheet, helper.actions))
            needed = aid.difficulty(patient.sheet, treatment, battle.switches)
            figures = [_("%(code)s against %(needed)s") % {"code": pool.code, "needed": needed}]
            if treatment.part.is_limb:
                figures.insert(0, str(parts.NAMES[treatment.part]))
            if sees_odds(seat):
                figures.append(percent(odds.success(pool, needed, battle.switches.wild)))
            found.append(
                {
                    "value": f"{patient.id} {treatment.aim} {treatment.part}",
                    "text": f"{AIMS[treatment.aim]}: {patient.sheet.name}",
                    "figures": " · ".join(figures),
                    "next": (highlighted := step == Step(Do.AID, patient, treatment)),
                    # Foes seldom nurse each other, so theirs is folded away.
                    "urgent": highlighted or helper.state.side is not Side.FOE,
                }
            )
    return found
