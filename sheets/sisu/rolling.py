"""The rolls that are made from a sheet: against a difficulty, or opposed."""

from dataclasses import dataclass, replace

from django.http import Http404

from campaigns.actions import Work
from rulebook.events import Event, Refusal, Veil, Who, event
from rulebook.sisu import rolls
from rulebook.sisu.character import Challenge, Offer, Stake
from rulebook.sisu.character import Character as Sheet
from rulebook.sisu.grids import Condition
from rulebook.sisu.rolls import Effort, Party
from rulebook.sisu.switches import Switches
from sheets.actions import OnSheet
from sheets.models import Character, party_of
from sheets.sisu.clock import Clock


def _staking(work: Work, row: Character, stake: Stake, *, reflex: bool) -> Party:
    """Prepares a roll and charges its tidsmarker, which do not count against this roll."""
    sheet, held = row.read(Sheet), Clock.running.held(row)
    effort = rolls.effort_of(sheet, stake, work.campaign.rules(Switches), held or 0)
    if held is not None:
        Clock.running.charge(work, row, effort.price(reflex=reflex))
    return Party(replace(sheet, last_roll=rolls.to_remember(stake)), row.who, effort)


@dataclass(frozen=True)
class Stranger:
    """Somebody with no sheet, whose figures the GM names."""

    name: str
    fv: int
    sides: int
    dice: int
    influence: int = 0
    # Named by the GM in a question. The players are told only its result.
    veiled: bool = False

    @property
    def party(self) -> Party:
        grid = Condition(self.name, rows=(self.sides,))
        who = Who(self.name, veil=Veil.FOE if self.veiled else Veil.OPEN)
        return Party(Sheet(), who, Effort(grid, self.dice, self.fv, influence=self.influence))


@dataclass(frozen=True)
class Staked(OnSheet):
    stake: Stake
    reflex: bool = False

    def apply(self, work: Work) -> None:
        if self.stake.fv is not None:
            work.require_gm()
        super().apply(work)


@dataclass(frozen=True)
class MakeRoll(Staked, key="sisu.roll"):
    difficulty: int = 1
    stranger: Stranger | None = None

    corrected_at = "sisu_correct_roll"

    def change(self, sheet: Sheet, who: Who, work: Work) -> tuple[Sheet, list[Event]]:
        party = _staking(work, self.row(work), self.stake, reflex=self.reflex)
        if self.stranger is None:
            return rolls.check(party, self.difficulty, work.dice)
        said, ours, _theirs = rolls.opposed(party, self.stranger.party, work.dice)
        return ours.sheet, [said, *ours.events]


def _member(work: Work, character_id: str) -> Character | None:
    rows = (row for row in party_of(work.campaign) if str(row.id) == character_id)
    return next((work.track(row) for row in rows), None)


def _take_back(work: Work, offer: Offer | None, who: Who) -> list[Event]:
    """Frees the opponent from the challenge that goes with an offer, if it is still open."""
    other = _member(work, offer.to) if offer else None
    challenge = other.read(Sheet).challenge if other else None
    if not (other and challenge and challenge.by == who.id):
        return []
    other.write(replace(other.read(Sheet), challenge=None))
    return [event("sisu.challenge.off", who=who, other=other.who)]


def _can_be_made(sheet: Sheet, stake: Stake, switches: Switches) -> bool:
    try:
        rolls.effort_of(sheet, stake, switches)
    except Refusal:
        return False
    return True


@dataclass(frozen=True)
class Oppose(Staked, key="sisu.oppose"):
    """SI-8: nothing is rolled until the other has staked too, and neither sees the other's."""

    opponent: str = ""

    def change(self, sheet: Sheet, who: Who, work: Work) -> tuple[Sheet, list[Event]]:
        other = _member(work, self.opponent)
        if other is None or other.id == self.character:
            raise Http404
        rolls.effort_of(sheet, self.stake, work.campaign.rules(Switches))
        theirs = other.read(Sheet)
        if theirs.challenge and theirs.challenge.by != who.id:
            raise Refusal("sisu.challenge.busy", other=other.who)
        off = [] if theirs.challenge else _take_back(work, sheet.offer, who)
        other.write(replace(theirs, challenge=Challenge(who.id, who.name)))
        offer = Offer(self.opponent, self.stake, self.reflex, other.who.name)
        said = event("sisu.challenge", who=who, other=other.who)
        return replace(sheet, offer=offer), [*off, said]


@dataclass(frozen=True)
class WithdrawOffer(OnSheet, key="sisu.withdraw_offer"):
    """Whoever staked first stops waiting for the other."""

    def change(self, sheet: Sheet, who: Who, work: Work) -> tuple[Sheet, list[Event]]:
        if sheet.offer is None:
            raise Refusal("stale")
        off = event("sisu.challenge.off", who=who, other=sheet.offer.name)
        return replace(sheet, offer=None), _take_back(work, sheet.offer, who) or [off]


@dataclass(frozen=True)
class Answer(Staked, key="sisu.answer"):
    declined: bool = False

    corrected_at = "sisu_correct_answer"

    def change(self, sheet: Sheet, who: Who, work: Work) -> tuple[Sheet, list[Event]]:
        challenge = sheet.challenge
        if challenge is None:
            raise Refusal("stale")
        other = _member(work, challenge.by)
        offer = other.read(Sheet).offer if other and other.id != self.character else None
        off = event("sisu.challenge.off", who=challenge.name, other=who)
        if other is None or offer is None or offer.to != who.id:
            return replace(sheet, challenge=None), [off]
        # What has gone wrong with the other's stake is not for this player to put right.
        lapsed = not _can_be_made(other.read(Sheet), offer.stake, work.campaign.rules(Switches))
        if self.declined or lapsed:
            other.write(replace(other.read(Sheet), offer=None))
            why = [event("sisu.challenge.lapsed", who=other.who)] if lapsed else []
            return replace(sheet, challenge=None), [off, *why]
        first = _staking(work, other, offer.stake, reflex=offer.reflex)
        second = _staking(work, self.row(work), self.stake, reflex=self.reflex)
        said, theirs, ours = rolls.opposed(first, second, work.dice)
        other.write(replace(theirs.sheet, offer=None))
        # Whoever answers is shown the roll at once. The other finds it on their sheet.
        work.subject = other.id
        return replace(ours.sheet, challenge=None), [said, *theirs.events, *ours.events]
