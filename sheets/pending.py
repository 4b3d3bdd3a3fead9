"""The rolls and decisions that wait on the party's sheets."""

from collections.abc import Iterator

from campaigns.models import Campaign
from sheets.models import in_order, party_of
from sheets.registry import SYSTEMS


def on_sheets(campaign: Campaign) -> Iterator[str]:
    for character in in_order(party_of(campaign)):
        yield from SYSTEMS[campaign.system].pending(character.value)
