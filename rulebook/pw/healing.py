"""PW-17 and PW-22: getting better, with time or with an elixir."""

from dataclasses import replace

from rulebook.dice import Dice
from rulebook.events import Event, Pool, Refusal, Term, Who, event, terms
from rulebook.pw import effects, harm, inventory
from rulebook.pw.character import Care, Character, Effect, Fate, Recovery
from rulebook.pw.checks import roll
from rulebook.pw.harm import Outcome
from rulebook.pw.switches import Switches
from rulebook.schema import NAME_LENGTH

DAYS_A_KP = {Care.MODERN: 1, Care.SIMPLE: 7, Care.REST: 14, Care.ACTIVE: 30}


def pass_time(
    sheet: Character, who: Who, care: Care, switches: Switches, *, days: int, hours: int = 0
) -> Outcome:
    """The unconscious wake, effects run out and wounds heal."""
    minutes = (days * 24 + hours) * 60
    sheet, events = effects.time_passes(sheet, who, minutes, player=True)
    condition = sheet.condition
    # Time does not settle a roll that is due, or a life that is in the balance.
    if condition.fate not in (Fate.AWAKE, *harm.OUT_COLD) or (condition.due and not sheet.kp.left):
        return sheet, events
    if condition.fate in harm.OUT_COLD and condition.minutes > minutes:
        sheet = replace(sheet, condition=replace(condition, minutes=condition.minutes - minutes))
    elif condition.fate in harm.OUT_COLD:
        sheet, more = harm.wake(sheet, who)
        events += more
    carried = sheet.recovery if sheet.recovery.care is care else Recovery(care)
    whole_days, spare_hours = divmod((carried.days + days) * 24 + carried.hours + hours, 24)
    gained, spare_days = divmod(whole_days, DAYS_A_KP[care])
    sheet, more = harm.heal(sheet, who, gained, switches)
    recovery = Recovery(care, spare_days, spare_hours) if sheet.kp.lost else Recovery(care)
    return replace(sheet, recovery=recovery), events + more


def drink(sheet: Character, who: Who, index: int, switches: Switches, dice: Dice) -> Outcome:
    """Takes a dose of the elixir at that place among the equipment."""
    item = sheet.equipment[index] if 0 <= index < len(sheet.equipment) else None
    if item is None or item.elixir is None:
        raise Refusal("stale")
    if item.quantity == 0:
        raise Refusal("pw.ammunition.none", weapon=item.name)
    elixir, events = item.elixir, [event("pw.elixir.drunk", who=who, elixir=item.name)]
    more: list[Event]
    if item.quantity:
        sheet = inventory.changed(sheet, index, replace(item, quantity=item.quantity - 1))
    if elixir.heals or elixir.heals_dice:
        pool = Pool(elixir.heals_dice, terms(Term("pw.bonus", elixir.heals, item.name)))
        made = roll(pool, "pw.healing", who, dice)
        sheet, more = harm.heal(sheet, who, made.total, switches)
        events += [event("pw.elixir.heals", made, who=who), *more]
    if elixir.effect or item.bonuses:
        minutes = elixir.hours * 60 if elixir.hours else None
        name = elixir.effect or item.name[:NAME_LENGTH]
        effect = Effect(name, elixir.rounds or None, minutes, item.bonuses)
        sheet, more = effects.begin(sheet, who, effect)
        events += more
    return sheet, events
