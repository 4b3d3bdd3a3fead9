"""The cards in a player's campaign file."""

from campaigns.models import Seat
from cards.markup import with_only
from cards.models import Audience, Card, Writing
from cards.shelf import cards_for, links_for


def players_copies(seat: Seat) -> list[Card]:
    """Unsaved rows that are built anew, so that they hold only what the player's pages show."""
    links, copies = links_for(seat), []
    for card in cards_for(seat):
        own = card.author_id == seat.id
        copy = Card(
            id=card.id,
            system=card.system,
            # When the GM prepared it is the GM's business.
            created=card.created if card.author_id else card.shown_at or seat.created,
            title=card.title,
            kind=card.kind,
            author_id=card.author_id,
            audience=card.audience,
            readers=[] if own or card.audience == Audience.ALL else [str(seat.id)],
            picture=card.picture,
            portrait=card.portrait,
        )
        copy.write(Writing(card.text if card.author_id else with_only(links, card.text)))
        copies.append(copy)
    return copies
