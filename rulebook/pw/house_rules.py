"""A Parallel Worlds table's own rules: the shared ones, and the figures that a GM can change."""

from dataclasses import asdict, dataclass, replace
from typing import Annotated, Self

from pydantic import Field

from rulebook import house_rules
from rulebook.pw.character import MAX_ET, MAX_KP, MAX_LEVEL, Attribute
from rulebook.schema import WHOLE, Unfit, gettext_noop

MOST_SKILLS = 10
MOST_POINTS = MAX_LEVEL * len(Attribute)
# PW-4: 10 KP becomes 1T+6 when it is rolled.
_DIE_STANDS_FOR = 4

_Cost = Annotated[int, Field(ge=1, le=MAX_ET), WHOLE]
_Threshold = Annotated[int, Field(ge=0, le=MAX_KP), WHOLE]


@dataclass(frozen=True, slots=True)
class Figures:
    """The defaults are the author's."""

    points: Annotated[int, Field(ge=len(Attribute), le=MOST_POINTS), WHOLE] = 16  # PW-3
    highest_at_start: Annotated[int, Field(ge=1, le=MAX_LEVEL), WHOLE] = 6  # PW-3
    kp: Annotated[int, Field(ge=1, le=MAX_KP - 2), WHOLE] = 10  # PW-4
    skills: Annotated[int, Field(ge=1, le=MOST_SKILLS), WHOLE] = 3  # PW-2
    skrama_at: _Threshold = 5  # PW-13
    sarad_at: _Threshold = 2  # PW-13
    level_cost: _Cost = 4  # PW-12, up to level 5
    high_level_cost: _Cost = 7  # PW-12
    skill_cost: _Cost = 4  # PW-12

    def __post_init__(self) -> None:
        if self.sarad_at >= self.skrama_at:
            problem = gettext_noop(
                "the wound thresholds are out of order: Sårad (%(sarad)s KP) should be "
                "lower than Skråma (%(skrama)s KP)"
            )
            raise Unfit(problem, sarad=self.sarad_at, skrama=self.skrama_at)
        if self.points > self.highest_at_start * len(Attribute):
            problem = gettext_noop(
                "%(points)s points do not fit in four attributes of at most %(highest)s"
            )
            raise Unfit(problem, points=self.points, highest=self.highest_at_start)

    @property
    def kp_above_die(self) -> int:
        return max(0, self.kp - _DIE_STANDS_FOR)


USUAL = Figures()


@dataclass(frozen=True)
class HouseRules(house_rules.HouseRules):
    figures: Figures = USUAL

    def adding(self, other: Self) -> Self:
        """The figures that `other` changes are taken. If the two do not fit together, all are."""
        usual = asdict(USUAL)
        theirs = {key: value for key, value in asdict(other.figures).items() if value != usual[key]}
        try:
            figures = replace(self.figures, **theirs)
        except Unfit:
            figures = other.figures
        return replace(super().adding(other), figures=figures)
