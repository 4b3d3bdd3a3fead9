"""A fight as one seat may see it. What players may not know never enters their context."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from campaigns.dice.odds import sees_odds
from campaigns.models import Seat
from combat.lineup import ahead_of_you
from combat.outcome import outcome
from combat.roster import Roster
from combat.sisu import figure
from combat.sisu.forms.defence import DefenceForm
from combat.sisu.results import SHOWN, results
from combat.sisu.stage import battle_of
from rulebook.sisu import declaring, timing
from rulebook.sisu.attacks import shot_at
from rulebook.sisu.battle import Attack, Battle, Fighter
from rulebook.sisu.character import Strike
from rulebook.sisu.odds import forecast
from rulebook.text import swedish_order
from sheets.registry import State
from sheets.sisu.display import Preview
from sheets.sisu.drawing import miniature
from sheets.sisu.states import state_of


class Target(NamedTuple):
    id: str
    name: str


@dataclass(frozen=True)
class Row:
    id: str
    name: str
    side: str
    tokens: int
    lane: SafeString
    state: State
    out: bool
    hidden: bool
    # The rest is only for whoever plays it.
    limit: int = 0
    grids: SafeString = SafeString("")
    sheet_url: str = ""
    # Each tillstånd that has boxes filled, with the die that it is at.
    strains: tuple[str, ...] = ()
    # Whom it attacked last, while that one stands. The GM repeats the attack with one tap.
    again: Target | None = None
    # Whose attack waits for a defence.
    acting: bool = False


@dataclass(frozen=True)
class Declared:
    number: int
    attacker: str
    target: str
    # Only for the GM and the attacker's own player.
    strike: Strike | None
    unaware: bool = False
    tied: bool = False


@dataclass(frozen=True)
class Hand:
    """A player's own combatant, with the attack that one tap would declare."""

    fighter: Fighter
    strike: Strike
    preview: Preview
    # Each with the chance to hit it, if it does not defend itself.
    targets: list[tuple[Fighter, Fraction]]
    target: str


def phase_of(battle: Battle) -> str:
    return "Öppning" if battle.fight.opening else "Strid"


def on_the_track(battle: Battle, *, gm: bool) -> list[Fighter]:
    """The visible fighters, fewest tidsmarker first, and last those who cannot act."""
    seen = (fighter for fighter in battle.fighters.values() if gm or not fighter.state.hidden)
    return sorted(seen, key=lambda fighter: (not fighter.sheet.can_act, fighter.state.tokens))


def in_sight(battle: Battle, attack: Attack) -> bool:
    return not any(battle.fighter(key).state.hidden for key in (attack.attacker, attack.target))


def targets_for(battle: Battle, attacker: Fighter, *, gm: bool) -> list[Fighter]:
    """Whom the attacker can pick, with standing opponents first."""
    others = (fighter for fighter in battle.fighters.values() if fighter.id != attacker.id)
    seen = (other for other in others if gm or not other.state.hidden)
    return sorted(
        seen, key=lambda fighter: (not fighter.opposes(attacker), not fighter.sheet.can_act)
    )


def usual_target(attacker: Fighter, targets: list[Fighter]) -> str:
    standing = [candidate for candidate in targets if candidate.sheet.can_act]
    last = (fighter.id for fighter in standing if fighter.id == attacker.state.target)
    return next(last, next((fighter.id for fighter in standing if fighter.opposes(attacker)), ""))


def attacker_in_sight(battle: Battle, *, gm: bool) -> str:
    """Whose attack waits for a defence, if the viewer may know."""
    asked = battle.asked
    return asked.attacker if asked and (gm or in_sight(battle, asked)) else ""


def _waiting(battle: Battle, mine: list[Fighter], fighters: list[Fighter]) -> dict[str, Any]:
    """What a player waits for: their own attack, or those who will be free before them."""
    ids = {fighter.id for fighter in mine}
    if any(attack.attacker in ids for attack in battle.fight.rolling):
        return {"committed": True, "soon": _("Your attack is under way")}
    if any(attack.attacker in ids for attack in battle.fight.declared):
        return {"committed": True, "soon": _("It is rolled when the GM says go")}
    holding = min((fighter.state.tokens for fighter in mine), default=0)
    if not holding:
        return {"soon": _("Declare when you are ready") if mine else ""}
    ahead = sum(other.state.tokens < holding for other in fighters)
    return {"holding": holding, "soon": ahead_of_you(ahead)}


def _outcome(battle: Battle, seen: list[Fighter]) -> str:
    ids = {fighter.id for fighter in seen}
    waiting = (*battle.fight.declared, *battle.fight.rolling)
    if any({attack.attacker, attack.target} <= ids for attack in waiting):
        return ""
    return outcome((fighter.state.side, fighter.sheet.can_act) for fighter in seen)


