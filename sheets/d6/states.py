"""How a D6 character is doing, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.dice.odds import percent
from rulebook.d6 import countdowns, odds, pools, recovery
from rulebook.d6.body import LEGS, LIMBS, Level, Part
from rulebook.d6.character import Character
from rulebook.d6.countdowns import Countdown
from rulebook.text import signed
from sheets.d6.parts import NAMES
from sheets.registry import State


def state_of(sheet: Character) -> State:
    """The general wound level or, for somebody who has none, their worst other state."""
    level = sheet.level()
    if sheet.condition.doomed:
        return State(_("Between life and death"), "bad")
    if level.step:
        return State(level.label(), "warn" if level is Level.WOUNDED else "bad")
    if hurt := limb_states(sheet):
        return hurt[0]
    if sheet.condition.stunned:
        return State("Omtöcknad", "warn")
    return State(level.label(), "good", news=False)


def limb_states(sheet: Character) -> list[State]:
    """The state of each hurt limb, the worst first."""
    hurt = [(limb, level) for limb in LIMBS if (level := sheet.level(limb)).step]
    return [
        State(f"{NAMES[limb]}: {level.label(limb)}", "warn" if sheet.can_use(limb) else "bad")
        for limb, level in sorted(hurt, key=lambda pair: -pair[1].step)
    ]


def states(sheet: Character) -> list[State]:
    """The level of each ladder that has a wound, or "unhurt" if none has."""
    limbs = limb_states(sheet) if sheet.wounds else []
    return [state_of(sheet), *limbs] if sheet.level().step or not limbs else limbs


def duration(minutes: int) -> str:
    days, within_a_day = divmod(minutes, recovery.DAY)
    hours, rest = divmod(within_a_day, 60)
    in_days = ngettext("%(count)s day", "%(count)s days", days) % {"count": days}
    units = ((days, in_days), (hours, f"{hours} h"), (rest, f"{rest} min"))
    return " ".join(text for count, text in units if count)


def countdown_text(sheet: Character, due: Countdown) -> str:
    risk = percent(odds.risk(due)).replace(" ", "\N{NO-BREAK SPACE}")
    facts = {"part": NAMES[due.part], "round": due.round, "risk": risk}
    if due.part.is_limb and sheet.level() is Level.DYING:
        # D6-17: bleeding goes no further.
        return _("%(part)s is bleeding, round %(round)s") % facts
    if due.part.is_limb:
        return _("%(part)s is bleeding, round %(round)s: %(risk)s risk of getting worse") % facts
    return _("Dying, round %(round)s: %(risk)s risk of death") % facts


def notes(sheet: Character) -> list[State]:
    """Bleeding, dying and other countdowns in words, the most urgent first."""
    condition = sheet.condition
    if sheet.level() is Level.DEAD or condition.doomed:
        return []
    found = [
        State(countdown_text(sheet, countdown), "bad") for countdown in countdowns.countdowns(sheet)
    ]
    for part, left in countdowns.deadlines(sheet).items() if sheet.wounds else ():
        text = _("%(part)s is lost without a physician within %(time)s")
        text = text if part.is_limb else _("Stable, but needs a physician within %(time)s")
        found.append(State(text % {"part": NAMES[part], "time": duration(left or 1)}, "bad"))
    if condition.unconscious:
        text = _("Unconscious for %(time)s more") % {"time": duration(condition.unconscious)}
        found.append(State(text, "bad"))
    elif sheet.awake and sheet.level().step >= Level.INCAPACITATED.step:
        found.append(State(_("Awake, but can only stagger or crawl"), "warn"))
    return found + (_passing(sheet) if sheet.awake else [])


def _passing(sheet: Character) -> list[State]:
    condition, found = sheet.condition, []
    for part, left in sorted(condition.stunned.items()):
        text = _("Omtöcknad this round and the next") if left > 1 else _("Omtöcknad this round")
        found.append(f"{NAMES[part]}: {text}" if part.is_limb else text)
    if condition.reeling:
        found.append(_("Loses the rest of the round"))
    if condition.prone:
        found.append(_("On the ground"))
    if sheet.wounds and pools.unusable(sheet, LEGS):
        found.append(_("Cannot walk unaided"))
    return [State(text, "warn") for text in found]


def mending(sheet: Character, part: Part) -> str:
    """When a ladder gets its next roll for natural healing."""
    if not recovery.mends(sheet, part.ladder):
        return ""
    time = duration(recovery.minutes_left(sheet, part.ladder) or 1)
    return _("A roll for natural healing comes after %(time)s of rest.") % {"time": time}


def effect(sheet: Character, part: Part) -> str:
    """The penalty or other consequence of a ladder's present level, in words."""
    level = sheet.level(part)
    facts = {"dice": f"{signed(pools.penalty(level))}T"}
    if not level.step or (level is Level.DEAD and not part.is_limb):
        return ""
    if not part.is_limb:
        return (
            _("%(dice)s on everything that the wound could affect.") % facts if sheet.awake else ""
        )
    if level is Level.DEAD:
        return _("It must be amputated, and never heals.")
    if not sheet.can_use(part):
        return _("It cannot be used.")
    return _("%(dice)s on everything that it is used for.") % facts
