"""Lykta's sheet. The wizard, the live sheet, the card and the PDF are all the default ones."""

from rulebook.lykta.character import HIGHEST, Character, Switches, check

from campaigns.games import Game
from rulebook import lykta
from rulebook.dice import Dice
from rulebook.events import Event, Who
from rulebook.schema import TEXT_LENGTH
from sheets.figures import Figure
from sheets.in_place import Text, name_text
from sheets.registry import SheetSystem, State, Summary
from sheets.rows import RowList

_NAME = name_text("Name", required=True)
_WEAPON = {"name": _NAME, "damage": Figure("Damage", 1, HIGHEST)}
TEXTS = {"name": _NAME, "story": Text("Story", TEXT_LENGTH)}
FIGURES = {
    "might": Figure("Might", 1, HIGHEST, rolled=True),
    "wits": Figure("Wits", 1, HIGHEST, rolled=True),
    "wounds": Figure("Wounds", 0, HIGHEST),
}
PHRASES = {
    "lykta.might": "Might",
    "lykta.wits": "Wits",
    "roll.lykta.check": "check",
    "lykta.success": "%(who)s succeeds.",
    "lykta.failure": "%(who)s fails.",
}


class Lykta(SheetSystem[Character]):
    game = Game(
        key=lykta.SYSTEM,
        name="Lykta",
        place=4,
        blurb="Two dice and a lantern.",
        credit="Lykta is an example.",
        switches=Switches,
        options=(),
        glossary=(),
    )
    sheet = Character
    texts = TEXTS
    figures = FIGURES
    rows = (RowList("weapons", "Weapons", "A new weapon", _WEAPON),)
    phrases = PHRASES

    def check(
        self, sheet: Character, who: Who, figure: str, difficulty: str, dice: Dice
    ) -> list[Event]:
        return check(sheet, who, figure, dice)

    def summary(self, sheet: Character) -> Summary:
        if not sheet.can_act:
            return Summary("", State("Down", "bad"))
        return Summary("", State("Hurt", "warn") if sheet.wounds else State("Unhurt", "good"))


SYSTEM = Lykta()
