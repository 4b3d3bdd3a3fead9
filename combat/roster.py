"""A fight with everybody in it, loaded in one query however many they are."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet
from django.http import Http404, HttpRequest

from campaigns.access import seat_in
from campaigns.actions import Work
from campaigns.models import Campaign, Seat
from campaigns.prepared import first, prepared
from combat.models import Combatant, Fight, Phase
from combat.running import running_fight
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
        system = SYSTEMS[self.fight.system]
        party = _absent(campaign=self.fight.campaign_id, fight=self.fight.id)
        absent = (each for each in party if each.id not in present)
        return in_order(each for each in absent if not system.summary(each.value).dead)

    def add(self, work: Work, value: object, character: Character | None = None) -> Combatant:
        if len(self.combatants) >= MOST_COMBATANTS:
            raise Refusal("fight.full", most=MOST_COMBATANTS)
        character = character and work.track(character)
        row = work.create(Combatant(fight=self.fight, character=character), value)
        self.combatants[str(row.id)] = row
        return row


@prepared
def _combatants(*, fight: UUID) -> QuerySet[Combatant]:
    rows = Combatant.objects.filter(fight=fight, deleted=False)
    return rows.select_related("character").order_by("created")


@prepared
def _fight(*, fight: UUID) -> QuerySet[Fight]:
    return Fight.objects.filter(id=fight, deleted=False)


@prepared
def _absent(*, campaign: UUID, fight: UUID) -> QuerySet[Character]:
    present = Combatant.objects.filter(fight=fight, deleted=False, character__isnull=False)
    return party_of(Campaign(id=campaign)).exclude(id__in=present.values("character"))


def roster_of(fight: Fight) -> Roster:
    """A character that has been deleted or has left the campaign is simply not there (T17)."""
    rows = _combatants(fight=fight.id)
    for row in rows:
        row.fight = fight
    return Roster(fight, {str(row.id): row for row in rows if _is_here(row)})


def _is_here(row: Combatant) -> bool:
    character = row.character
    return not character or (not character.deleted and character.campaign_id == row.campaign_id)


def running_roster(seat: Seat) -> Roster | None:
    fight = running_fight(seat.campaign_id)
    if fight is None:
        return None
    fight.campaign = seat.campaign
    return roster_of(fight)


def fight_for(request: HttpRequest, fight_id: UUID, system: str = "") -> tuple[Seat, Fight]:
    fight = first(_fight(fight=fight_id))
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
