"""The characters that the journal can be filtered by."""

from campaigns.journal.chronicle import Cast
from campaigns.models import Seat
from sheets.models import Character, Status, in_order


def _names(seat: Seat) -> list[tuple[str, str]]:
    played = Character.objects.filter(campaign_id=seat.campaign_id, deleted=False)
    return [(str(row.id), row.title) for row in in_order(played.exclude(status=Status.DRAFT))]


CAST = Cast(_names)
