"""SI-10 reaches the sheet: a roll from it during a fight pays and earns tidsmarker.

Sheets know nothing of fights, so the package that runs them supplies the clock.
"""

from campaigns.actions import Work
from rulebook.sisu.renames import Renames
from sheets.models import Character


class Clock:
    """With no fights, nobody holds any."""

    running: "Clock"

    def held(self, character: Character) -> int | None:
        """None if the character is not in a fight."""
        return None

    def charge(self, work: Work, character: Character, tokens: int) -> None:
        """Gives tidsmarker to a character who is in a fight."""

    def follow(self, work: Work, character: Character, renamed: Renames) -> None:
        """Gives the character's declared attacks the new names on its sheet."""


Clock.running = Clock()
