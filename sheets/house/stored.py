"""Where house rules and the tracks' values are stored, and what of them a player may have."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from campaigns.actions import Work
from campaigns.games import GAMES
from campaigns.models import Campaign
from campaigns.snapshots import rows_of
from rulebook.house_rules import HouseRules
from rulebook.schema import Json, dump
from rulebook.tracks import TrackValue
from sheets.models import SecretTracks, SecretValues

Values = tuple[TrackValue, ...]


def house_in(switches: object) -> HouseRules:
    """Empty in a game whose switches have no `house`."""
    return getattr(switches, "house", HouseRules())


def house_of(campaign: Campaign) -> HouseRules:
    return house_in(campaign.rules(GAMES[campaign.system].switches))


def secret_values(campaign: Campaign) -> dict[UUID, Values]:
    """What each character has on the tracks that only the GM sees."""
    rows = rows_of(campaign, SecretTracks, deleted=False)
    return {row.character: row.read(SecretValues).tracks for row in rows}


def write_secret_values(work: Work, character_id: UUID, values: Values) -> None:
    if rows := rows_of(work.campaign, SecretTracks, character=character_id):
        row = work.track(rows[0])
        row.write(SecretValues(values))
        row.deleted = False
    else:
        work.create(SecretTracks(character=character_id), SecretValues(values))


def switches_for_players(campaign: Campaign) -> Json:
    switches: Json = campaign.switches
    if "house" not in switches:
        return switches
    return switches | {"house": dump(house_of(campaign).for_players())}


def sheet_for_players(sheet: Any) -> Any:
    """Without what the GM's own tracks add up to. For a sheet that leaves the pages."""
    return replace(sheet, gm_modifier=0) if getattr(sheet, "gm_modifier", 0) else sheet
