"""PW-18 to PW-22 and PW-34: fire, no air, falls, poison, spells and blasts, on one victim."""

import math
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from rulebook.dice import Dice, half
from rulebook.events import Event, Pool, Term, Who, event, terms
from rulebook.pw import effects, explosives, harm
from rulebook.pw.battle import MAX_METRES
from rulebook.pw.character import Attribute, Character, Effect, Fate, Points
from rulebook.pw.checks import Check, attempt, check_pool, roll
from rulebook.pw.experience import use_et
from rulebook.pw.gear import Figure
from rulebook.pw.harm import Outcome
from rulebook.pw.switches import Switches

TORCH, ABLAZE = 1, 5
FREE_MINUTES, LAST_MINUTE = 2, 7
SPELL_STRENGTH = 5
# The highest fall of each row, and its damage.
FALLS = ((3, 1, -3), (5, 1, -2), (7, 1, 0), (10, 1, 3), (15, 2, 2), (20, 2, 4), (30, 2, 7))
# The five spells, and whether each lasts 1T hours.
SPELLS = {
    "Caecus": (Effect("Caecus"), True),
    "Exceratico": (Effect("Exceratico"), False),
    "In Servitutem Redigere": (Effect("In Servitutem Redigere"), True),
    "Morbus": (Effect("Morbus", minutes=24 * 60, fatal=True), False),
    "Somnus Subitaruis": (Effect("Somnus Subitaruis", helpless=True), True),
}


class Danger(StrEnum):
    FIRE = "fire"
    NO_AIR = "no_air"
    FALL = "fall"
    POISON = "poison"
    SPELL = "spell"
    BLAST = "blast"
    EFFECT = "effect"


@dataclass(frozen=True, slots=True)
class Hazard:
    """Each danger reads only the fields that concern it."""

    danger: Danger
    # What is left on the victim by fire, poison, a spell or the GM's word.
    effect: Effect | None = None
    # Fire: how many rounds it burns at once. With none it goes on until it is put out.
    rounds: Annotated[int, Field(ge=0, le=100)] = 0
    # No air: the minute reached, and the last one that has already been survived.
    minutes: Annotated[int, Field(ge=0, le=999)] = 0
    survived: Annotated[int, Field(ge=0, le=LAST_MINUTE)] = 0
    metres: Annotated[float, Field(ge=0, le=MAX_METRES)] = 0
    # Of a poison or a spell, or what a blast adds to its 1T.
    strength: Figure = 0
    # KP that a poison takes when it works.
    damage: Points = 0
    rolled_hours: bool = False
    willing: bool = False
    halved: bool = False
    # On the victims' rolls. The ET is used by those who have one.
    modifier: Figure = 0
    et: bool = False


@dataclass(frozen=True, slots=True)
class Victim:
    sheet: Character
    who: Who
    player: bool = True


def fall_pool(metres: float) -> Pool | None:
    """PW-20: None is certain death, and under half a metre is no fall."""
    height = math.floor(metres + 0.5)
    if not height:
        return Pool(0)
    rows = (Pool(n, terms(Term("pw.fall", add))) for top, n, add in FALLS if height <= top)
    return next(rows, None)


def breath_pool(sheet: Character, hazard: Hazard, switches: Switches) -> Pool:
    """The next minute's roll. PW-11: each takes an ET, for as long as there are uses left."""
    check = Check(Attribute.FYSIK, et=hazard.et and sheet.et_uses > 0, modifier=hazard.modifier)
    return check_pool(sheet, check, switches)


def minutes_to_roll(hazard: Hazard) -> range:
    """PW-19."""
    return range(max(FREE_MINUTES, hazard.survived) + 1, min(hazard.minutes + 1, LAST_MINUTE))


def resistance_pools(sheet: Character, hazard: Hazard, switches: Switches) -> tuple[Pool, Pool]:
    """PW-21 and PW-22: the victim's roll, and the poison's or the spell's."""
    poison = hazard.danger is Danger.POISON
    attribute = Attribute.FYSIK if poison else Attribute.NARVARO
    check = Check(attribute, et=hazard.et and sheet.et_uses > 0, modifier=hazard.modifier)
    strength = Term("pw.poison" if poison else "pw.spell", hazard.strength)
    return check_pool(sheet, check, switches), Pool(2, terms(strength))


def expose(victim: Victim, hazard: Hazard, switches: Switches, dice: Dice) -> Outcome:
    rule = {
        Danger.FIRE: _fire,
        Danger.NO_AIR: _no_air,
        Danger.FALL: _fall,
        Danger.POISON: _resist,
        Danger.SPELL: _resist,
        Danger.BLAST: _blast,
        Danger.EFFECT: _take_effect,
    }[hazard.danger]
    return rule(victim, hazard, switches, dice)


