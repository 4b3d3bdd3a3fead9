"""D6-3: the offer of a character point on a roll that has just been seen."""

from django.utils.translation import gettext as _

from campaigns.actions import Sequel
from campaigns.models import Entry
from campaigns.paths import path_to
from rulebook.d6.rolls import takes_a_point
from rulebook.events import Event, Roll
from rulebook.schema import load
from sheets.models import Character

_COULD_BE_BETTER = ("d6.check.failure", "d6.check.rolled", "d6.cast.failure", "d6.aid.failure")


def open_roll(entry: Entry) -> Roll | None:
    """The entry's roll, if one more die could make a difference to it."""
    said = load(Event, entry.events[0])
    return said.rolls[0] if said.kind in _COULD_BE_BETTER and takes_a_point(said.rolls[0]) else None


def point_offer(entry: Entry) -> Sequel | None:
    if not (entry.subject and open_roll(entry)):
        return None
    held = Character.objects.get(id=entry.subject).value.character_points
    words = _("Add a character point (%(held)s left)") % {"held": held}
    return Sequel(words, path_to("d6_add_point", entry.subject, entry.number)) if held else None
