"""The Parallel Worlds bestiary, whose beasts are foes' sheets."""

from typing import Any

from combat.pw.forms.foes import AddFoesForm
from combat.registry import BeastForm
from rulebook.pw.character import Character


class FoeBeastForm(AddFoesForm, BeastForm):
    def __init__(self, data: Any, beast: Character | None) -> None:
        initial = (
            {"name": beast.name, "fysik": beast.attributes.fysik, "kp": beast.kp.max}
            if beast
            else {}
        )
        super().__init__(data, initial=initial)

    def beast(self) -> object:
        return self.foe().sheet
