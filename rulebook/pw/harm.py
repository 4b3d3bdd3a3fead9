"""PW-13 to PW-16: losing KP, shock, subduing, the death roll and the plea for life."""

from dataclasses import replace

from rulebook.copies import changed
from rulebook.dice import Dice, half
from rulebook.events import Event, Pool, Refusal, Roll, Term, Veil, Who, event, terms
from rulebook.pw.character import Attribute, Character, Condition, Due, Fate, Kp
from rulebook.pw.checks import roll
from rulebook.pw.experience import use_et
from rulebook.pw.modifiers import attribute_term, bonus_terms
from rulebook.pw.switches import Switches
from rulebook.pw.wounds import Wound, wound

Outcome = tuple[Character, list[Event]]

SURVIVES_ON = 10
PLEA_ON = 3
SHOCK_MINUTES = 60
_USUAL = Switches()
OUT_COLD = (Fate.SHOCKED, Fate.UNCONSCIOUS, Fate.SUBDUED)
# The death roll has failed, and the outcome waits for the GM or for the plea's die.
IN_THE_BALANCE = (Fate.FAILED, Fate.PLEADING, Fate.SPARED, Fate.DOOMED)


def causes_shock(lost: int, kp: Kp, switches: Switches) -> bool:
    """PW-15."""
    return lost * 2 >= kp.max if switches.shock_at_half else lost * 2 > kp.max


def hurt(
    sheet: Character, who: Who, damage: int, switches: Switches, *, subduing: bool = False
) -> Outcome:
    """Takes the KP of one attack, and notes the shock or death roll that is then due."""
    if damage <= 0:
        return sheet, []
    lost = min(damage, sheet.kp.left)
    kp = Kp(sheet.kp.max, sheet.kp.lost + lost, sheet.kp.subdued + lost * subduing)
    condition, figures = sheet.condition, switches.figures
    if not kp.left:
        # PW-35: a creature at 0 KP is simply out.
        if subduing or sheet.creature:
            condition = replace(condition, due=None, blow=0) if lost else condition
        elif condition.fate not in (*IN_THE_BALANCE, Fate.DEAD):
            condition = replace(condition, due=Due.DEATH, blow=lost)
    elif causes_shock(lost, kp, switches) and condition.fate is Fate.AWAKE and not sheet.inert:
        condition = replace(condition, due=Due.SHOCK, blow=lost)
    events = [_figures("pw.kp.lost" if lost else "pw.kp.none_left", who, lost or damage, kp)]
    if lost and not kp.left:
        events.append(event("pw.kp.broken" if sheet.inert else "pw.kp.down", who=who))
    elif (level := wound(kp, figures)) is not wound(sheet.kp, figures) and not sheet.inert:
        events.append(event(f"pw.wound.{level.name.lower()}", who=who))
    return changed(sheet, kp=kp, condition=condition), events


def suffer(
    sheet: Character,
    who: Who,
    damage: int,
    switches: Switches,
    dice: Dice,
    *,
    player: bool,
    subduing: bool = False,
) -> Outcome:
    """Shock is rolled at once, and so is a foe's death roll. A player makes their own."""
    if damage <= 0:
        return sheet, []
    after, events = hurt(sheet, who, damage, switches, subduing=subduing)
    due, more = after.condition.due, list[Event]()
    if subduing and not after.kp.left:
        if sheet.kp.left:
            after, more = _knocked_out(after, who, dice)
    elif due is Due.SHOCK or (due is Due.DEATH and not player):
        after, more = roll_due(after, who, dice, player=player, switches=switches)
    return after, events + more


def _knocked_out(sheet: Character, who: Who, dice: Dice) -> Outcome:
    """PW-16."""
    die = roll(Pool(1), "pw.minutes", who, dice)
    after = changed(sheet, condition=Condition(Fate.SUBDUED, die.total * 10))
    return after, [event("pw.subdued.out", die, who=who, minutes=die.total * 10)]


