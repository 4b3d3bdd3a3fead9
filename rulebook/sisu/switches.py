"""What a GM can choose for a campaign: the two house rules, and the Kraft table's wording."""

from dataclasses import dataclass, field

from rulebook.house_rules import HouseRules
from rulebook.schema import Line


@dataclass(frozen=True, slots=True)
class Switches:
    no_stake_limit: bool = False  # SI-6
    any_effect_hits: bool = False  # SI-14
    # SI-16: the lines that the GM has reworded, by `kraft.line_key`.
    kraft_lines: dict[str, Line] = field(default_factory=dict)
    house: HouseRules = HouseRules()