def _row(seat: Seat, roster: Roster, battle: Battle, fighter: Fighter, acting: str) -> Row:
    sheet, state = fighter.sheet, fighter.state
    own: dict[str, Any] = {"acting": fighter.id == acting}
    if roster.controls(seat, fighter.id):
        character = roster.combatants[fighter.id].character
        own |= {
            "limit": sheet.limit,
            "grids": SafeString("".join(miniature(grid) for grid in sheet.conditions)),
            "strains": tuple(
                f"{grid.name} T{grid.die}" for grid in sheet.conditions if grid.filled
            ),
            "sheet_url": character.get_absolute_url() if character else "",
        }
    last = battle.fighters.get(state.target or "")
    if seat.is_gm and last and last.sheet.can_act:
        own["again"] = Target(last.id, last.sheet.name)
    condition = state_of(sheet)
    lane, out = figure.discs(state.tokens), not sheet.can_act
    return Row(
        fighter.id, sheet.name, state.side, state.tokens, lane, condition, out, state.hidden, **own
    )


def _declared(
    seat: Seat, roster: Roster, battle: Battle, attacks: tuple[Attack, ...]
) -> list[Declared]:
    shown = [
        Declared(
            attack.number,
            battle.fighter(attack.attacker).sheet.name,
            battle.fighter(attack.target).sheet.name,
            attack.strike if roster.controls(seat, attack.attacker) else None,
            seat.is_gm and attack.unaware,
            seat.is_gm and declaring.can_go_earlier(battle, attack),
        )
        for attack in attacks
        if seat.is_gm or in_sight(battle, attack)
    ]
    # The real order would tell the players who has staked most.
    return (
        shown if seat.is_gm else sorted(shown, key=lambda fighter: swedish_order(fighter.attacker))
    )


def _question(seat: Seat, roster: Roster, battle: Battle) -> dict[str, Any] | None:
    """The attack that waits for its target's answer, with a form for whoever may give it."""
    attack = battle.asked
    if attack is None or not (seat.is_gm or in_sight(battle, attack)):
        return None
    target = battle.fighter(attack.target)
    mine = roster.controls(seat, target.id)
    return {
        "number": attack.number,
        "attacker": battle.fighter(attack.attacker).sheet.name,
        "target": target.sheet.name,
        "player": target.player,
        "weapon": attack.strike.weapon or _("unarmed"),
        "stake": attack.strike.stake.dice,
        "form": DefenceForm(None, seat, target) if mine else None,
    }


def _hand(seat: Seat, battle: Battle, fighter: Fighter) -> Hand:
    strike = declaring.usual_attack(fighter, battle.switches)
    effort = fighter.staking(strike.stake, battle.switches).effort
    targets = targets_for(battle, fighter, gm=False)
    target = usual_target(fighter, targets)
    likely = [
        candidate
        for candidate in targets
        if candidate.id == target or (candidate.opposes(fighter) and not candidate.sheet.out)
    ]
    odds, switches = forecast(effort), battle.switches
    chances = [
        (candidate, odds.reaches(shot_at(fighter, candidate, strike), 1, switches))
        for candidate in likely
    ]
    return Hand(
        fighter, strike, Preview(effort, sees_odds(seat), 1, effort.price()), chances, target
    )


def fight_context(seat: Seat, roster: Roster) -> dict[str, Any]:
    battle, gm = battle_of(roster), seat.is_gm
    fighters = on_the_track(battle, gm=gm)
    able = [fighter for fighter in fighters if fighter.sheet.can_act]
    mine = [
        fighter
        for fighter in battle.fighters.values()
        if not gm and roster.controls(seat, fighter.id) and fighter.sheet.can_act
    ]
    acting = attacker_in_sight(battle, gm=gm)
    cards, over = results(battle, gm=gm), _outcome(battle, fighters)
    return _waiting(battle, mine, able) | {
        # There are no turns, so the GM's selection rests on the foe who is free first.
        "up": next((fighter.id for fighter in able if not fighter.player), ""),
        "phase": phase_of(battle),
        "opening": battle.fight.opening,
        "time": battle.fight.time,
        "until_free": timing.until_next_is_free(battle) if gm else 0,
        "any_tokens": any(fighter.state.tokens for fighter in fighters),
        "has_foes": any(not fighter.player for fighter in fighters),
        "outcome": over,
        "rows": [_row(seat, roster, battle, fighter, acting) for fighter in fighters],
        "declared": _declared(seat, roster, battle, battle.fight.declared),
        "queued": _declared(seat, roster, battle, battle.fight.rolling[1:]),
        "question": _question(seat, roster, battle),
        "hands": [] if over else [_hand(seat, battle, fighter) for fighter in mine],
        "results": cards[:SHOWN],
        "more_results": cards[SHOWN:] if gm else [],
    }
