"""Lets any page show a table's own rules, also one whose view knows no sheets."""

from django import template

from campaigns.games import GAMES
from campaigns.models import Campaign, Seat
from sheets.house import ours
from sheets.house.display import TrackView, track_views
from sheets.models import Character
from sheets.registry import SYSTEMS

register = template.Library()


@register.simple_tag
def tracks_of(seat: Seat, character: Character) -> list[TrackView]:
    return track_views(seat, [character], SYSTEMS[character.system].house)[character.id]


@register.simple_tag
def our_rules(seat: Seat, query: str = "") -> ours.OurRules | None:
    """None if they do not hold what is searched for."""
    game = GAMES[seat.campaign.system]
    rules = ours.our_rules(game, seat.campaign.rules(game.switches), gm=seat.is_gm)
    return rules if not query or rules.has_words(query) else None


@register.simple_tag
def changed_figures(campaign: Campaign) -> list[ours.Difference]:
    game = GAMES[campaign.system]
    return ours.changed_figures(game, campaign.rules(game.switches))


@register.inclusion_tag("sheets/house/settings.html")
def house_settings(campaign: Campaign) -> dict[str, object]:
    """For the GM alone."""
    system = SYSTEMS[campaign.system]
    switches = system.switches(campaign)
    tracks = ours.all_tracks(system.game, switches)
    return {
        "campaign": campaign,
        "house": getattr(switches, "house", None),
        "tracks": [track for track in tracks if not track.removed],
        "removed": [track for track in tracks if track.removed],
        "has_figures": bool(system.house.figures),
        "figures": ours.changed_figures(system.game, switches),
    }
