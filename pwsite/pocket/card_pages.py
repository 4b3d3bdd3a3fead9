"""The cards in a pocket book, within limits that keep it small enough for a phone."""

from copy import copy
from io import BytesIO

from django.utils.translation import gettext as _

from campaigns.models import Role, Seat
from cards.markup import as_tree
from cards.models import Card, Kind
from cards.pictures import jpeg_of
from cards.shelf import cards_for
from rulebook.files import portrait_address
from rulebook.schema import Json
from sheets.drawn import drawn
from sheets.models import Character
from sheets.pocket import printed

MOST_LETTERS = 1_000_000
# What a card counts as besides its text.
_HEADING_LETTERS = 300
MOST_PICTURES = 60
PICTURE_SIDE = 1400


def card_pages(asker: Seat, character: Character) -> tuple[list[Json], list[Json]]:
    """A remark on what is left out if anything, and a section for each kind of card."""
    cards = _readable(asker, character)
    kept, letters = [], 0
    for card in sorted(cards, key=lambda card: -card.revision):
        letters += _HEADING_LETTERS + len(card.text)
        kept += [card] if letters <= MOST_LETTERS else []
    pictured = [card for card in kept if card.picture]
    ids, with_picture = ({card.id for card in some} for some in (kept, pictured[:MOST_PICTURES]))
    sections = []
    for kind in Kind:
        alike = (card for card in cards if card.kind == kind and card.id in ids)
        if pages := [_page(card, with_picture=card.id in with_picture) for card in alike]:
            sections.append({"title": str(kind.label), "parts": [], "sections": pages})
    whole = len(kept) == len(cards) and len(pictured) <= MOST_PICTURES
    remark = _("There is not room for everything, so the oldest cards or pictures are left out.")
    return [] if whole else [printed(remark)], sections


def _readable(asker: Seat, character: Character) -> list[Card]:
    """A GM who makes a player's book gets neither hidden cards nor the player's private ones."""
    player = copy(character.seat)
    player.campaign = asker.campaign
    if not asker.campaign.solo:
        player.role = Role.PLAYER
    return [card for card in cards_for(player) if card.visible_to(asker)]


def _page(card: Card, *, with_picture: bool) -> Json:
    jpeg = jpeg_of(card.picture) if with_picture else b""
    parts = [*([_picture(jpeg)] if jpeg else []), {"kind": "markdown", "nodes": as_tree(card.text)}]
    return {"title": card.title, "parts": parts, "sections": []}


def _picture(jpeg: bytes) -> Json:
    from PIL import Image  # Pillow is slow to import.

    smaller = BytesIO()
    with Image.open(BytesIO(jpeg)) as picture:
        picture.thumbnail((PICTURE_SIDE, PICTURE_SIDE))
        picture.save(smaller, "JPEG", quality=75)
        width, height = picture.size
    frame = {"width": str(width), "height": str(height)}
    svg = drawn("cards/picture.svg", frame | {"address": portrait_address(smaller.getvalue())})
    return {"kind": "picture", "svg": svg, "ratio": height / width}
