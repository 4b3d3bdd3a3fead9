"""A fight with everybody in it, loaded in one query however many they are."""

from dataclasses import dataclass
from uuid import UUID

from django.http import Http404, HttpRequest

from campaigns.access import seat_in
from campaigns.actions import Work
from campaigns.models import Seat
from combat.models import Combatant, Fight, Phase, running_fights
from rulebook.events import Refusal
from sheets.models import Character, in_order, party_of
from sheets.registry import SYSTEMS

MOST_COMBATANTS = 120


@dataclass
class Roster:
    fight: Fight
    combatants: dict[str, Combatant]

    def controls(self, seat: Seat, combatant_id: str) -> bool:
        """The GM acts for anybody, and a player for their own characters."""
        row = self.combatants.get(combatant_id)
        return seat.is_gm or bool(row and row.character and row.character.seat_id == seat.id)

    def left_out(self) -> list[Character]:
        """The living members of the party who are not in the fight."""
        present = {row.character_id for row in self.combatants.values()}
        system, party = SYSTEMS[self.fight.system], party_of(self.fight.campaign)
        absent = (each for each in party if each.id not in present)
        return in_order(each for each in absent if not system.summary(each.value).dead)

    def add(self, work: Work, value: object, character: Character | None = None) -> Combatant:
        if len(self.combatants) >= MOST_COMBATANTS:
            raise Refusal("fight.full", most=MOST_COMBATANTS)
        character = character and work.track(character)
        row = work.create(Combatant(fight=self.fight, character=character), value)
        self.combatants[str(row.id)] = row
        return row


def roster_of(fight: Fight) -> Roster:
    """A character that has been deleted or has left the campaign is simply not there (T17)."""
    rows = fight.combatants.filter(deleted=False).select_related("character").order_by("created")
    return Roster(fight, {str(row.id): row for row in rows if _is_here(row)})


def _is_here(row: Combatant) -> bool:
    character = row.character
    return not character or (not character.deleted and character.campaign_id == row.campaign_id)


def running_roster(seat: Seat) -> Roster | None:
    fight = running_fights(seat.campaign_id).first()
    if fight is None:
        return None
    fight.campaign = seat.campaign
    return roster_of(fight)


def fight_for(request: HttpRequest, fight_id: UUID, system: str = "") -> tuple[Seat, Fight]:
    fight = Fight.objects.filter(id=fight_id, deleted=False).first()
    if fight is None or (system and fight.system != system):
        raise Http404
    seat = seat_in(request, fight.campaign_id)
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
        row.character = row.character and work.track(row.character)
    work.subject = fight.id
    return roster
