"""What a GM can choose for a campaign, and the difficulties that follow from it."""

from dataclasses import dataclass
from enum import StrEnum

from rulebook.house_rules import HouseRules


class Wild(StrEnum):
    """D6-3: what a first 1 on the wild die does."""

    REMOVES = "removes"
    COMPLICATES = "complicates"
    NONE = "none"


@dataclass(frozen=True, slots=True)
class Switches:
    wild: Wild = Wild.REMOVES  # D6-3
    normal: int = 11  # D6-4
    hard: int = 16  # D6-4
    stun_climbs: bool = False  # D6-8
    always_body: bool = False  # D6-13
    melee_point_blank: bool = False  # D6-5
    house: HouseRules = HouseRules()

    @property
    def difficulties(self) -> dict[str, int]:
        """D6-4."""
        return {
            "mycket lätt": 1,
            "lätt": 6,
            "normalt": self.normal,
            "ganska svårt": self.hard,
            "mycket svårt": 21,
            "hjältemodigt": 26,
        }
