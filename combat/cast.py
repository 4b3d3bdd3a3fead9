"""The faces along the bottom of the table screen: the party, or everybody in the fight."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.urls import reverse

from campaigns.models import Campaign
from combat.registry import Board
from combat.roster import Roster
from sheets.models import Character, party_of
from sheets.night.attendance import here_tonight
from sheets.registry import SYSTEMS, State

# Two rows of faces whose names can be read from across a room.
MOST_FACES = 20


@dataclass(frozen=True)
class Member:
    name: str
    portrait: str
    state: State
    # Empty for the party, else "foe" or "ally".
    side: str = ""
    # The number that decides its place in the order.
    figure: str = ""
    out: bool = False
    acting: bool = False
    free: bool = False


@dataclass(frozen=True)
class Cast:
    members: Sequence[Member]
    # How many there was no room for.
    more: int = 0

    @property
    def acting(self) -> Member | None:
        return next((member for member in self.members if member.acting), None)

    @property
    def free(self) -> list[Member]:
        return [member for member in self.members if member.free]

    @property
    def rows(self) -> int:
        return 1 if len(self.members) <= MOST_FACES // 2 else 2


def party(campaign: Campaign, token: str) -> Cast:
    system = SYSTEMS[campaign.system]
    switches = system.switches(campaign)
    summaries = (
        (row, system.summary_at(row.value, switches))
        for row in here_tonight(campaign, party_of(campaign))
    )
    return _fitted(
        [
            Member(row.title, _portrait(row, token), summary.state, out=summary.dead)
            for row, summary in summaries
        ]
    )


def in_a_fight(board: Board, roster: Roster, token: str) -> Cast:
    members = []
    for row in board.rows:
        character = roster.combatants[row.id].character if row.id else None
        side = "foe" if row.foe else "" if character else "ally"
        portrait = _portrait(character, token)
        free = row.id in board.free
        members.append(
            Member(row.name, portrait, row.state, side, row.figure, row.out, row.acting, free)
        )
    return _fitted(members)


def _portrait(character: Character | None, token: str) -> str:
    if not (character and character.portrait):
        return ""
    return f"{reverse('screen_portrait', args=[token, character.id])}?{character.portrait[:12]}"


def _fitted(members: list[Member]) -> Cast:
    """Of too many, the party is kept, and then those who stand and are soonest up."""
    if len(members) <= MOST_FACES:
        return Cast(members)
    turn = next((place for place, member in enumerate(members) if member.acting), 0)

    def urgency(place: int) -> tuple[bool, bool, bool, int]:
        member = members[place]
        return not member.acting, bool(member.side), member.out, (place - turn) % len(members)

    kept = sorted(sorted(range(len(members)), key=urgency)[: MOST_FACES - 1])
    return Cast([members[place] for place in kept], len(members) - len(kept))
