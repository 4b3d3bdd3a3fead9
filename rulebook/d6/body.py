"""D6-7, D6-8 and D6-14: the parts of the body, the wound table and the ladder."""

from enum import StrEnum


class Part(StrEnum):
    HEAD = "head"
    BODY = "body"
    RIGHT_ARM = "right_arm"
    LEFT_ARM = "left_arm"
    RIGHT_LEG = "right_leg"
    LEFT_LEG = "left_leg"

    @property
    def is_limb(self) -> bool:
        return self in LIMBS

    @property
    def ladder(self) -> "Part":
        """The head shares the body's ladder, which is the general one."""
        return Part.BODY if self is Part.HEAD else self


ARMS = (Part.RIGHT_ARM, Part.LEFT_ARM)
LEGS = (Part.RIGHT_LEG, Part.LEFT_LEG)
LIMBS = (*ARMS, *LEGS)
LADDERS = (Part.BODY, *LIMBS)


class Level(StrEnum):
    UNHURT = "unhurt"
    WOUNDED = "wounded"
    SEVERELY_WOUNDED = "severely_wounded"
    INCAPACITATED = "incapacitated"
    DYING = "dying"
    DEAD = "dead"

    @property
    def step(self) -> int:
        return _STEPS[self]

    def moved(self, steps: int) -> "Level":
        return LEVELS[max(0, min(len(LEVELS) - 1, self.step + steps))]

    def label(self, part: Part = Part.BODY) -> str:
        return (_LIMB_LABELS if part.is_limb else _LABELS)[self.step]


LEVELS = tuple(Level)
_STEPS = {level: step for step, level in enumerate(LEVELS)}
_LABELS = ("Oskadd", "Skadad", "Allvarligt skadad", "Utslagen", "Döende", "Död")
_LIMB_LABELS = (*_LABELS[:3], "Obrukbar", "Sargad", "Förstörd")


class Result(StrEnum):
    """A row of the D6-7 table."""

    NONE = "none"
    STUNNED = "stunned"
    WOUNDED = "wounded"
    INCAPACITATED = "incapacitated"
    DYING = "dying"
    DEAD = "dead"


_RESULTS = tuple(Result)


def result_of(margin: int) -> Result:
    """D6-7: a new row for every five that the damage beats Tålighet by."""
    return _RESULTS[max(0, min(len(_RESULTS) - 1, (margin + 4) // 5))]


def next_level(present: Level, result: Result, *, stun_climbs: bool = False) -> Level:
    """D6-8: the worse of the level rolled and one step past the present one."""
    if result is Result.NONE:
        return present
    if result is Result.STUNNED:
        return present.moved(1) if stun_climbs and present.step else present
    rolled = Level(result.value)
    return rolled if rolled.step > present.step else present.moved(1)
