"""What every screen says as a game night opens, and what a player's says when it has ended."""

from dataclasses import dataclass
from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone

from campaigns.models import Campaign, Seat
from campaigns.snapshots import rows_of
from sheets.models import Character, GameNight, in_order
from sheets.night.attendance import night_of, tonight

# "Last time…" goes by itself, if the GM has not put it away.
OPENING = timedelta(minutes=30)
_SESSION_KEY = "night notice"


@dataclass(frozen=True)
class Notice:
    night: GameNight
    # At the end of a night, the characters whose pocket books are offered.
    characters: tuple[Character, ...] = ()


def last_time(campaign: Campaign) -> GameNight | None:
    """The night before this one, for as long as this one is opening."""
    began = campaign.night_began
    if campaign.night < 2 or not began or timezone.now() - began > OPENING:
        return None
    night = None if tonight(campaign).opened else night_of(campaign, campaign.night - 1)
    return night if night and night.is_told else None


def notice_for(request: HttpRequest, seat: Seat) -> Notice | None:
    campaign = seat.campaign
    if campaign.solo or not campaign.night:
        return None
    if request.session.get(f"{_SESSION_KEY} {campaign.id}") == _moment(campaign):
        return None
    if campaign.night_began:
        night = last_time(campaign)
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
