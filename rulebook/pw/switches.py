"""What a GM can choose for a campaign: its setting and its house rules."""

from dataclasses import dataclass
from enum import StrEnum

from rulebook.pw.house_rules import Figures, HouseRules


class Setting(StrEnum):
    FANTASY = "fantasy"
    HISTORICAL = "historical"
    MODERN = "modern"


@dataclass(frozen=True, slots=True)
class Switches:
    setting: Setting = Setting.FANTASY
    rolled_kp: bool = False  # PW-4
    rolled_difficulty: bool = False  # PW-5
    skills_keep_row: bool = False  # PW-6
    shock_at_half: bool = False  # PW-15
    initiative_every_round: bool = False  # PW-24
    only_body_armour_hinders: bool = False  # PW-26
    # The weapon groups that are left out of the list that gear is picked from.
    hidden_groups: tuple[str, ...] = ()
    wounds_on_death_roll: bool = False  # PW-13
    shots_meet_defence: bool = False  # PW-35
    house: HouseRules = HouseRules()

    @property
    def figures(self) -> Figures:
        return self.house.figures
