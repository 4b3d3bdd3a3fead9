"""A fight's order as the page shows it: who stands, who is out, and how soon a player is up."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.models import Seat
from combat.roster import Roster
from rulebook.battles import RoundBattle
from sheets.house.display import TrackView, track_views
from sheets.registry import SYSTEMS


class Place(NamedTuple):
    """A game's own row, with `id`, `name`, `acting`, `out` and `hidden`, and a face."""

    row: Any
    side: str
    portrait: str
    # Only for whoever plays the character.
    sheet_url: str
    tracks: Sequence[TrackView] = ()

    @property
    def apart_from_the_turn(self) -> "Place":
        """A cache key for what a row tells, which does not change as the turn passes."""
        return self._replace(row=replace(self.row, acting=False)) if self.row.acting else self


@dataclass(frozen=True)
class Lineup:
    standing: list[Place]
    out: list[Place]
    acting: Place | None
    # Those whom the seat plays, as they joined, so that their panels stay put when the order moves.
    controlled: list[Place]


def lineup_of(seat: Seat, roster: Roster, rows: Sequence[Any]) -> Lineup:
    played = [row.character for row in roster.combatants.values() if row.character]
    tracks = track_views(seat, played, SYSTEMS[seat.campaign.system].house)
    places = {row.id: _place(seat, roster, row, tracks) for row in rows}
    gone = {row.id for row in rows if row.out and not _alive_in_the_party(roster, row.id)}
    return Lineup(
        [place for key, place in places.items() if key not in gone],
        [place for key, place in places.items() if key in gone],
        next((place for place in places.values() if place.row.acting), None),
        [places[key] for key in roster.combatants if key in places and roster.controls(seat, key)],
    )


def _alive_in_the_party(roster: Roster, combatant_id: str) -> bool:
    """A fallen friend may still be saved, and so keeps a row."""
    character = roster.combatants[combatant_id].character
    return bool(character and not SYSTEMS[character.system].summary(character.value).dead)


def _place(
    seat: Seat, roster: Roster, row: Any, tracks: Mapping[UUID, Sequence[TrackView]]
) -> Place:
    combatant = roster.combatants[row.id]
    character = combatant.character
    if character is None:
        return Place(row, str(combatant.value.side), "", "")
    if not roster.controls(seat, row.id):
        return Place(row, "party", character.portrait_url, "")
    sheet_url = character.get_absolute_url()
    return Place(row, "party", character.portrait_url, sheet_url, tracks[character.id])


def ahead_of_you(count: int) -> str:
    if not count:
        return _("You are next")
    return ngettext("%(count)s before you", "%(count)s before you", count) % {"count": count}


def how_soon(
    battle: RoundBattle[Any, Any, Any], mine: Collection[str], *, order_lasts: bool
) -> str:
    """When one of `mine` is up, counting only those whom players see.

    `order_lasts` says that the next round has the same order, so the count can go on into it.
    """
    able = [
        fighter.id
        for fighter in battle.in_order
        if battle.can_act(fighter.id) and not fighter.state.hidden
    ]
    shown = battle.fight.shown
    if not shown.round or not any(key in mine for key in able):
        return ""
    turns = battle.fight.turns
    # A hidden foe may have begun a round that players have not seen begin.
    under_way = turns.acting and turns.round == shown.round
    passed = (*turns.done, shown.acting) if under_way else able
    coming = [key for key in able if key not in passed] + (able if order_lasts else [])
    ahead = next((count for count, key in enumerate(coming) if key in mine), None)
    return _("You act in the next round") if ahead is None else ahead_of_you(ahead)
