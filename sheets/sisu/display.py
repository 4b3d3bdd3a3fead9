"""A sheet, and a stake before it is rolled, as the templates show them."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from django.utils.safestring import SafeString

from campaigns.phrases import Words
from rulebook.sisu.character import Character, Outcome, Weapon, Wound
from rulebook.sisu.grids import Condition
from rulebook.sisu.odds import Forecast, forecast
from rulebook.sisu.rolls import Effort
from sheets.registry import State
from sheets.sisu import drawing
from sheets.sisu.kraft_table import KINDS
from sheets.sisu.states import OUTCOMES, state_of


@dataclass(frozen=True)
class SheetView:
    sheet: Character

    @property
    def state(self) -> State:
        return state_of(self.sheet)

    def grids(self) -> list[tuple[Condition, SafeString]]:
        conditions = enumerate(self.sheet.conditions)
        return [(grid, drawing.checkboxes(grid, place)) for place, grid in conditions]

    def miniatures(self) -> list[tuple[Condition, SafeString]]:
        return [(grid, drawing.miniature(grid, scale=1.3)) for grid in self.sheet.conditions]

    def weapons(self) -> list[tuple[Weapon, Words]]:
        return [(weapon, KINDS[weapon.kind]) for weapon in self.sheet.weapons]

    def wounds(self) -> list[tuple[Wound, Words]]:
        return [
            (wound, "" if wound.outcome is Outcome.HURT else OUTCOMES[wound.outcome])
            for wound in self.sheet.wounds
        ]


class Bar(NamedTuple):
    net: int
    exactly: Fraction
    at_least: Fraction
    # In percent of the tallest.
    height: int
    enough: bool


@dataclass(frozen=True)
class Preview:
    """What templates/sheets/sisu/preview.html shows. `needed` is the net successes aimed for."""

    effort: Effort
    with_odds: bool
    needed: int = 1
    # The tidsmarker that it will cost, in a fight.
    price: int | None = None

    @property
    def odds(self) -> Forecast | None:
        return forecast(self.effort) if self.with_odds else None

    @property
    def chance(self) -> Fraction:
        return forecast(self.effort).at_least(self.needed)

    @property
    def hopeless(self) -> bool:
        return self.effort.best < self.needed

    @property
    def last_die(self) -> bool:
        return self.effort.grid.until_worse == self.effort.grid.free

    def bars(self) -> list[Bar]:
        odds = forecast(self.effort)
        tallest = max(odds.exactly)
        return [
            Bar(net, chance, odds.at_least(net), round(100 * chance / tallest), net >= self.needed)
            for net, chance in enumerate(odds.exactly)
            if net >= self.effort.net(0)
        ]

    def picture(self) -> SafeString:
        strain = float(self.odds.strain) if self.odds else 0
        return drawing.miniature(self.effort.grid, strain, scale=1.4)
