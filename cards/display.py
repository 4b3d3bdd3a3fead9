"""A card as one seat may see it, for templates. The secret part is filtered here alone."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from campaigns.models import Seat
from campaigns.paths import path_to
from campaigns.snapshots import rows_of
from cards.markup import as_html, has_links
from cards.models import Audience, Card, Kind
from cards.people import opponent
from cards.shelf import links_for, on_screen, players_of
from combat.registry import SYSTEMS
from sheets import registry as sheets
from sheets.registry import State


@dataclass(frozen=True)
class Standing:
    """A person's figures on one line, and how they are doing."""

    figures: str
    state: State
    hurt: bool
    fighting: bool


@dataclass(frozen=True)
class CardView:
    card: Card
    text: SafeString
    author: str
    editable: bool
    deletable: bool
    # These are empty for a player.
    secret: str = ""
    readers: tuple[Seat, ...] = ()
    standing: Standing | None = None
    on_screen: bool = False


def card_view(seat: Seat, card: Card) -> CardView:
    secret = card.secret if seat.is_gm else ""
    linking = has_links(card.text, secret)
    links = links_for(seat, by_a_player=bool(card.author_id)) if linking else {}
    new_card = path_to("new_card", seat.campaign_id) if seat.is_gm else ""
    authors = rows_of(seat.campaign, Seat, id=card.author_id) if card.author_id else []
    some = seat.is_gm and card.audience == Audience.SOME
    return CardView(
        card,
        as_html(card.text, links, new_card),
        authors[0].name if authors else "",
        editable=card.open_to(seat),
        deletable=card.belongs_to(seat),
        secret=secret and as_html(secret, links, new_card),
        readers=tuple(filter(card.visible_to, players_of(seat.campaign))) if some else (),
        standing=_standing(seat, card) if seat.is_gm and card.kind == Kind.PERSON else None,
        on_screen=seat.is_gm and card == on_screen(seat.campaign),
    )


def _standing(seat: Seat, card: Card) -> Standing | None:
    if not (person := opponent(seat.campaign, card.id)):
        return None
    system, sheet = SYSTEMS[card.system], person.sheet
    game = sheets.SYSTEMS[card.system]
    state = game.summary_at(sheet, game.switches(seat.campaign)).state
    return Standing(system.describe(sheet), state, sheet != system.unhurt(sheet), person.fighting)
