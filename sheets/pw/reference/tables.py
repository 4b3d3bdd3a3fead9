"""The tables of the reference page and the GM screen."""

from django.utils.translation import gettext_lazy as _

from campaigns.phrases import Words
from campaigns.rules import Table
from rulebook.pw.checks import Grade
from rulebook.pw.knowhow import Applies, identity_bonus, skill_bonus
from rulebook.text import signed

_DEGREES = (Applies.DIRECTLY, Applies.INDIRECTLY)

DIFFICULTIES = Table(
    (_("Difficulty"), _("fixed"), _("rolled")),
    [(grade.label, grade.value, f"2T+{grade.above_dice}".removesuffix("+0")) for grade in Grade],
)


def _skill_row(label: Words, held: int) -> tuple[Words, ...]:
    return (label, *(signed(skill_bonus(held, degree)) for degree in _DEGREES))


KNOWHOW = Table(
    ("", _("directly"), _("indirectly")),
    (
        (_("Identity"), *(signed(identity_bonus(degree)) for degree in _DEGREES)),
        _skill_row(_("The only skill"), 1),
        _skill_row(_("One of two"), 2),
        _skill_row(_("One of three or more"), 3),
    ),
)

HEALING = Table(
    (
        _("Care"),
        _("days per KP"),
    ),
    (
        (_("Modern care"), 1),
        (_("Simple care"), 7),
        (_("Rest"), 14),
        (_("Staying active"), 30),
    ),
)

FALLS = Table(
    (
        _("Height"),
        _("Damage"),
    ),
    (
        ("1–3 m", "1T−3"),
        ("4–5 m", "1T−2"),
        ("6–7 m", "1T"),
        ("8–10 m", "1T+3"),
        ("11–15 m", "2T+2"),
        ("16–20 m", "2T+4"),
        ("21–30 m", "2T+7"),
        (_("Higher"), _("death")),
    ),
)

SPELLS = Table(
    (
        _("Spell"),
        _("effect"),
    ),
    (
        ("Caecus", _("invisible for 1T hours")),
        ("Exceratico", _("a curse that cannot kill outright")),
        ("In Servitutem Redigere", _("enslaved for 1T hours")),
        ("Morbus", _("plague; dead in a day without magic")),
        ("Somnus Subitaruis", _("unbreakable sleep for 1T hours")),
    ),
)

CONDITIONS = Table(
    (
        _("When shooting"),
        _("Difficulty"),
    ),
    (
        (_("Short range"), "2T+2"),
        (_("Normal range"), "2T+4"),
        (_("Target in cover"), "+1 … +3"),
        (_("Target kneeling"), "+1"),
        (_("Target lying down"), "+2"),
        (_("Target moving"), "+1 … +3"),
        (_("Small target"), "+1 … +2"),
        (_("Large target"), "−1 … −2"),
        (_("Darkness"), "+2 … +4"),
        (_("Dense fog"), "+1"),
        (_("Shooter blinded"), "+5"),
    ),
)

FIRE = Table(
    (
        _("Way of firing"),
        _("shots"),
        _("hits"),
        _("beyond short"),
    ),
    (
        (_("Single shot"), 1, 1, "±0"),
        (_("Burst"), 3, "1T/2", "+1"),
        (_("Full automatic"), 18, "3T", "+2"),
        (_("2–3 targets"), _("3 each"), "1T/2", _("always +3")),
    ),
)
