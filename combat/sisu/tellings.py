"""The outcomes of a Sisu fight, and what they teach."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.journal.telling import Lesson, Sequel, Telling, first_of
from rulebook.events import Event
from sheets.outcomes import HIT, MISS
from sheets.sisu.tellings import dice_lessons


def _attack(facts: Mapping[str, Any]) -> str:
    means = [facts["weapon"] or gettext("unarmed")]
    means += [gettext("against"), facts["defence"]] if facts["defence"] else []
    return f"{facts['who']} → {facts['target']} · {' '.join(means)}"


def _hit(sequel: Sequel) -> str:
    return f"{HIT} · Effekt {sequel[0].facts['effect']}"


def _effect(said: Event) -> Lesson:
    """SI-12."""
    if len(said.rolls) < 2:
        return Lesson(gettext("With no defence, Effekt is the attack's net successes."), "SI-12")
    text = gettext(
        "Effekt is what the attack's successes (%(ours)s) beat the defence's (%(theirs)s) by."
    )
    return Lesson(text % {"ours": said.rolls[0].total, "theirs": said.rolls[1].total}, "SI-12")


def _kraft(effect: int, kraft: int) -> Lesson:
    """SI-16."""
    if kraft > effect:
        text = gettext(
            "Effekt %(effect)s becomes Kraft %(kraft)s, as the attacker's Storlek is %(by)s more."
        )
    elif kraft < effect:
        text = gettext(
            "Effekt %(effect)s becomes Kraft %(kraft)s, as the attacker's Storlek is %(by)s less."
        )
    else:
        text = gettext("Effekt %(effect)s is Kraft %(kraft)s, as the two have the same Storlek.")
    facts = {"effect": effect, "kraft": str(kraft).replace("-", "−"), "by": abs(kraft - effect)}
    return Lesson(text % facts, "SI-16")


def _lessons(sequel: Sequel) -> Iterator[Lesson]:
    said, landed = sequel[0], first_of(sequel, "sisu.landed")
    effect = int(said.facts["effect"])
    if effect:
        yield _effect(said)
    if landed and landed.facts["place"] != landed.facts["aimed"]:
        text = gettext(
            "%(aimed)s was too fine for this Effekt or weapon, so the hit steps out to %(place)s."
        )
        yield Lesson(
            text % {**landed.facts, "aimed": str(landed.facts["aimed"]).capitalize()}, "SI-14"
        )
    if landed:
        yield _kraft(effect, int(landed.facts["kraft"]))
    elif effect and said.kind == "sisu.attack.miss":
        text = gettext("A small or distant target takes more than Effekt %(effect)s to hit at all.")
        yield Lesson(text % said.facts, "SI-14")
    yield from dice_lessons(said, "who", "target")


TELLINGS = {
    "sisu.attack.hit": Telling(_hit, "good", _attack, lessons=_lessons),
    "sisu.attack.miss": Telling(
        MISS,
        subject=_attack,
        tie=_("A tie misses: the attack needs more successes."),
        lessons=_lessons,
    ),
    "sisu.attack.wide": Telling(_("Level 0"), subject=_attack, lessons=_lessons),
}
