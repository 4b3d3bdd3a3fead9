"""The tabs for one's own sheet and for the party."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaigns.frame import Tab
from campaigns.models import Seat
from campaigns.prepared import prepared
from sheets.models import Character


@prepared
def _characters(*, seat: UUID) -> QuerySet[Character]:
    present = Character.objects.filter(seat=seat, deleted=False)
    return present.order_by("retired", "-revision").only("id")


def tabs(seat: Seat, path: str) -> Iterable[Tab]:
    own = _characters(seat=seat.id) if seat.campaign.solo or not seat.is_gm else []
    if urls := [each.get_absolute_url() for each in own]:
        yield Tab(10, _("My sheet"), path if path in urls else urls[0], "sheet")
    if not seat.campaign.solo:
        label = _("Overview") if seat.is_gm else _("Party")
        yield Tab(20, label, seat.campaign.get_absolute_url(), "party")