def _suffer(victim: Victim, damage: int, switches: Switches, dice: Dice, said: Event) -> Outcome:
    sheet, who, player = victim.sheet, victim.who, victim.player
    sheet, events = harm.suffer(sheet, who, damage, switches, dice, player=player)
    return sheet, [said, *events]


def _perish(victim: Victim, *said: Event) -> Outcome:
    sheet, events = harm.perish(victim.sheet, victim.who, player=victim.player)
    return sheet, [*said, *events]


def _fire(victim: Victim, hazard: Hazard, switches: Switches, dice: Dice) -> Outcome:
    """PW-18. Each round is a blow of its own, and the burning stops counting at 0 KP."""
    if not (hazard.rounds and hazard.effect):
        return _take_effect(victim, hazard, switches, dice)
    events: list[Event] = []
    said = event("pw.effect.burns", who=victim.who, effect=hazard.effect.name)
    for _ in range(hazard.rounds):
        sheet, more = _suffer(victim, hazard.effect.burns, switches, dice, said)
        victim, events = replace(victim, sheet=sheet), events + more[bool(events) :]
        if not sheet.kp.left:
            break
    return victim.sheet, events


def _no_air(victim: Victim, hazard: Hazard, switches: Switches, dice: Dice) -> Outcome:
    who = victim.who
    events = [event("pw.air.without", who=who, minutes=hazard.minutes)]
    for minute in minutes_to_roll(hazard):
        made = roll(breath_pool(victim.sheet, hazard, switches), "pw.breath", who, dice)
        holds = harm.survives(made)
        events.append(
            event("pw.air.holds" if holds else "pw.air.fails", made, who=who, minute=minute)
        )
        if hazard.et and victim.sheet.et_uses:
            sheet, used = use_et(victim.sheet, who)
            victim, events = replace(victim, sheet=sheet), events + used
        if not holds:
            return _perish(victim, *events)
    return _perish(victim, *events) if hazard.minutes >= LAST_MINUTE else (victim.sheet, events)


def _fall(victim: Victim, hazard: Hazard, switches: Switches, dice: Dice) -> Outcome:
    height, pool = math.floor(hazard.metres + 0.5), fall_pool(hazard.metres)
    if pool is None:
        return _perish(victim, event("pw.falls", who=victim.who, metres=height))
    made = roll(pool, "pw.damage", victim.who, dice)
    said = event("pw.falls", made, who=victim.who, metres=height)
    return _suffer(victim, made.total, switches, dice, said)


def _blast(victim: Victim, hazard: Hazard, switches: Switches, dice: Dice) -> Outcome:
    made = roll(explosives.blast_pool("", hazard.strength), "pw.damage", Who(""), dice)
    damage = max(0, half(made.total) if hazard.halved else made.total)
    kind = "pw.blast.half" if hazard.halved else "pw.blast.full"
    return _suffer(victim, damage, switches, dice, event(kind, made, who=victim.who, kp=damage))


def _resist(victim: Victim, hazard: Hazard, switches: Switches, dice: Dice) -> Outcome:
    """A tie goes to the poison, but not to the spell. A fumble fails against both."""
    sheet, who, poison = victim.sheet, victim.who, hazard.danger is Danger.POISON
    if hazard.willing and not poison:
        return _take_effect(victim, hazard, switches, dice)
    pool, against = resistance_pools(sheet, hazard, switches)
    theirs = roll(against, "pw.poison" if poison else "pw.spell", Who(""), dice)
    sheet, used = use_et(sheet, who) if hazard.et and sheet.et_uses else (sheet, [])
    ours = attempt(pool, "pw.resistance", who, dice)
    tied = not (poison or ours.fumbled) and ours.roll.total == theirs.total
    resists = ours.beats(theirs) or tied
    kind = "pw.resist.success" if resists else "pw.resist.failure"
    name = hazard.effect.name if hazard.effect else ""
    events = [event(kind, ours.roll, theirs, who=who, what=name), *ours.events, *used]
    if resists:
        return sheet, events
    sheet, more = _take_effect(replace(victim, sheet=sheet), hazard, switches, dice)
    sheet, hurt = harm.suffer(sheet, who, hazard.damage, switches, dice, player=victim.player)
    return sheet, events + more + hurt


def _take_effect(victim: Victim, hazard: Hazard, switches: Switches, dice: Dice) -> Outcome:
    effect, events = hazard.effect, list[Event]()
    if effect is None or victim.sheet.condition.fate is Fate.DEAD:
        return victim.sheet, events
    if hazard.rolled_hours:
        hours = roll(Pool(1), "pw.hours", Who(""), dice)
        effect = replace(effect, minutes=hours.total * 60)
        events.append(event("pw.effect.hours", hours, who=victim.who, hours=hours.total))
    sheet, begun = effects.begin(victim.sheet, victim.who, effect)
    return sheet, begun + events
