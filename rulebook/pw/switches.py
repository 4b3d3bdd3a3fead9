"""What a GM can choose for a campaign: its world, its year and its house rules."""

from dataclasses import dataclass
from enum import StrEnum
from uuid import UUID

from rulebook.pw.house_rules import Figures, HouseRules
from rulebook.years import Year


class Setting(StrEnum):
    """The worlds that come with Spelbordet. Each is a file in data/worlds/."""

    FANTASY = "fantasy"
    STONE_AGE = "stone-age"
    ROME = "rome"
    BAGHDAD = "baghdad"
    VIKINGS = "vikings"
    CRUSADES = "crusades"
    AZTECS = "aztecs"
    SAMURAI = "samurai"
    AGE_OF_SAIL = "age-of-sail"
    WILD_WEST = "wild-west"
    PILOTS = "pilots"
    DETECTIVE = "detective"
    COLD_WAR = "cold-war"
    MODERN = "modern"
    # People of every age, side by side.
    HISTORICAL = "historical"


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
    # None is the world's usual year.
    year: Year | None = None
    # The id of a world of the campaign's own, which then takes the place of `setting`.
    own_world: UUID | None = None

    @property
    def figures(self) -> Figures:
        return self.house.figures
