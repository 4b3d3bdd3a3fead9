"""PW-5 to PW-9: checks, and the roll with a chance of fumbling that attacks share."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated

from pydantic import Field

from rulebook.dice import Ask, Dice
from rulebook.events import NOBODY, Event, Pool, Roll, Term, Veil, Who, event, terms
from rulebook.pw import modifiers
from rulebook.pw.character import Attribute, Character
from rulebook.pw.experience import use_et
from rulebook.pw.gear import Figure
from rulebook.pw.knowhow import Knowhow
from rulebook.pw.switches import Switches

MAX_EXTRA_DICE = 3


class Grade(IntEnum):
    """PW-5: each grade with its fixed difficulty."""

    RUTIN = 8
    LATT = 9
    ENKELT = 10
    NORMALT = 11
    KNEPIGT = 12
    SVART = 13
    EXTREMT = 14
    VANSINNE = 15
    GLOM_DET = 16
    OMOJLIGT = 17

    @property
    def label(self) -> str:
        return _GRADES[self.above_dice]

    @property
    def above_dice(self) -> int:
        """What is added to 2T when the difficulty is rolled."""
        return self - Grade.RUTIN


_GRADES = (
    *("Rutin", "Lätt", "Enkelt", "Normalt", "Knepigt"),
    *("Svårt", "Extremt", "Vansinne", "Glöm det", "Omöjligt"),
)


@dataclass(frozen=True, slots=True)
class Check:
    attribute: Attribute
    knowhow: Knowhow = Knowhow()
    extra_dice: Annotated[int, Field(ge=0, le=MAX_EXTRA_DICE)] = 0
    et: bool = False
    modifier: Figure = 0
    # PW-26: swimming, climbing and the like take the armour's whole hindrance.
    agility: bool = False


@dataclass(frozen=True, slots=True)
class Resistance:
    """What a check must be higher than: a difficulty or an opponent's roll."""

    name: str
    pool: Pool
    who: Who = NOBODY


def difficulty(grade: Grade, *, rolled: bool) -> Resistance:
    value = grade.above_dice if rolled else grade.value
    pool = Pool(2 if rolled else 0, terms(Term("pw.difficulty", value, grade.label)))
    return Resistance(grade.label, pool)


def opponent(who: Who, pool: Pool) -> Resistance:
    """PW-7."""
    return Resistance(who.name, pool, who)


def check_pool(sheet: Character, check: Check, switches: Switches) -> Pool:
    hindered = check.agility and check.attribute is Attribute.FYSIK
    return Pool(
        2 + check.extra_dice + check.et,
        terms(
            modifiers.attribute_term(sheet, check.attribute),
            *modifiers.knowhow_terms(sheet, check.knowhow, switches),
            Term("pw.hindrance", -modifiers.hindrance(sheet, switches) if hindered else 0),
            *modifiers.state_terms(sheet, switches.figures),
            *modifiers.bonus_terms(sheet, check.attribute),
            Term("modifier", check.modifier),
        ),
    )


def roll(pool: Pool, purpose: str, who: Who, dice: Dice) -> Roll:
    faces = dice.throw(Ask(pool.dice, purpose, who.id, summed=True)) if pool.dice else ()
    return pool.rolled(purpose, faces, who)


@dataclass(frozen=True, slots=True)
class Attempt:
    roll: Roll
    fumbled: bool = False
    # What the fumble die did, when there was one.
    events: tuple[Event, ...] = ()

    def beats(self, other: Roll) -> bool:
        return not self.fumbled and self.roll.total > other.total


def attempt(pool: Pool, purpose: str, who: Who, dice: Dice) -> Attempt:
    """PW-8: when every die shows 1, one more is rolled, and another 1 is a fumble."""
    made = roll(pool, purpose, who, dice)
    if max(made.faces) > 1:
        return Attempt(made)
    extra = Pool(1).rolled("pw.fumble", dice.throw(Ask(1, "pw.fumble", who.id)))
    fumbled = extra.total == 1
    # A near miss would tell the players a foe's dice, and so its bonus.
    kind, secret = ("pw.fumble", False) if fumbled else ("pw.near_fumble", made.secret)
    return Attempt(made, fumbled, (event(kind, extra, who=who, secret=secret),))


def make_check(
    sheet: Character, who: Who, check: Check, against: Resistance, switches: Switches, dice: Dice
) -> tuple[Character, list[Event]]:
    """PW-5: the total must be higher, so a tie fails."""
    after, events = use_et(sheet, who) if check.et else (sheet, [])
    ours = attempt(check_pool(sheet, check, switches), "pw.check", who, dice)
    theirs = roll(against.pool, "pw.difficulty", against.who, dice)
    result = event(
        "pw.check.success" if ours.beats(theirs) else "pw.check.failure",
        ours.roll,
        theirs,
        who=who,
        attribute=check.attribute.label,
        against=against.name,
        secret=against.who.veil is Veil.HIDDEN,
    )
    return after, [result, *ours.events, *events]
