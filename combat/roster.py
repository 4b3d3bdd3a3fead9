"""A fight with everybody in it, loaded in two queries however many they are."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest

from campaigns.access import seat_where
from campaigns.actions import Work
from campaigns.models import Seat
from campaigns.prepared import first
from campaigns.snapshots import rows_of, until_next_entry
from combat.models import Combatant, Fight, Phase
from combat.running import running_fight
from rulebook.events import Refusal
from sheets.models import Character
from sheets.night.attendance import here_tonight
from sheets.registry import SYSTEMS

MOST_COMBATANTS = 120


@dataclass
class Roster:
    fight: Fight
    combatants: dict[str, Combatant]
    # Whether requests share it. Then nobody may change it, and its game's battle is kept here.
    shared: bool = field(default=False, compare=False)
    battle: Any = field(default=None, compare=False)
    # The campaign's, if it is shared.
    characters: Sequence[Character] = field(default=(), compare=False)

    def controls(self, seat: Seat, combatant_id: str) -> bool:
        """The GM acts for anybody, and a player for their own characters."""
        row = self.combatants.get(combatant_id)
        return seat.is_gm or bool(row and row.character and row.character.seat_id == seat.id)

    def played_by(self, seat: Seat) -> list[str]:
        """A player's own combatants. The GM, who acts for anybody, has none."""
        return [] if seat.is_gm else [key for key in self.combatants if self.controls(seat, key)]

    def left_out(self) -> list[Character]:
        """The living members of the party who are neither in the fight nor away tonight."""
        present = {row.character_id for row in self.combatants.values()}
        system = SYSTEMS[self.fight.system]
        party = self.characters or rows_of(self.fight.campaign, Character, deleted=False)
        absent = (row for row in party if not (row.id in present or row.is_draft or row.retired))
        living = (row for row in absent if not system.summary(row.value).dead)
        return here_tonight(self.fight.campaign, living)

    def add(self, work: Work, value: object, character: Character | None = None) -> Combatant:
        if len(self.combatants) >= MOST_COMBATANTS:
            raise Refusal("fight.full", most=MOST_COMBATANTS)
        character = character and work.track(character)
        row = work.create(Combatant(id=work.new_id(), fight=self.fight, character=character), value)
        self.combatants[str(row.id)] = row
        return row


def roster_of(fight: Fight, *, shared: bool = False) -> Roster:
    """A character that has been deleted or has left the campaign is simply not there."""
    campaign, combatants = fight.campaign, {}
    characters = {row.id: row for row in rows_of(campaign, Character, deleted=False)}
    for row in rows_of(campaign, Combatant, per="fight_id", fight_id=fight.id, deleted=False):
        if row.character_id is None or row.character_id in characters:
            row.fight = fight
            if row.character_id:
                row.character = characters[row.character_id]
            combatants[str(row.id)] = row
    return Roster(fight, combatants, shared, characters=[*characters.values()] if shared else ())


def roster_to_show(fight: Fight) -> Roster:
    """The roster for a view that only reads it. All screens get the same until the next entry."""
    return until_next_entry(
        fight.campaign, ("roster", fight.id), lambda: roster_of(fight, shared=True)
    )


def running_roster(seat: Seat) -> Roster | None:
    fight = running_fight(seat.campaign)
    return roster_of(fight) if fight else None


def fight_for(request: HttpRequest, fight_id: UUID, system: str = "") -> tuple[Seat, Fight]:
    seat = seat_where(request, campaign__fight=fight_id)
    fight = first(rows_of(seat.campaign, Fight, id=fight_id, deleted=False))
    if fight is None or (system and fight.system != system):
        raise Http404
    if fight.is_prepared and not seat.is_gm:
        raise Http404
    fight.campaign = seat.campaign
    return seat, fight


def roster_in(work: Work, fight_id: UUID) -> Roster:
    """The roster within an action, with every row tracked. A fight that has ended is refused."""
    fight = work.get(Fight, fight_id)
    fight.campaign = work.campaign
    if fight.phase == Phase.ENDED:
        raise Refusal("fight.over")
    if fight.is_prepared:
        work.require_gm()
        work.secret = True
    roster = roster_of(fight)
    for row in roster.combatants.values():
        work.track(row)
        if row.character:
            row.character = work.track(row.character)
    work.subject = fight.id
    return roster
