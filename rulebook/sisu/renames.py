"""A stake names a skill and a tillstånd, and an attack a weapon. They follow a change of name."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from rulebook.renames import renames
from rulebook.sisu.battle import Attack, Fight
from rulebook.sisu.character import Character, Stake, Strike


@dataclass(frozen=True)
class Renames:
    """New names by their old ones."""

    skills: Mapping[str, str]
    grids: Mapping[str, str]
    weapons: Mapping[str, str]

    @classmethod
    def between(cls, before: Character, after: Character) -> "Renames":
        def within(part: str) -> dict[str, str]:
            old, new = ([row.name for row in getattr(sheet, part)] for sheet in (before, after))
            return renames(old, new)

        return cls(within("skills"), within("conditions"), within("weapons"))

    def __bool__(self) -> bool:
        return bool(self.skills or self.grids or self.weapons)

    def in_stake(self, stake: Stake) -> Stake:
        skill, grid = stake.skill, stake.condition
        return replace(
            stake, skill=self.skills.get(skill, skill), condition=self.grids.get(grid, grid)
        )

    def in_strike(self, strike: Strike) -> Strike:
        weapon = self.weapons.get(strike.weapon, strike.weapon)
        return replace(strike, stake=self.in_stake(strike.stake), weapon=weapon)

    def in_sheet(self, sheet: Character) -> Character:
        """Its remembered choices, and a stake that waits for an answer."""
        defence, offer = sheet.last_defence, sheet.offer
        return replace(
            sheet,
            last_roll=sheet.last_roll and self.in_stake(sheet.last_roll),
            last_attack=sheet.last_attack and self.in_strike(sheet.last_attack),
            last_defence=defence and replace(defence, stake=self.in_stake(defence.stake)),
            offer=offer and replace(offer, stake=self.in_stake(offer.stake)),
        )

    def in_fight(self, fight: Fight, fighter_id: str) -> Fight:
        """That fighter's attacks, whether declared, being rolled or rolled."""

        def followed(attack: Attack) -> Attack:
            own = attack.attacker == fighter_id
            return replace(attack, strike=self.in_strike(attack.strike)) if own else attack

        return replace(
            fight,
            declared=tuple(map(followed, fight.declared)),
            rolling=tuple(map(followed, fight.rolling)),
            blows=tuple(replace(blow, attack=followed(blow.attack)) for blow in fight.blows),
        )
