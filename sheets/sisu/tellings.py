"""The outcomes of Sisu's rolls, and what they teach."""

from collections.abc import Iterator

from django.utils.translation import gettext, ngettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaigns.journal.telling import Lesson, Sequel, Telling
from rulebook.events import Event, Roll
from sheets.outcomes import FAILURE, SUCCESS


def _cancelled(roll: Roll, who: object) -> Iterator[Lesson]:
    """SI-7."""
    held = -sum(term.value for term in roll.terms if term.label in ("sisu.tokens", "sisu.limit"))
    if successes := held and sum(mark.endswith("framgang") for mark in roll.marks):
        text = gettext(
            "Each tidsmark and each point of Ansträngningsgräns cancels one Framgång, "
            "so %(who)s loses %(lost)s of %(successes)s."
        )
        facts = {"who": who, "lost": min(held, successes), "successes": successes}
        yield Lesson(text % facts, "SI-7")


def _strain(roll: Roll, who: object) -> Iterator[Lesson]:
    """SI-5."""
    over = sum(mark.endswith("motgang") for mark in roll.marks)
    highest = sum(mark.startswith("fummel") for mark in roll.marks)
    if not (count := over + highest):
        return
    boxes = ngettext("%(boxes)s box", "%(boxes)s boxes", count) % {"boxes": count}
    if not highest:
        text = gettext("It costs %(who)s %(boxes)s: one for each die over FV.")
    elif not over:
        text = gettext(
            "It costs %(who)s %(boxes)s: one for each die that shows its highest face, "
            "%(sides)s, even though it succeeds."
        )
    else:
        text = gettext(
            "It costs %(who)s %(boxes)s: %(over)s for dice over FV, and %(highest)s more for "
            "dice that show their highest face, %(sides)s."
        )
    facts = {"who": who, "boxes": boxes, "over": over, "highest": highest, "sides": roll.sides}
    yield Lesson(text % facts, "SI-5")


def dice_lessons(said: Event, *rollers: str) -> Iterator[Lesson]:
    """What each roll's dice gave and cost. `rollers` are the facts that name who threw them."""
    for roll, roller in zip(said.rolls, rollers, strict=False):
        yield from _cancelled(roll, said.facts[roller])
        # A secret check fills no boxes.
        yield from () if said.secret else _strain(roll, said.facts[roller])


def _check_lessons(sequel: Sequel) -> Iterator[Lesson]:
    yield Lesson(gettext("Each die at or under FV is a Framgång."), "SI-4")
    yield from dice_lessons(sequel[0], "who")


def _opposed_lessons(sequel: Sequel) -> Iterator[Lesson]:
    yield Lesson(gettext("Effekt is how many more net successes the winner has."), "SI-8")
    yield from dice_lessons(sequel[0], "who", "other")


def _successes(sequel: Sequel) -> str:
    net = int(sequel[0].facts["net"])
    return f"{net} Framgång" if net == 1 else f"{net} Framgångar"


def _winner(fact: str) -> Telling:
    def outcome(sequel: Sequel) -> str:
        facts = sequel[0].facts
        return gettext("%(name)s wins · Effekt %(effect)s") % {"name": facts[fact], **facts}

    return Telling(outcome, subject=_OPPOSED, lessons=_opposed_lessons)


_OPPOSED = _("%(who)s against %(other)s")
_CHECK = _("%(who)s against difficulty %(difficulty)s")

TELLINGS = {
    "sisu.strain": Telling(minor=True),
    "sisu.grid.die": Telling(minor=True),
    "sisu.check.success": Telling(
        SUCCESS,
        "good",
        _CHECK,
        needed="difficulty",
        tie=_("A tie succeeds: equal is enough."),
        lessons=_check_lessons,
    ),
    "sisu.check.failure": Telling(
        FAILURE, "bad", _CHECK, needed="difficulty", lessons=_check_lessons
    ),
    "sisu.check.open": Telling(_successes, subject="%(who)s", lessons=_check_lessons),
    "sisu.opposed.won": _winner("who"),
    "sisu.opposed.lost": _winner("other"),
    "sisu.opposed.tie": Telling(
        pgettext_lazy("outcome", "Even"),
        subject=_OPPOSED,
        tie=_("Nobody wins a tie, so there is no Effekt."),
        lessons=_opposed_lessons,
    ),
}
