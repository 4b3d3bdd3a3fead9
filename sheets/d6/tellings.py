"""The outcomes of D6's rolls, and what they teach."""

from collections.abc import Iterator

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.journal.telling import Lesson, Sequel, Telling, first_of, total
from campaigns.phrases import Phrase
from rulebook.d6.body import Level, Part
from sheets.d6.parts import NAMES
from sheets.outcomes import FAILURE, SUCCESS

_ROLL = "%(who)s · %(what)s"
_ENOUGH = _("A tie succeeds: equal is enough.")


def wild_die(sequel: Sequel) -> Iterator[Lesson]:
    """D6-3, once the wild die has done something."""
    for roll in (roll for said in sequel for roll in said.rolls):
        if "wild-one" in roll.marks:
            text = gettext("A 1 on the wild die takes away itself and the highest other die.")
            yield Lesson(text, "D6-3")
        elif roll.marks[:2] == ("wild", "wild"):
            yield Lesson(gettext("A 6 on the wild die counts, and it is rolled again."), "D6-3")


def harm_done(sequel: Sequel) -> str:
    """What a blow did, in a word or two."""
    harm = first_of(sequel, "d6.harm")
    if harm is None:
        return ""
    facts, part = harm.facts, Part(str(harm.facts["part"]))
    if "limb" in facts:
        return f"{NAMES[part]}: {Level(str(facts['limb'])).label(part)}"
    if facts.get("general") == "doomed":
        return gettext("Between life and death")
    if "general" in facts:
        return Level(str(facts["general"])).label()
    return "Omtöcknad" if "stunned" in facts else "Skråma" if facts["result"] == "none" else ""


def _damage_lessons(sequel: Sequel) -> Iterator[Lesson]:
    if int(sequel[0].facts["margin"]) > 0:
        text = gettext(
            "What the damage beats Tålighet by decides the wound: "
            "1–5 is Omtöcknad, 6–10 Skadad, and every five more is worse."
        )
    else:
        text = gettext("Damage that does not beat the Tålighet roll is only a Skråma.")
    yield Lesson(text, "D6-7")
    yield from wild_die(sequel)


def _harm_lessons(sequel: Sequel) -> Iterator[Lesson]:
    facts = sequel[0].facts
    if "limb" in facts and "general" in facts:
        text = gettext("A limb that can no longer be used also wounds the whole body, once.")
        yield Lesson(text, "D6-16")
    elif "limb" in facts:
        text = gettext("A hurt limb costs dice only on the actions that use it.")
        yield Lesson(text, "D6-15")
    elif facts.get("general", facts["result"]) not in (facts["result"], "doomed"):
        text = gettext("Somebody who is already wounded gets at least one step worse.")
        yield Lesson(text, "D6-8")


def _stand_lessons(sequel: Sequel) -> Iterator[Lesson]:
    text = gettext("Whoever becomes Skadad or Allvarligt skadad rolls Tålighet not to fall.")
    yield Lesson(text, "D6-10")


def _check_lessons(sequel: Sequel) -> Iterator[Lesson]:
    if len(sequel[0].rolls) == 2:
        yield Lesson(gettext("Add up the dice and the pips, and reach the difficulty."), "D6-4")
    yield from wild_die(sequel)


def _succeeds(subject: Phrase = "") -> Telling:
    return Telling(SUCCESS, "good", subject, tie=_ENOUGH, lessons=_check_lessons)


def _fails(subject: Phrase = "") -> Telling:
    return Telling(FAILURE, "bad", subject, lessons=_check_lessons)


TELLINGS = {
    "d6.check.rolled": Telling(total, subject=_ROLL, lessons=_check_lessons),
    "d6.check.success": _succeeds(_ROLL),
    "d6.check.failure": _fails(_ROLL),
    "d6.check.failure.no_dice": _fails(),
    "d6.cast.success": _succeeds(),
    "d6.cast.success.harmful": _succeeds(),
    "d6.cast.failure": _fails(),
    "d6.aid.failure": _fails(),
    **{f"d6.aid.success.{aim}": _succeeds() for aim in ("stabilise", "staunch", "wake", "heal")},
    "d6.harm.comes": Telling(harm_done),
    "d6.harm.caused": Telling(harm_done),
    "d6.harm": Telling(lessons=_harm_lessons, told=lambda said: said.facts["result"] == "none"),
    "d6.working.damage": Telling(
        tie=_("A tie goes to Tålighet."), lessons=_damage_lessons, minor=True
    ),
    "d6.working.stand": Telling(tie=_ENOUGH, lessons=_stand_lessons, minor=True),
    "d6.working.place": Telling(minor=True),
    "d6.working.time": Telling(minor=True),
    "d6.recovery.better": Telling(tie=_ENOUGH),
    "d6.dying.holds": Telling(tie=_ENOUGH),
    "d6.bleeding.holds": Telling(tie=_ENOUGH),
}
