"""What every screen says as a game night opens, and what a player's says when it has ended."""

from dataclasses import dataclass
from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone

from campaigns.models import Campaign, Document, Seat
from campaigns.snapshots import rows_of
from rulebook.nights import NightRecord
from sheets.models import Character, GameNight, in_order
from sheets.night.attendance import night_of

# "Last time…" goes by itself, if the GM has not put it away.
OPENING = timedelta(minutes=30)
_SESSION_KEY = "night notice"


@dataclass(frozen=True)
class Notice:
    night: GameNight
    # At the end of a night, the characters whose pocket books are offered.
    characters: tuple[Character, ...] = ()


def last_time(campaign: Campaign, scene: Document | None = None) -> GameNight | None:
    """The night before this one, for as long as this one is opening.

    On a page that shows a `scene`, such as a fight, it gives way once that has moved on.
    """
    began = campaign.night_began
    if campaign.night < 2 or not began or timezone.now() - began > OPENING:
        return None
    this = night_of(campaign, campaign.night)
    if this is None or this.read(NightRecord).opened or (scene and scene.revision > this.revision):
        return None
    night = night_of(campaign, campaign.night - 1)
    return night if night and night.is_told else None


def notice_for(request: HttpRequest, seat: Seat, scene: Document | None = None) -> Notice | None:
    campaign = seat.campaign
    if campaign.solo or not campaign.night:
        return None
    if request.session.get(f"{_SESSION_KEY} {campaign.id}") == _moment(campaign):
        return None
    if campaign.night_began:
        night = last_time(campaign, scene)
        return Notice(night) if night else None
    if seat.is_gm or not (night := night_of(campaign, campaign.night)):
        return None
    own = rows_of(campaign, Character, seat_id=seat.id, deleted=False, retired=False)
    played = in_order(character for character in own if not character.is_draft)
    return Notice(night, tuple(played)) if played else None


def dismiss(request: HttpRequest, campaign: Campaign) -> None:
    """On this device only."""
    request.session[f"{_SESSION_KEY} {campaign.id}"] = _moment(campaign)


def _moment(campaign: Campaign) -> str:
    return f"{campaign.night} {'began' if campaign.night_began else 'ended'}"
