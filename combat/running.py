"""The fight that is under way, which every page of a campaign asks for."""

from campaigns.models import Campaign
from campaigns.prepared import first
from campaigns.snapshots import rows_of
from combat.models import Fight, Phase


def running_fight(campaign: Campaign) -> Fight | None:
    fight = first(rows_of(campaign, Fight, phase=Phase.RUNNING, deleted=False))
    if fight:
        fight.campaign = campaign
    return fight
