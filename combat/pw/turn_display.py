"""What the acting combatant can do, and the rolls and odds of an attack before it is made."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from campaigns.dice.odds import percent, sees_odds
from campaigns.models import Seat
from combat.pw.forms.attack import AttackForm, targets_for
from combat.pw.forms.turns import TurnNoteForm
from combat.pw.turn_actions import Deed
from rulebook.pw import (
    aiming,
    ammunition,
    chances,
    flight,
    manoeuvres,
    melee,
    modifiers,
    readiness,
    turns,
)
from rulebook.pw.battle import Battle, Fighter, Position
from rulebook.pw.character import NO_WEAPON, Fate
from rulebook.pw.strike import Strike, attack_pool


def first_choice(seat: Seat, battle: Battle, attacker: Fighter) -> Strike:
    """The attack that the form starts from: at the last target, or else at the only one.

    The GM, who can undo, is offered the first of several, and so has odds to read at once.
    """
    targets = [
        candidate for candidate in targets_for(seat, battle, attacker) if candidate.sheet.stands
    ]
    standing = [
        candidate.id
        for candidate in targets
        if attacker.opposes(candidate) or candidate.sheet.inert
    ]
    remembered = attacker.state.target if attacker.state.target in standing else ""
    offered = standing[0] if standing and (seat.is_gm or len(standing) == 1) else ""
    return turns.usual_strike(attacker, remembered or offered)


def turn_context(seat: Seat, battle: Battle, attacker: Fighter) -> dict[str, Any]:
    strike = first_choice(seat, battle, attacker)
    run = turns.group_run(battle)
    return {
        "form": AttackForm(None, seat, battle, attacker, strike),
        "note_form": TurnNoteForm(auto_id="turn_%s"),
        "turn": {"round": battle.fight.turns.round, "acting": attacker.id},
        "group": {"name": attacker.state.group, "size": len(run)} if len(run) > 1 else None,
        "deeds": list(_deeds(seat, battle, attacker)),
    } | preview(seat, battle, attacker, strike)


def _about(deed: str, name: str) -> str:
    return f"{deed}: {name}"


def _deeds(seat: Seat, battle: Battle, fighter: Fighter) -> Iterator[tuple[str, str]]:
    """PW-25: the turn's other actions, each as its button's value and label."""
    sheet, position = fighter.sheet, fighter.state.position
    far = "" if sheet.creature else f" ({modifiers.move(sheet, battle.switches)} m)"
    yield Deed.MOVE, _("Move") + far
    for other, label in zip(Position, (_("Stand up"), _("Kneel"), _("Lie down")), strict=True):
        if other is not position:
            free = not manoeuvres.takes_the_turn(position, other)
            yield other, _("%(deed)s (free)") % {"deed": label} if free else label
    if any(seat.is_gm or not other.state.hidden for other in flight.engaged_with(battle, fighter)):
        run, back_out = _("Turn and run"), _("Back out")
        if sees_odds(seat, against_foe=True):
            untouched = percent(chances.of_running(battle, fighter))
            run += " " + _("(%(chance)s untouched)") % {"chance": untouched}
            back_out += f" ({percent(chances.of_backing_out(battle, fighter))})"
        yield Deed.RUN, run
        yield Deed.BACK_OUT, back_out
    yield from _deeds_with_gear(fighter)
    for candidate in targets_for(seat, battle, fighter):
        if candidate.sheet.condition.fate is Fate.SHOCKED:
            yield f"{Deed.FIRST_AID}:{candidate.id}", _about(_("First aid"), candidate.sheet.name)


def _deeds_with_gear(fighter: Fighter) -> Iterator[tuple[str, str]]:
    sheet = fighter.sheet
    for place, weapon in enumerate(sheet.weapons):
        if ammunition.can_reload(weapon):
            yield f"{Deed.RELOAD}:{place}", _about(_("Reload"), weapon.name)
        if ammunition.can_top_up(weapon):
            yield f"{Deed.TOP_UP}:{place}", _about(_("Two cartridges by hand"), weapon.name)
        if not sheet.creature and place == sheet.in_hand:
            yield f"{Deed.DRAW}:{NO_WEAPON}", _about(_("Put away"), weapon.name)
        elif not sheet.creature:
            yield f"{Deed.DRAW}:{place}", _about(_("Take in hand"), weapon.name)
    for place, item in enumerate(sheet.equipment):
        if item.elixir and item.quantity != 0:
            yield f"{Deed.DRINK}:{place}", _about(_("Drink"), item.name)


def gang_odds(
    seat: Seat, battle: Battle, attackers: Sequence[str], target: str
) -> list[tuple[str, chances.Chances]]:
    """The odds of each attacker's usual attack, with the target outnumbered by them all."""
    if not sees_odds(seat, against_foe=True) or target in attackers:
        return []
    battle, gang = turns.ganged(battle, attackers, target)
    fighters = (battle.fighters[fighter.id] for fighter in gang)
    return [
        (
            fighter.sheet.name,
            chances.of_attack(battle, fighter, turns.usual_strike(fighter, target)),
        )
        for fighter in fighters
    ]


def preview(seat: Seat, battle: Battle, attacker: Fighter, strike: Strike) -> dict[str, Any]:
    """The rolls as they will be made. Only the GM sees what they are up against."""
    weapon, target = attacker.sheet.weapon(strike.weapon), battle.fighters.get(strike.target)
    unready = ammunition.hitch(weapon) and ammunition.can_reload(weapon)
    sheathed = readiness.must_be_drawn(attacker.sheet, strike.weapon)
    context: dict[str, Any] = {
        "attack": attack_pool(battle, attacker, strike),
        "ranged": weapon.ranged,
        "warnings": readiness.warnings(battle, attacker, strike),
        "reload": f"{Deed.RELOAD}:{strike.weapon}" if unready else "",
        "draw": f"{Deed.DRAW}:{strike.weapon}" if sheathed else "",
    }
    if target is None:
        return context
    if seat.is_gm:
        context["defence"] = chances.opposing_pool(battle, attacker, strike)
        many = melee.opponents(battle, target, attacker) > melee.MOST_OPPONENTS
        context["crowded"] = many and not weapon.ranged
    if sees_odds(seat, against_foe=True):
        context["odds"] = chances.of_attack(battle, attacker, strike)
        if attacker.sheet.et_uses and not strike.et:
            context["with_et"] = chances.of_attack(battle, attacker, replace(strike, et=True))
        others = strike.also if len(strike.also) < aiming.MOST_TARGETS else ()
        context["other_odds"] = [
            (
                battle.fighters[key].sheet.name,
                chances.of_later_burst(battle, attacker, strike, key),
            )
            for key in others
        ]
    return context
