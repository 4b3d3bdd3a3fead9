"""The rules of Parallel Worlds at hand: the reference page and the GM screen."""

from django.utils.translation import gettext_lazy as _

from sheets.pw.reference import characters, fighting, harm

CHAPTERS = (
    characters.CHARACTER,
    characters.CHECKS,
    characters.EXPERIENCE,
    harm.HARM,
    harm.HAZARDS,
    fighting.MELEE,
    fighting.SHOOTING,
    fighting.CREATURES,
)
LINKS = ((_("GM screen (PDF)"), "pw_screen"),)
