"""The tabs for one's own sheet and for the party, and a sheet's call to its player."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import BooleanField, ExpressionWrapper, Q, QuerySet
from django.utils.translation import gettext as _

from campaigns.live.navigation import Call, Tab
from campaigns.models import Seat
from campaigns.prepared import prepared
from sheets.models import Character, Status
from sheets.registry import SYSTEMS


@prepared
def _characters(*, seat: UUID) -> QuerySet[Character]:
    present = Character.objects.filter(seat=seat, deleted=False)
    drafts_last = ExpressionWrapper(Q(status=Status.DRAFT), BooleanField())
    return present.order_by("retired", drafts_last, "-revision").only("id", "system", "data")


def tabs(seat: Seat, path: str) -> Iterable[Tab | Call]:
    own = _characters(seat=seat.id) if seat.campaign.solo or not seat.is_gm else []
    if urls := [each.get_absolute_url() for each in own]:
        yield Tab(10, _("My sheet"), path if path in urls else urls[0], "sheet")
    for character, url in zip(own, urls, strict=True):
        if url != path and (text := SYSTEMS[character.system].call(character.value)):
            yield Call(text, url)
    if not seat.campaign.solo:
        label = _("Overview") if seat.is_gm else _("Party")
        yield Tab(20, label, seat.campaign.get_absolute_url(), "party")
