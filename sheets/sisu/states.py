"""How somebody is doing, in a word."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext, pgettext_lazy

from campaigns.phrases import Words
from rulebook.sisu.character import Character, Outcome
from sheets.registry import State

OUTCOMES: dict[Outcome, Words] = {
    Outcome.HURT: pgettext_lazy("sisu", "Wounded"),
    Outcome.MAIMED: pgettext_lazy("sisu", "Maimed"),
    Outcome.INCAPACITATED: pgettext_lazy("sisu", "Out of action"),
    Outcome.DEAD: _("Dead"),
}
# From this die on, most skills fail about as often as they succeed.
_WEARY = 10


def state_of(sheet: Character) -> State:
    if sheet.out:
        worst = Outcome.DEAD if sheet.has(Outcome.DEAD) else Outcome.INCAPACITATED
        return State(str(OUTCOMES[worst]), "bad")
    if any(grid.collapsed for grid in sheet.conditions):
        return State(pgettext("sisu", "Collapsed"), "bad")
    if sheet.wounds:
        worst = Outcome.MAIMED if sheet.has(Outcome.MAIMED) else Outcome.HURT
        return State(str(OUTCOMES[worst]), "warn")
    if any(grid.row and grid.die >= _WEARY for grid in sheet.conditions):
        return State(pgettext("sisu", "Weary"), "warn")
    return State(pgettext("sisu", "Fit"), "good", news=False)
