"""Cards on other apps' pages. Each tag costs a query only after a card has changed."""

from django import template

from campaigns.models import Campaign, Seat
from cards import shelf
from cards.markup import as_html
from cards.models import Card, Kind
from combat.models import Fight

_ORDER = (Kind.NOTE, Kind.PLACE, Kind.PERSON, Kind.HANDOUT, Kind.THING)

register = template.Library()

register.filter("card_html", as_html)


@register.simple_tag
def just_shown(seat: Seat) -> list[Card]:
    return [] if seat.is_gm else shelf.just_shown(seat)


@register.simple_tag
def pinned_cards(seat: Seat, fight: Fight | None = None) -> list[Card]:
    """Tonight's, or that fight's. They are the GM's alone. Notes, such as the plan, come first."""
    if not seat.is_gm:
        return []
    cards = shelf.pinned_to(seat, fight.id) if fight else shelf.pinned_tonight(seat)
    return sorted(cards, key=lambda card: _ORDER.index(card.kind))


@register.simple_tag
def card_on_screen(campaign: Campaign) -> Card | None:
    return shelf.on_screen(campaign)


@register.simple_tag
def pin_keys(cards: list[Card]) -> list[tuple[object, ...]]:
    """All that a list of pins shows, for {% kept %}."""
    return [(card.id, card.title, card.kind, card.audience, card.portrait) for card in cards]
