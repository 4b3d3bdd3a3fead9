"""PW-10 to PW-12: gaining, using and spending erfarenhetstärningar."""

from dataclasses import replace

from rulebook.events import Event, Refusal, Who, event
from rulebook.pw.character import (
    MAX_ET,
    MAX_LEVEL,
    Attribute,
    Character,
    EtReason,
    EtRecord,
    Skill,
)
from rulebook.pw.house_rules import USUAL, Figures
from rulebook.pw.knowhow import Applies, skill_bonus
from rulebook.pw.switches import Switches
from rulebook.text import as_seen, folded

Outcome = tuple[Character, list[Event]]
SKILL_COST = USUAL.skill_cost
HIGHEST_CHEAP_LEVEL = 5


def gain_et(sheet: Character, who: Who, night: int, day: str) -> Outcome:
    """PW-10. The new ET can first be used on the next game night (PW-11)."""
    if sheet.et == MAX_ET and sheet.et_waiting:
        return sheet, [event("pw.et.full", who=who)]
    sheet = _noted(sheet, EtRecord(1, EtReason.NIGHT, str(night), day))
    if sheet.et == MAX_ET:
        return replace(sheet, et_waiting=True), [event("pw.et.waits", who=who)]
    gained = replace(sheet, et=sheet.et + 1, et_used=sheet.et + 1 - sheet.et_uses)
    return gained, [event("pw.et.gained", who=who, held=gained.et)]


def mark_et(sheet: Character, who: Who, change: int, day: str) -> Outcome:
    """Ticks or frees boxes by hand. That is a correction, so a new ET can be used at once."""
    change = max(-sheet.et, min(MAX_ET - sheet.et, change))
    if not change:
        return sheet, []
    record = EtRecord(change, EtReason.BY_HAND, day=day)
    if change > 0:
        after = _noted(replace(sheet, et=sheet.et + change), record)
    else:
        after = _paid(sheet, record)
    return after, [event("pw.et.marked", who=who, held=after.et)]


def use_et(sheet: Character, who: Who) -> Outcome:
    """PW-11: an extra die, which does not spend the ET."""
    if not sheet.et_uses:
        raise Refusal("pw.et.no_uses", who=who)
    after = replace(sheet, et_used=sheet.et_used + 1)
    return after, [event("pw.et.used", who=who, left=after.et_uses)]


def start_night(sheet: Character) -> Character:
    return replace(sheet, et_used=0)


def level_cost(new_level: int, figures: Figures = USUAL) -> int:
    """PW-12."""
    return figures.level_cost if new_level <= HIGHEST_CHEAP_LEVEL else figures.high_level_cost


def buy_level(
    sheet: Character, who: Who, attribute: Attribute, day: str, figures: Figures = USUAL
) -> Outcome:
    level = sheet.attributes[attribute] + 1
    if level > MAX_LEVEL:
        raise Refusal("pw.level.highest", attribute=attribute.label)
    cost, bought = level_cost(level, figures), f"{attribute.label} {level}"
    paid = _paid(sheet, EtRecord(-cost, EtReason.LEVEL, bought, day))
    after = replace(paid, attributes=replace(sheet.attributes, **{attribute.value: level}))
    return after, [event("pw.et.bought", who=who, what=bought, cost=cost)]


def buy_skill(sheet: Character, who: Who, name: str, cost: int, day: str) -> Outcome:
    refuse_known_skill(sheet, who, name)
    paid = _paid(sheet, EtRecord(-cost, EtReason.SKILL, name, day))
    after = replace(paid, skills=(*sheet.skills, Skill(name, bought=True)))
    if sheet.skill_wish and folded(sheet.skill_wish.name) == folded(name):
        after = replace(after, skill_wish=None)
    return after, [event("pw.et.bought", who=who, what=name, cost=cost)]


def refuse_known_skill(sheet: Character, who: Who, name: str) -> None:
    if any(as_seen(skill.name) == as_seen(name) for skill in sheet.skills):
        raise Refusal("pw.skill.known", who=who, skill=name)


def new_skill_lowers_others(sheet: Character, switches: Switches) -> bool:
    """PW-6."""
    held = len(sheet.skills)
    lower = skill_bonus(held + 1, Applies.DIRECTLY) < skill_bonus(held, Applies.DIRECTLY)
    return bool(held) and lower and not switches.skills_keep_row


def _paid(sheet: Character, record: EtRecord) -> Character:
    """Uses fall only as far as the ET still held, and one that waited comes in as a new one."""
    held = sheet.et + record.change
    if held < 0:
        raise Refusal("pw.et.short", cost=-record.change, short=-held)
    uses = min(sheet.et_uses, held)
    comes_in = sheet.et_waiting and held < MAX_ET
    held += comes_in
    waiting = sheet.et_waiting and not comes_in
    return _noted(replace(sheet, et=held, et_used=held - uses, et_waiting=waiting), record)


def _noted(sheet: Character, record: EtRecord) -> Character:
    return replace(sheet, et_history=(*sheet.et_history, record))