def perish(sheet: Character, who: Who, *, player: bool) -> Outcome:
    """A death without a roll. For a player's character it waits for the GM, like any other."""
    if sheet.condition.fate is Fate.DEAD:
        return sheet, []
    fate, kind = (Fate.FAILED, "pw.death.awaits") if player else (Fate.DEAD, "pw.death.dies")
    kp = replace(sheet.kp, lost=sheet.kp.max)
    return changed(sheet, kp=kp, condition=Condition(fate)), [event(kind, who=who)]


def heal(sheet: Character, who: Who, amount: int, switches: Switches) -> Outcome:
    """Gives KP back. A roll that is still waiting becomes the one that the smaller blow needs."""
    amount = min(amount, sheet.kp.lost)
    if amount <= 0:
        return sheet, []
    kp = Kp(sheet.kp.max, sheet.kp.lost - amount, max(0, sheet.kp.subdued - amount))
    blow = sheet.condition.blow - amount
    if sheet.condition.fate is Fate.AWAKE and causes_shock(blow, kp, switches):
        condition = replace(sheet.condition, due=Due.SHOCK, blow=blow)
    else:
        condition = replace(sheet.condition, due=None, blow=0)
    condition = replace(condition, uncut=None)
    return changed(sheet, kp=kp, condition=condition), [_figures("pw.kp.healed", who, amount, kp)]


def mark_kp(sheet: Character, who: Who, change: int, switches: Switches) -> Outcome:
    """Ticks boxes by hand, or frees them when `change` is negative."""
    return hurt(sheet, who, change, switches) if change > 0 else heal(sheet, who, -change, switches)


def with_max_kp(sheet: Character, most: int) -> Character:
    """KP that are lost stay lost, also those that a lower figure for a while has no room for."""
    track = sheet.kp if sheet.kp.left else sheet.condition.uncut or sheet.kp
    sheet = with_kp(sheet, Kp(most, min(track.lost, most), min(track.subdued, most)))
    uncut = track if track.lost > most else None
    return changed(sheet, condition=replace(sheet.condition, uncut=uncut))


def with_kp(sheet: Character, kp: Kp) -> Character:
    """A track that is written by hand. PW-14: the death roll is due at 0 KP, and not above."""
    condition = sheet.condition
    if kp.left and condition.due is Due.DEATH:
        condition = replace(condition, due=None, blow=0)
    elif sheet.kp.left and not kp.left:
        rolls = not sheet.creature and condition.fate not in (*IN_THE_BALANCE, Fate.DEAD)
        condition = replace(condition, due=Due.DEATH if rolls else None, blow=0)
    return changed(sheet, kp=kp, condition=replace(condition, uncut=None))


def roll_shock(sheet: Character, who: Who, dice: Dice, modifier: int = 0) -> Outcome:
    """PW-15."""
    die = replace(roll(Pool(1).modified(modifier), "pw.shock", who, dice), secret=False)
    if die.total <= 1:
        after = changed(sheet, condition=Condition(Fate.SHOCKED, SHOCK_MINUTES))
        return after, [event("pw.shock.out", die, who=who)]
    # That a foe had to roll at all would tell the players about its KP.
    stands = event("pw.shock.stands", die, who=who, secret=who.veil is not Veil.OPEN)
    return changed(sheet, condition=replace(sheet.condition, due=None, blow=0)), [stands]


def death_pool(sheet: Character, switches: Switches = _USUAL, *, et: bool = False) -> Pool:
    """PW-13: whoever makes this roll is at 0 KP, and so Sårad if the switch lets that count."""
    wounded = Term(
        "pw.wound", Wound.SARAD.penalty * switches.wounds_on_death_roll, Wound.SARAD.label
    )
    fysik = attribute_term(sheet, Attribute.FYSIK)
    return Pool(2 + et, terms(fysik, wounded, *bonus_terms(sheet, "fysik")))


def survives(made: Roll) -> bool:
    """PW-14 and PW-19: ten or more, but never when every die shows 1."""
    return made.total >= SURVIVES_ON and max(made.faces) > 1


