"""PW-1 to PW-4: making a character, and what the GM should know before approving it."""

from dataclasses import replace

from rulebook.dice import Ask, Dice, Faces
from rulebook.events import Event, Pool, Refusal, Who, event
from rulebook.pw.character import Attribute, Attributes, Character, EtReason, Method
from rulebook.pw.checks import roll
from rulebook.pw.harm import with_max_kp
from rulebook.pw.house_rules import USUAL, Figures
from rulebook.pw.switches import Switches

Outcome = tuple[Character, list[Event]]

# The author's figures. A table's own are in `Switches.figures`.
POINTS = USUAL.points
HIGHEST_AT_START = USUAL.highest_at_start
MAX_SKILLS = USUAL.skills
STANDARD_KP = USUAL.kp
KP_ABOVE_DIE = USUAL.kp_above_die


def roll_attributes(sheet: Character, who: Who, dice: Dice) -> Outcome:
    """PW-3. The dice go to the attributes in the order that they fell, to be moved around."""
    made = Pool(4).rolled("pw.attributes", dice.throw(Ask(4, "pw.attributes", who.id)), who)
    return with_attribute_dice(sheet, made.faces, typed=False), [
        event("pw.creation.attributes", made, who=who, times=sheet.creation.rolls + 1)
    ]


def with_attribute_dice(sheet: Character, faces: Faces, *, typed: bool) -> Character:
    creation = replace(
        sheet.creation,
        method=Method.DICE,
        dice=faces,
        typed=typed,
        rolls=sheet.creation.rolls + 1,
        placed=(),
    )
    return replace(sheet, creation=creation, attributes=Attributes(*faces))


def with_die_placed(sheet: Character, attribute: Attribute, face: int) -> Character:
    """Swaps dice with an attribute that has that face.

    Of a pair it takes one that the player has not placed, or else the one placed longest ago.
    """
    held = sheet.attributes
    earlier = tuple(other for other in sheet.creation.placed if other is not attribute)
    candidates = (attribute, *(other for other in Attribute if other not in earlier), *earlier)
    giver = next((other for other in candidates if held[other] == face), None)
    if giver is None:
        raise Refusal("stale")
    attributes = replace(held, **{giver.value: held[attribute], attribute.value: face})
    placed = (*(other for other in earlier if other is not giver), attribute)
    return replace(sheet, attributes=attributes, creation=replace(sheet.creation, placed=placed))


def has_own_levels(sheet: Character) -> bool:
    """Whether the attributes were shared out, edited or bought, and are not just the dice."""
    levels = sheet.attributes.levels
    return any(levels) and sorted(levels) != sorted(sheet.creation.dice)


def roll_kp(sheet: Character, who: Who, dice: Dice, figures: Figures = USUAL) -> Outcome:
    """PW-4 with its switch on."""
    die = roll(Pool(1), "pw.kp", who, dice)
    after = with_kp_die(sheet, die.total, figures)
    return after, [event("pw.creation.kp", die, who=who, kp=after.kp.max)]


def with_kp_die(sheet: Character, face: int, figures: Figures = USUAL) -> Character:
    creation = replace(sheet.creation, kp_rolls=sheet.creation.kp_rolls + 1)
    return with_max_kp(replace(sheet, creation=creation), face + figures.kp_above_die)


def missing(sheet: Character, switches: Switches) -> list[str]:
    """PW-1: the parts without which a character cannot be played."""
    needed = {
        "name": sheet.name,
        "identity": sheet.identity,
        "attributes": all(sheet.attributes.levels),
        "kp": sheet.creation.kp_rolls or not switches.rolled_kp,
    }
    return [part for part, there in needed.items() if not there]


def remarks(sheet: Character, switches: Switches) -> list[Event]:
    """Where a new character departs from the rules, or has something that needs the GM's word."""
    figures = switches.figures
    found = _attribute_remarks(sheet, figures)
    if (count := sum(not skill.bought for skill in sheet.skills)) > figures.skills:
        found.append(_under(figures, "skills", event("pw.remark.skills", count=count)))
    found += [event("pw.remark.innate", skill=skill.name) for skill in sheet.skills if skill.innate]
    if sheet.creation.kp_rolls > 1:
        found.append(event("pw.remark.kp_rerolled", times=sheet.creation.kp_rolls))
    rolled = range(figures.kp_above_die + 1, figures.kp_above_die + 7)
    usual = rolled if switches.rolled_kp else (figures.kp,)
    if sheet.kp.max not in usual:
        found.append(event("pw.remark.kp", kp=sheet.kp.max))
    return found


def _attribute_remarks(sheet: Character, figures: Figures) -> list[Event]:
    levels, creation = sheet.attributes.levels, sheet.creation
    found = []
    if creation.rolls > 1:
        found.append(event("pw.remark.rerolled", times=creation.rolls))
    if not all(levels) or any(record.reason is EtReason.LEVEL for record in sheet.et_history):
        return found
    rolled = creation.dice if creation.method is Method.DICE else ()
    if max(levels) > max((figures.highest_at_start, *rolled)):
        found.append(_under(figures, "highest_at_start", event("pw.remark.high")))
    if rolled:
        faces = ", ".join(map(str, creation.dice))
        if sorted(levels) != sorted(creation.dice):
            found.append(event("pw.remark.not_the_dice", dice=faces))
        elif creation.typed:
            found.append(event("pw.remark.typed", dice=faces))
    elif (left := figures.points - sum(levels)) != 0:
        kind = "pw.remark.unspent" if left > 0 else "pw.remark.overspent"
        found.append(_under(figures, "points", event(kind, points=abs(left))))
    return found


def _under(figures: Figures, key: str, remark: Event) -> Event:
    """A remark names the limit that it went by as `most`, unless that is the author's."""
    most = getattr(figures, key)
    return (
        remark
        if most == getattr(USUAL, key)
        else replace(remark, facts={**remark.facts, "most": most})
    )
