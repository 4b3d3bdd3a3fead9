"""The default forms for a foe, made from the texts and figures that the game's sheet lists."""

from typing import Any
from uuid import UUID

from combat.forms import BeastForm, FightForm
from combat.row_actions import EditRow
from rulebook.fighters import BaseFighter
from rulebook.schema import dump, load
from sheets.figures import FieldsForm
from sheets.registry import SheetSystem


class PlainBeastForm(FieldsForm, BeastForm):
    def __init__(self, data: Any, system: SheetSystem[Any], beast: Any | None) -> None:
        self.start = beast or system.sheet()
        super().__init__(data, {**system.texts, **system.figures}, dump(self.start))
        self.fields["name"].required = True

    def beast(self) -> object:
        return load(type(self.start), dump(self.start) | self.keys())


class PlainRowForm(FieldsForm, FightForm):
    def __init__(self, data: Any, system: SheetSystem[Any], fighter: BaseFighter[Any, Any]) -> None:
        self.fighter = fighter
        super().__init__(data, system.figures, dump(fighter.sheet))

    def action(self, fight_id: UUID) -> EditRow:
        return EditRow(fight_id, self.fighter.id, {}, self.keys())
