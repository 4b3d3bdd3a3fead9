"""A sheet's link to the running fight: its rolls pay and earn tidsmarker (SI-10).

Sheets cannot import fights, so combat/sisu/clock.py replaces `Clock.running` at startup.
"""

from campaigns.actions import Work
from rulebook.sisu.renames import Renames
from sheets.models import Character


class Clock:
    """The default, for when there are no fights: nobody holds any tidsmarker."""

    running: "Clock"

    def held(self, character: Character) -> int | None:
        """The character's tidsmarker, or None if it is not in a fight."""
        return None

    def charge(self, work: Work, character: Character, tokens: int) -> None:
        """Gives tidsmarker to a character who is in a fight."""

    def follow(self, work: Work, character: Character, renamed: Renames) -> None:
        """Gives the character's declared attacks the new names on its sheet."""


Clock.running = Clock()
