"""The fight that is under way, which every page of a campaign asks for."""

from uuid import UUID

from django.db.models import QuerySet

from campaigns.prepared import first, prepared
from combat.models import Fight, running_fights


def running_fight(campaign_id: UUID) -> Fight | None:
    return first(_running(campaign=campaign_id))


@prepared
def _running(*, campaign: UUID) -> QuerySet[Fight]:
    return running_fights(campaign)
