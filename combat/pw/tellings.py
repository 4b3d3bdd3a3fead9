"""The outcomes of a Parallel Worlds fight."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.journal.telling import Sequel, Telling, first_of
from combat.tellings import ATTACK, INITIATIVE
from sheets.outcomes import HIT, MISS
from sheets.pw.tellings import unless_fumbled


def _hit(sequel: Sequel) -> str:
    if subduing := first_of(sequel, "pw.damage.subduing"):
        return f"{HIT} · " + gettext("%(kp)s subduing") % subduing.facts
    if damage := first_of(sequel, "pw.damage"):
        return f"{HIT} · " + gettext("%(kp)s damage") % {"kp": max(0, damage.rolls[0].total)}
    return str(HIT)


TELLINGS = {
    "pw.initiative": INITIATIVE,
    "pw.initiative.again": INITIATIVE,
    "pw.attack.hit": Telling(_hit, "good", ATTACK),
    "pw.attack.miss": Telling(
        lambda sequel: unless_fumbled(sequel, MISS),
        subject=ATTACK,
        tie=_("A tie misses: the attack must be higher."),
    ),
    "pw.damage": Telling(told=lambda said: True),
    "pw.flight.slower": Telling(tie=_("A tie fails: the roll must be higher.")),
}
