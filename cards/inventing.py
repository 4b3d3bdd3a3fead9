"""People who are made up on the spot, and a character's Kontakt as a person."""

import re
from dataclasses import replace
from random import Random

from django.utils.text import Truncator
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaigns.models import Seat
from campaigns.snapshots import rows_of
from cards.actions import MakeCard
from cards.models import Audience, Kind
from cards.shelf import links_for
from cards.traits import TRAITS
from rulebook.schema import NAME_LENGTH
from rulebook.text import folded
from sheets.models import Character
from sheets.registry import SYSTEMS

_TRIES = 20
# Where a Kontakt goes on from the name to who that is.
_AFTER_THE_NAME = re.compile(r"[,;:(\n]| [-–—] | (?:som|who) ")


def invented(seat: Seat, random: Random) -> MakeCard:
    """A person from the campaign's world, if possible with a name that nobody has."""
    system, taken = SYSTEMS[seat.campaign.system], set(links_for(seat))
    taken |= {folded(row.name) for row in rows_of(seat.campaign, Character, deleted=False)}
    for _try in range(_TRIES):
        name = system.random_at(seat.campaign, get_language(), random).name
        if folded(name) not in taken:
            break
    return MakeCard(name, Kind.PERSON, str(random.choice(TRAITS)), pinned=True)


def from_contact(character: Character) -> MakeCard | None:
    """A card that the character's player and the GM share, if the sheet has a Kontakt."""
    contact = str(character.data.get("contact", "")).strip()
    name = " ".join(re.sub(r"[\[\]]", " ", _AFTER_THE_NAME.split(contact)[0]).split()).rstrip(".")
    if not contact:
        return None
    whose = _("The contact of %(name)s.") % {"name": character.title}
    title = Truncator(name or _("Contact")).chars(NAME_LENGTH)
    made = MakeCard(title, Kind.PERSON, f"{contact}\n\n{whose}")
    if character.seat.is_gm:
        return made
    return replace(made, audience=Audience.SOME, readers=(character.seat_id,))
