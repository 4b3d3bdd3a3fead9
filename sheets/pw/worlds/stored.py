"""The worlds that a campaign can be played in: the shipped ones, and its own."""

from dataclasses import dataclass
from uuid import UUID

from django.http import Http404
from django.utils.translation import get_language

from campaigns.models import Campaign
from campaigns.snapshots import rows_of
from rulebook.notation import said
from rulebook.pw.switches import Setting, Switches
from rulebook.pw.world_files import setting_in, shipped
from rulebook.pw.world_format import WrittenWorld
from rulebook.pw.worlds import World, in_play, world
from sheets.models import OwnWorld


@dataclass(frozen=True)
class Offered:
    """A world, and the id or the setting that addresses and switches know it by."""

    key: UUID | Setting
    written: WrittenWorld

    @property
    def is_own(self) -> bool:
        return isinstance(self.key, UUID)

    @property
    def name(self) -> str:
        return said(self.written.name, get_language())

    @property
    def pitch(self) -> str:
        return said(self.written.pitch, get_language())


def own_worlds(campaign: Campaign) -> list[Offered]:
    rows = rows_of(campaign, OwnWorld, deleted=False)
    return [Offered(row.id, row.read(WrittenWorld)) for row in rows]


def shipped_worlds() -> list[Offered]:
    return [Offered(setting, shipped(setting)) for setting in Setting]


def offered(campaign: Campaign, key: str) -> Offered:
    if key in tuple(Setting):
        return Offered(Setting(key), shipped(Setting(key)))
    found = next((own for own in own_worlds(campaign) if str(own.key) == key), None)
    if found is None:
        raise Http404
    return found


def chosen(campaign: Campaign) -> Offered:
    """A world of one's own stays with its campaign, so a character who leaves gets `setting`."""
    switches = campaign.rules(Switches)
    own = own_worlds(campaign) if switches.own_world else []
    setting = setting_in(switches.setting, switches.year)
    found = next((other for other in own if other.key == switches.own_world), None)
    return found or Offered(setting, shipped(setting))


def year_of(campaign: Campaign) -> int | None:
    year = campaign.rules(Switches).year
    return chosen(campaign).written.usual_year if year is None else year


def world_of(campaign: Campaign) -> World:
    """The campaign's world in its year."""
    here, year = chosen(campaign), campaign.rules(Switches).year
    return world(here.key, year) if isinstance(here.key, Setting) else in_play(here.written, year)
