"""D6-3: what a fight remembers of a player's rolls, so that a point can still go on them."""

from dataclasses import dataclass

from rulebook.d6.aid import Treatment
from rulebook.d6.body import Level, Part
from rulebook.d6.character import Character, Condition
from rulebook.events import Roll
from rulebook.schema import Json


@dataclass(frozen=True, slots=True)
class Failure:
    """An attack, a spell or first aid that fell short."""

    roll: Roll
    needed: Roll
    # The Strike as it is stored, or else the first aid.
    strike: Json | None = None
    patient: str = ""
    treatment: Treatment | None = None
    # It was a spell's own difficulty that was not met, so nobody has defended yet.
    casting: bool = False


@dataclass(frozen=True, slots=True)
class Health:
    wounds: dict[Part, Level]
    condition: Condition

    @classmethod
    def of(cls, sheet: Character) -> "Health":
        return cls(sheet.wounds, sheet.condition)


@dataclass(frozen=True, slots=True)
class Hit:
    """An attack that hit, with its victim's health on either side of it."""

    victim: str
    round: int
    part: Part
    attack: Roll
    # What the attack met. It has dice if it was a defence roll.
    defence: Roll
    damage: Roll
    toughness: Roll
    before: Health
    after: Health

    @property
    def margin(self) -> int:
        return self.damage.total - self.toughness.total
