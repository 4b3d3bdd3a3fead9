"""PW-6: whether identity and a skill bear on a roll."""

from dataclasses import dataclass
from enum import StrEnum

from rulebook.schema import Title


class Applies(StrEnum):
    NO = "no"
    INDIRECTLY = "indirectly"
    DIRECTLY = "directly"


@dataclass(frozen=True, slots=True)
class SkillUse:
    name: Title
    applies: Applies = Applies.DIRECTLY


@dataclass(frozen=True, slots=True)
class Knowhow:
    """Identity adds to one skill; two skills do not add."""

    identity: Applies = Applies.NO
    skill: SkillUse | None = None


def identity_bonus(applies: Applies) -> int:
    return {Applies.NO: 0, Applies.INDIRECTLY: 1, Applies.DIRECTLY: 2}[applies]


def skill_bonus(skills_held: int, applies: Applies) -> int:
    if applies is Applies.NO:
        return 0
    directly = max(1, 4 - skills_held)
    return directly if applies is Applies.DIRECTLY else directly - 1
