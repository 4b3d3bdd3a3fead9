"""SI-4 to SI-8: staking dice, and what it gives and costs."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from rulebook.dice import Ask, Dice, half
from rulebook.events import Event, Refusal, Roll, Term, Veil, Who, event, terms
from rulebook.sisu.character import MAX_STAKE, UNSKILLED_FV, Character, Stake, named
from rulebook.sisu.grids import Condition, consequences
from rulebook.sisu.switches import Switches
from rulebook.tracks import track_terms

MAX_DIFFICULTY = 30


class Purpose(StrEnum):
    ROLL = "sisu.roll"
    OPPOSE = "sisu.oppose"
    ATTACK = "sisu.attack"
    DEFENCE = "sisu.defence"
    STRAY = "sisu.stray"


def is_success(face: int, fv: int) -> bool:
    return face <= fv


def strain_of(face: int, sides: int, fv: int) -> int:
    """SI-5: a box for a Motgång, and one for a fummel."""
    return (not is_success(face, fv)) + (face == sides)


def _mark(face: int, sides: int, fv: int) -> str:
    result = "framgang" if is_success(face, fv) else "motgang"
    return f"fummel-{result}" if face == sides else result


def stake_limit(grid: Condition, switches: Switches) -> int:
    return MAX_STAKE if switches.no_stake_limit else grid.columns


@dataclass(frozen=True, slots=True)
class Effort:
    """A roll before it is made. The page shows it, and the rule rolls the very same one."""

    grid: Condition
    dice: int
    fv: int
    skill: str = ""
    tokens: int = 0
    limit: int = 0
    influence: int = 0
    # From the table's own tracks.
    states: tuple[Term, ...] = ()

    @property
    def terms(self) -> tuple[Term, ...]:
        held = Term("sisu.tokens", -self.tokens, "tidsmark" if self.tokens == 1 else "")
        limit, influence = Term("sisu.limit", -self.limit), Term("sisu.influence", self.influence)
        return terms(held, limit, *self.states, influence)

    @property
    def penalty(self) -> int:
        return self.tokens + self.limit - sum([state.value for state in self.states])

    def net(self, successes: int) -> int:
        return max(0, successes - self.penalty + self.influence)

    @property
    def best(self) -> int:
        return self.net(self.dice if self.fv else 0)

    def price(self, *, reflex: bool = False) -> int:
        """SI-10: the tidsmarker that it earns in a fight."""
        return half(self.dice) if reflex else self.dice


def effort_of(sheet: Character, stake: Stake, switches: Switches, tokens: int = 0) -> Effort:
    """Refuses a stake that cannot be made."""
    grid = named(sheet.conditions, stake.condition) if stake.condition else sheet.conditions[0]
    skill = named(sheet.skills, stake.skill)
    if sheet.out:
        raise Refusal("sisu.stake.out", who=sheet.name)
    if grid is None or (stake.skill and skill is None):
        raise Refusal("sisu.stake.gone", name=stake.skill if grid else stake.condition)
    if grid.collapsed:
        raise Refusal("sisu.stake.collapsed", grid=grid.name)
    if not 1 <= stake.dice <= stake_limit(grid, switches):
        raise Refusal("sisu.stake.range", grid=grid.name, most=stake_limit(grid, switches))
    fv = stake.fv if stake.fv is not None else skill.fv if skill else UNSKILLED_FV
    name, states = skill.name if skill else "", track_terms(sheet)
    return Effort(grid, stake.dice, fv, name, tokens, sheet.limit, stake.influence, states)


class Party(NamedTuple):
    """Somebody about to roll."""

    sheet: Character
    who: Who
    effort: Effort


class Rolled(NamedTuple):
    sheet: Character
    roll: Roll
    # What it did to the grid.
    events: list[Event]

    @property
    def net(self) -> int:
        return self.roll.total


def roll(party: Party, purpose: Purpose, dice: Dice) -> Rolled:
    sheet, who, effort = party
    grid, fv, secret = effort.grid, effort.fv, who.veil is not Veil.OPEN
    faces = dice.throw(Ask(effort.dice, purpose, who.id, grid.die))
    net = effort.net(sum(is_success(face, fv) for face in faces))
    against = Term("sisu.fv", 0, f"T{grid.die} ≤ {fv} {effort.skill}".strip())
    marks = tuple(_mark(face, grid.die, fv) for face in faces)
    shown = Roll(
        purpose, net, faces, (against, *effort.terms), secret, grid.die, marks=marks, counted=True
    )
    strain = sum(strain_of(face, grid.die, fv) for face in faces)
    after = grid.marked(strain)
    said = [
        event("sisu.strain", who=who, grid=grid.name, boxes=strain, free=grid.free, secret=secret)
    ]
    return Rolled(
        sheet.having(after), shown, (said if strain else []) + consequences(grid, after, who)
    )


def check(party: Party, difficulty: int, dice: Dice) -> tuple[Character, list[Event]]:
    """SI-7. Without a difficulty, the net successes speak for themselves."""
    rolled = roll(party, Purpose.ROLL, dice)
    met = "sisu.check.success" if rolled.net >= difficulty else "sisu.check.failure"
    said = event(
        met if difficulty else "sisu.check.open",
        rolled.roll,
        who=party.who,
        net=rolled.net,
        difficulty=difficulty,
    )
    return rolled.sheet, [said, *rolled.events]


def opposed(one: Party, other: Party, dice: Dice) -> tuple[Event, Rolled, Rolled]:
    """SI-8."""
    ours, theirs = roll(one, Purpose.ROLL, dice), roll(other, Purpose.OPPOSE, dice)
    effect = ours.net - theirs.net
    kind = "sisu.opposed.won" if effect > 0 else "sisu.opposed.lost"
    said = event(
        kind if effect else "sisu.opposed.tie",
        ours.roll,
        theirs.roll,
        who=one.who,
        other=other.who,
        effect=abs(effect),
    )
    return said, ours, theirs


def to_remember(stake: Stake) -> Stake:
    """The GM's FV and the påverkande värde were for that one roll."""
    return replace(stake, fv=None, influence=0)
