"""The outcomes of a D6 fight, and what they teach."""

from collections.abc import Iterator

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.journal.telling import Lesson, Sequel, Telling
from combat.tellings import ATTACK, INITIATIVE
from sheets.d6.phrases import about_a_part
from sheets.d6.tellings import harm_done, wild_die
from sheets.outcomes import HIT, MISS


def _hit(sequel: Sequel) -> str:
    return " · ".join(filter(None, (str(HIT), harm_done(sequel))))


def _lessons(sequel: Sequel) -> Iterator[Lesson]:
    text = gettext("An attack must reach the target's defence roll, or else 10 and any modifiers.")
    yield Lesson(text, "D6-5")
    yield from wild_die(sequel)


TELLINGS = {
    "d6.working.initiative": INITIATIVE,
    "d6.working.tie": INITIATIVE,
    "d6.attack.hit": Telling(
        _hit,
        "good",
        about_a_part("%(who)s → %(target)s (%(part)s) · %(weapon)s"),
        tie=_("A tie hits: equal is enough."),
        lessons=_lessons,
    ),
    "d6.attack.miss": Telling(MISS, subject=ATTACK, lessons=_lessons),
    "d6.attack.no_dice": Telling(MISS),
}
