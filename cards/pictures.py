"""Storing a card's picture, in the table that portraits are in."""

from collections.abc import Iterable, Iterator

from django.db.models import Sum
from django.db.models.functions import Length

from campaigns.models import Campaign
from cards.actions import SetPicture
from rulebook.events import Refusal
from rulebook.schema import Json
from sheets.models import Picture, digest

# All of a campaign's, so that its file can always be imported.
MOST_BYTES = 150_000_000


def pictures_in(changes: Iterable[Json]) -> Iterator[str]:
    """The digests of the whole pictures that journal changes name, which undo can bring back."""
    sides = (change[side] for change in changes for side in ("before", "after"))
    return (keys["@picture"] for keys in sides if keys.get("@picture"))


def converted(content: bytes) -> tuple[bytes, bytes]:
    """An upload as the whole picture and the small one. Raises Malformed."""
    from rulebook.portraits import HANDOUT, as_portrait  # Pillow is slow to import.

    whole = as_portrait(content, HANDOUT)
    return whole, as_portrait(whole)


def keep(campaign: Campaign, whole: bytes, small: bytes) -> tuple[str, str]:
    """Stores them and returns their digests. Raises Refusal if the campaign has no room."""
    ever = campaign.entries.filter(action=SetPicture.key).values_list("arguments", flat=True)
    digests = {given.get(key) for given in ever for key in ("picture", "portrait")}
    others = Picture.objects.filter(digest__in=digests - {digest(whole), digest(small), None})
    taken = others.aggregate(size=Sum(Length("jpeg")))["size"] or 0
    if taken + len(whole) + len(small) > MOST_BYTES:
        raise Refusal("card.no_room", most=MOST_BYTES // 1_000_000)
    return Picture.keep(whole), Picture.keep(small)


def jpeg_of(name: str) -> bytes:
    found = Picture.objects.filter(digest=name).first() if name else None
    return bytes(found.jpeg) if found else b""
