"""The table screen: a read-only link for a TV, which knows only what players may know."""

from dataclasses import dataclass
from functools import partial
from uuid import uuid5

from django.db import transaction

from campaigns.actions import Action, Work
from campaigns.live.hub import hub
from campaigns.models import Campaign, Role, Seat, new_token
from combat.models import Screen
from rulebook.events import event


def onlooker(campaign: Campaign) -> Seat:
    """A player's seat that is never saved and has no characters, to read the campaign with."""
    return Seat(id=uuid5(campaign.id, "screen"), campaign=campaign, role=Role.PLAYER)


@dataclass(frozen=True)
class SetScreen(Action, key="screen.set"):
    """Sets up the table screen, and makes its link if there is none."""

    show_invitation: bool = False
    new_link: bool = False

    quiet = True
    undoable = False

    def apply(self, work: Work) -> None:
        work.require_gm()
        campaign = work.campaign
        screen, _new = Screen.objects.get_or_create(campaign=campaign)
        screen.show_invitation = self.show_invitation
        if self.new_link:
            screen.token = new_token()
            transaction.on_commit(partial(hub.cut_off, campaign.id, onlooker(campaign).id))
        screen.save()
        work.say(event("screen.set", secret=True))
