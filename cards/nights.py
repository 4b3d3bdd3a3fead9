"""What cards bring to a game night: people to roll against, and lines for its recap."""

from collections.abc import Iterator

from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from cards.models import Kind
from cards.people import opponents
from cards.shelf import shown_since
from sheets.night.questions import Person


def people_to_oppose(campaign: Campaign) -> Iterator[Person]:
    for person in opponents(campaign):
        name = person.name if person.name == person.title else ""
        yield Person(str(person.id), person.title, name, person.sheet)


def shown_tonight(campaign: Campaign) -> Iterator[str]:
    """Only what everybody has been shown, as everybody reads the recap."""
    cards = shown_since(campaign, campaign.night_began) if campaign.night_began else []
    sentences = (
        ((Kind.PLACE,), _("Places: %(titles)s.")),
        ((Kind.PERSON,), _("The party met %(titles)s.")),
        ((Kind.THING, Kind.HANDOUT, Kind.NOTE), _("They got to see %(titles)s.")),
    )
    for kinds, text in sentences:
        if titles := [card.title for card in cards if card.kind in kinds]:
            yield text % {"titles": get_text_list(list(titles), _("and"))}
