"""Wounding and treating one part of somebody's body. Sheets and fights both use these."""

from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from campaigns.actions import Work
from rulebook.d6 import aid, harm
from rulebook.d6.aid import Treatment, Word
from rulebook.d6.body import Level, Part
from rulebook.d6.character import Character as Sheet
from rulebook.d6.codes import Code
from rulebook.d6.harm import Blow, Changed
from rulebook.d6.pools import share
from rulebook.d6.rolls import Handful, Share
from rulebook.d6.switches import Switches
from rulebook.d6.tables import FIRST_AID
from rulebook.events import Refusal, Who, event
from sheets.models import Character


@dataclass(frozen=True)
class Hurt:
    """Harm with no attacker: a code to roll, or by how much it has already beaten Tålighet."""

    # None is rolled for.
    part: Part | None
    damage: Code = Code()
    margin: int | None = None
    blunt: bool = False
    armour_helps: bool = True
    cause: str = ""
    # The victim's character points, on Tålighet.
    points: int = 0
    kind: Literal["hurt"] = "hurt"
    fate: bool = False

    def do(self, sheet: Sheet, who: Who, work: Work) -> Changed:
        switches = work.campaign.rules(Switches)
        part, placing = (self.part, []) if self.part else harm.place(who, switches, work.dice)
        if self.margin is None:
            blow = Blow(
                Handful((share("d6.weapon", self.damage, self.cause or "Skada"),)),
                part,
                self.blunt,
                self.armour_helps,
                toughness_points=self.points,
                toughness_fate=self.fate,
            )
            sheet, events = harm.suffer(sheet, who, blow, switches, work.dice)
        else:
            sheet, events = harm.wound(sheet, who, part, self.margin, switches, work.dice)
            events.insert(0, event("d6.working.damage", who=who, margin=self.margin))
        kind = "d6.harm.caused" if self.cause else "d6.harm.comes"
        return sheet, [event(kind, who=who, part=part, cause=self.cause), *placing, *events]


@dataclass(frozen=True)
class Climb:
    """Ticks or clears boxes on a wound ladder. As a difference, two people's taps both count."""

    part: Part
    steps: int
    kind: Literal["climb"] = "climb"

    def do(self, sheet: Sheet, who: Who, work: Work) -> Changed:
        if sheet.level() is Level.DEAD and not work.seat.is_gm:
            raise Refusal("character.dead", who=who)
        level = sheet.level(self.part).moved(self.steps)
        return harm.set_by_hand(sheet, who, self.part, level, work.dice)


@dataclass(frozen=True)
class Aid:
    """First aid from one of the party, or from a stranger with that `code`."""

    treatment: Treatment
    helper: UUID | None = None
    code: Code = Code()
    stranger: str = ""
    extra_dice: int = 0
    kind: Literal["aid"] = "aid"

    def do(self, sheet: Sheet, who: Who, work: Work) -> Changed:
        by, pool = Who(self.stranger), Handful((share("d6.ability", self.code, FIRST_AID),))
        if self.helper:
            row = work.get(Character, self.helper)
            helping = row.read(Sheet)
            aid.check_able(helping, row.who)
            by, pool = row.who, aid.aid_pool(helping, aid.usual_effort(helping))
        if self.extra_dice:
            pool = Handful((*pool.shares, Share("modifier", self.extra_dice)))
        work.warn(*aid.warnings(sheet, who, self.treatment))
        switches = work.campaign.rules(Switches)
        return aid.treat(sheet, who, self.treatment, (by, pool), switches, work.dice)


@dataclass(frozen=True)
class Decide:
    part: Part
    word: Word
    kind: Literal["decide"] = "decide"

    def do(self, sheet: Sheet, who: Who, work: Work) -> Changed:
        work.require_gm()
        return aid.decide(sheet, who, self.part, self.word)


Deed = Hurt | Climb | Aid | Decide