def roll_death(
    sheet: Character,
    who: Who,
    dice: Dice,
    *,
    player: bool,
    modifier: int = 0,
    switches: Switches = _USUAL,
    et: bool = False,
) -> Outcome:
    """PW-14. A player's character is never dead until the GM confirms it."""
    sheet, used = use_et(sheet, who) if et else (sheet, [])
    made = roll(death_pool(sheet, switches, et=et).modified(modifier), "pw.death", who, dice)
    if survives(made):
        hours = roll(Pool(2), "pw.hours", who, dice)
        after = changed(sheet, condition=Condition(Fate.UNCONSCIOUS, hours.total * 60))
        return after, [
            event("pw.death.survived", made, who=who),
            event("pw.death.hours", hours, who=who, hours=hours.total),
            *used,
        ]
    fate, kind = (Fate.FAILED, "pw.death.failed") if player else (Fate.DEAD, "pw.death.dies")
    return changed(sheet, condition=Condition(fate)), [event(kind, made, who=who), *used]


def roll_due(
    sheet: Character,
    who: Who,
    dice: Dice,
    *,
    player: bool,
    modifier: int = 0,
    switches: Switches = _USUAL,
    et: bool = False,
) -> Outcome:
    """Makes whichever roll the character is waiting for. Only the death roll can take an ET."""
    if sheet.condition.fate is Fate.PLEADING:
        die = roll(Pool(1).modified(modifier), "pw.plea", who, dice)
        fate = Fate.SPARED if die.total >= PLEA_ON else Fate.DOOMED
        return changed(sheet, condition=Condition(fate)), [event(f"pw.plea.{fate}", die, who=who)]
    if sheet.condition.due is Due.DEATH:
        return roll_death(
            sheet, who, dice, player=player, modifier=modifier, switches=switches, et=et
        )
    if sheet.condition.due is Due.SHOCK:
        return roll_shock(sheet, who, dice, modifier)
    raise Refusal("stale")


def skip_due(sheet: Character, who: Who) -> Outcome:
    """For damage marked by hand that was really several small blows."""
    _expect(sheet.condition.due is not None)
    after = changed(sheet, condition=replace(sheet.condition, due=None, blow=0))
    return after, [event("pw.due.skipped", who=who)]


def allow_plea(sheet: Character, who: Who) -> Outcome:
    _expect(sheet.condition.fate is Fate.FAILED)
    return changed(sheet, condition=Condition(Fate.PLEADING)), [event("pw.plea.allowed", who=who)]


def write_injury(sheet: Character, who: Who, injury: str) -> Outcome:
    _expect(sheet.condition.fate in IN_THE_BALANCE)
    injuries = f"{sheet.injuries}\n{injury}".strip()
    after = changed(sheet, injuries=injuries, condition=Condition(Fate.UNCONSCIOUS))
    return after, [event("pw.injury", who=who, injury=injury)]


def confirm_death(sheet: Character, who: Who) -> Outcome:
    _expect(sheet.condition.fate in IN_THE_BALANCE)
    return changed(sheet, condition=Condition(Fate.DEAD)), [event("pw.death.confirmed", who=who)]


def wake(sheet: Character, who: Who) -> Outcome:
    """PW-16: whoever was subdued gets back half of the KP that were lost that way."""
    _expect(sheet.condition.fate is not Fate.AWAKE)
    kp, events = sheet.kp, [event("pw.wakes", who=who)]
    if sheet.condition.fate is Fate.SUBDUED and (back := half(kp.subdued)):
        kp = Kp(kp.max, kp.lost - back)
        events.append(_figures("pw.kp.healed", who, back, kp))
    return changed(sheet, kp=kp, condition=Condition()), events


def first_aid(sheet: Character, who: Who) -> Outcome:
    """PW-15: it ends a shock, and does nothing else."""
    if sheet.condition.fate is not Fate.SHOCKED:
        raise Refusal("pw.first_aid.no_shock", who=who)
    return wake(sheet, who)


def _expect(still_so: bool) -> None:
    if not still_so:
        raise Refusal("stale")


def _figures(kind: str, who: Who, amount: int, kp: Kp) -> Event:
    secret = who.veil is not Veil.OPEN
    return event(kind, who=who, amount=amount, left=kp.left, max=kp.max, secret=secret)
