"""The characters that the journal can be filtered by."""

from campaigns.journal.chronicle import Cast
from campaigns.models import Seat
from combat.models import Combatant
from sheets.models import Character, Status, in_order

# SQLite allows only so many conditions in a query.
_LATEST_FIGHTS = 200


def _names(seat: Seat) -> list[tuple[str, str]]:
    played = Character.objects.filter(campaign_id=seat.campaign_id, deleted=False)
    return [(str(each.id), each.title) for each in in_order(played.exclude(status=Status.DRAFT))]


def _ids(character: str) -> list[str]:
    rows = Combatant.objects.filter(character_id=character).order_by("-created")
    return [character, *map(str, rows.values_list("id", flat=True)[:_LATEST_FIGHTS])]


CAST = Cast(_names, _ids)
