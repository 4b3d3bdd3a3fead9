"""Named effects: fire, spells, elixirs and the GM's own, and how they run out."""

from dataclasses import replace

from rulebook.dice import Dice
from rulebook.events import Event, Refusal, Who, event
from rulebook.pw import harm
from rulebook.pw.character import Character, Effect, Fate
from rulebook.pw.harm import Outcome
from rulebook.pw.switches import Switches
from rulebook.schema import LIST_LENGTH


def begin(sheet: Character, who: Who, effect: Effect) -> Outcome:
    """One of the same name is replaced, so that nothing stacks with itself."""
    others = tuple(each for each in sheet.effects if each.name != effect.name)
    if len(others) >= LIST_LENGTH:
        raise Refusal("list.full", most=LIST_LENGTH)
    said = event("pw.effect.begins", who=who, effect=effect.name)
    return replace(sheet, effects=(*others, effect)), [said]


def end(sheet: Character, who: Who, name: str) -> Outcome:
    others = tuple(each for each in sheet.effects if each.name != name)
    if len(others) == len(sheet.effects):
        raise Refusal("stale")
    return replace(sheet, effects=others), [event("pw.effect.ends", who=who, effect=name)]


def round_ends(
    sheet: Character, who: Who, switches: Switches, dice: Dice, *, player: bool
) -> Outcome:
    """PW-18: fire burns, and everything that lasts rounds has one fewer."""
    events: list[Event] = []
    for effect in sheet.effects:
        gone = sheet.condition.fate is Fate.DEAD or (sheet.creature and not sheet.kp.left)
        if effect.burns and not gone:
            events.append(event("pw.effect.burns", who=who, effect=effect.name))
            sheet, more = harm.suffer(sheet, who, effect.burns, switches, dice, player=player)
            events += more
    left = [
        each if each.rounds is None else replace(each, rounds=max(0, each.rounds - 1))
        for each in sheet.effects
    ]
    sheet, more = _run_out(sheet, who, left, player=player)
    return sheet, events + more


def fight_ends(sheet: Character, who: Who) -> Outcome:
    """What lasts some rounds is over. A fire burns until somebody puts it out."""
    left = [each if each.rounds is None else replace(each, rounds=0) for each in sheet.effects]
    return _run_out(sheet, who, left, player=True)


def time_passes(sheet: Character, who: Who, minutes: int, *, player: bool) -> Outcome:
    """Whatever lasts rounds is over, and a fire has gone out."""
    left = []
    for each in sheet.effects:
        if each.rounds is not None or each.burns:
            left.append(replace(each, rounds=0))
        elif each.minutes is not None:
            left.append(replace(each, minutes=max(0, each.minutes - minutes)))
        else:
            left.append(each)
    return _run_out(sheet, who, left, player=player)


def _run_out(sheet: Character, who: Who, effects: list[Effect], *, player: bool) -> Outcome:
    over = [each for each in effects if 0 in (each.rounds, each.minutes)]
    sheet = replace(sheet, effects=tuple(each for each in effects if each not in over))
    events = [
        event("pw.effect.kills" if each.fatal else "pw.effect.ends", who=who, effect=each.name)
        for each in over
    ]
    if any(each.fatal for each in over):
        sheet, more = harm.perish(sheet, who, player=player)
        events += more
    return sheet, events
