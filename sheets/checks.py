"""The check of a game that has no dialog of its own for it. The rule is `SheetSystem.check`."""

from dataclasses import dataclass
from typing import Any

from campaigns.actions import Work
from rulebook.events import Event, Who
from sheets.actions import OnSheet
from sheets.registry import DEFAULT_CHECK, SYSTEMS


@dataclass(frozen=True)
class MakeCheck(OnSheet, key=DEFAULT_CHECK):
    figure: str
    difficulty: str = ""

    def change(self, sheet: Any, who: Who, work: Work) -> tuple[Any, list[Event]]:
        system = SYSTEMS[work.campaign.system]
        return sheet, system.check(sheet, who, self.figure, self.difficulty, work.dice)
