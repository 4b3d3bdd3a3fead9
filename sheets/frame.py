"""The tabs for one's own sheet and for the party."""

from collections.abc import Iterable

from django.urls import reverse
from django.utils.translation import gettext as _

from campaigns.frame import Tab
from campaigns.models import Seat


def tabs(seat: Seat, path: str) -> Iterable[Tab]:
    if seat.campaign.solo or not seat.is_gm:
        ids = (
            seat.characters.filter(deleted=False)
            .order_by("retired", "-revision")
            .values_list("id", flat=True)
        )
        if urls := [reverse("character", args=[each]) for each in ids]:
            yield Tab(10, _("My sheet"), path if path in urls else urls[0], "sheet")
    if not seat.campaign.solo:
        label = _("Overview") if seat.is_gm else _("Party")
        yield Tab(20, label, seat.campaign.get_absolute_url(), "party")
