"""The campaign and the players that every sample begins with."""

from collections.abc import Mapping

from campaigns.access import new_person
from campaigns.models import Seat
from campaigns.seats.seating import found_campaign, join_campaign
from campaigns.writing import perform
from rulebook.schema import Json
from sheets import faces
from sheets.actions import Fill
from sheets.lifecycle import Create, Finish, Review, SetPortrait
from sheets.models import Picture


def gather(system: str, name: str, sheets: Mapping[str, Json], looks: Mapping[str, int]) -> Seat:
    """Returns the GM's seat. Each player, by name, gets an approved character with a portrait."""
    gm = found_campaign(new_person("Spelledaren"), system, name, {})
    for player, sheet in sheets.items():
        seat = join_campaign(new_person(player), gm.campaign, player)
        perform(seat, Create())
        character = seat.characters.get().id
        perform(seat, Fill(character, sheet))
        perform(seat, SetPortrait(character, Picture.keep(faces.jpeg(looks[player]))))
        perform(seat, Finish(character), confirmed=True)
        perform(gm, Review(character))
    return gm
