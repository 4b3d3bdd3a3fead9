"""The Fight tab, and the banner that calls a player to the fight from other pages."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from campaigns.live.navigation import Call, Tab
from campaigns.models import Seat
from campaigns.paths import path_to
from combat.registry import SYSTEMS
from combat.roster import roster_to_show
from combat.running import running_fight


def tab_and_call(seat: Seat, path: str) -> Iterable[Tab | Call]:
    if seat.campaign.solo:
        return
    url = path_to("fight", seat.campaign_id)
    fight = running_fight(seat.campaign)
    yield Tab(30, _("Fight"), url, "swords", lively=fight is not None)
    if fight is None or path == url:
        return
    if not seat.is_gm and (text := SYSTEMS[fight.system].call(seat, roster_to_show(fight))):
        yield Call(text, url)
    elif path == seat.campaign.get_absolute_url():
        yield Call(_("A fight is under way. Go to it"), url)
