"""How tonight's fights went, for the draft of the night's recap."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.models import Campaign
from combat.actions import EndFight


def fights_tonight(campaign: Campaign) -> Iterator[str]:
    """From each fight's last summary, which names nobody who is hidden."""
    ends = campaign.entries.filter(night=campaign.night, action=EndFight.key, undone=False)
    latest = dict(ends.order_by("number").values_list("subject", "events"))
    for events in latest.values():
        for facts in (said["facts"] for said in events if said["kind"] == "fight.summary"):
            if not facts["fallen"]:
                yield _("There was a fight, and nobody fell.")
            elif facts["standing"]:
                yield _("In a fight, %(fallen)s fell. Left standing: %(standing)s.") % facts
            else:
                yield _("There was a fight, and nobody was left standing.")
