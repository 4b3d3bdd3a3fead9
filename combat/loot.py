"""The gear and money of the fallen foes, which ending a fight offers to the party's stash."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.actions import Work
from combat.models import Combatant
from combat.registry import SYSTEMS
from combat.roster import Roster
from rulebook.events import Event, event
from rulebook.fighters import Side
from rulebook.money import read_money
from rulebook.nights import Thing
from rulebook.text import swedish_order
from sheets import registry as sheets
from sheets.belongings.forms import label_of
from sheets.belongings.stash import MONEY, Shown, purse, put_in_stash, shown
from sheets.night.forms import TickChips


def _fallen(roster: Roster) -> list[Combatant]:
    battle = SYSTEMS[roster.fight.system].stage.battle_of(roster)
    return [
        roster.combatants[key]
        for key, fighter in battle.fighters.items()
        if fighter.state.side is Side.FOE and not roster.combatants[key].character
        # Somebody who has fled is out too, but could still act.
        if fighter.out and not fighter.sheet.can_act
    ]


def _carried(system: str, sheet: Any) -> Iterator[tuple[int, Thing]]:
    """Each thing with its place on its shelf, the last first, so that taking one moves no other."""
    for shelf in sheets.SYSTEMS[system].shelves:
        for index, row in reversed(list(enumerate(shelf.rows(sheet)))):
            if shelf.can_be_looted(sheet, row):
                yield index, Thing(shelf.key, row)
    money = read_money(getattr(sheet, MONEY, ""))
    if money and money.amount:
        yield 0, purse(money)


def _key(thing: Thing) -> str:
    return f"{thing.shelf}:{thing.name}"


def _listed(names: Iterable[str]) -> str:
    counts = Counter(sorted(names, key=swedish_order))
    return ", ".join(f"{name} ×{count}" if count > 1 else name for name, count in counts.items())


def loot_of(roster: Roster) -> list[Shown]:
    """What the fallen carry. Things with the same name are offered as one."""
    system = roster.fight.system
    things = [
        thing for row in _fallen(roster) for _index, thing in _carried(system, row.value.sheet)
    ]
    counts = Counter(map(_key, things))
    offered = {
        _key(thing): replace(shown(system, _key(thing), thing), count=counts[_key(thing)])
        for thing in things
    }
    return sorted(offered.values(), key=lambda thing: swedish_order(thing.name))


def take_loot(work: Work, roster: Roster, keys: Collection[str]) -> list[Event]:
    """Moves it off the foes, so that a fight that is taken up again does not offer it twice."""
    system, names = roster.fight.system, []
    for row in _fallen(roster) if keys else ():
        sheet = row.value.sheet
        for index, thing in list(_carried(system, sheet)):
            if _key(thing) not in keys:
                continue
            if thing.shelf == MONEY:
                sheet = replace(sheet, money="")
            else:
                sheet, taken = sheets.SYSTEMS[system].shelves_by_key[thing.shelf].take(sheet, index)
                thing = Thing(thing.shelf, taken)  # noqa: PLW2901
            put_in_stash(work, thing)
            names.append(thing.name)
        row.write(replace(row.value, sheet=sheet))
    return [event("stash.added", what=_listed(names))] if names else []


class LootField(forms.MultipleChoiceField):
    widget = TickChips

    def __init__(self, roster: Roster) -> None:
        super().__init__(
            label=_("Take from the fallen, to the party's stash"),
            choices=[(thing.key, label_of(thing)) for thing in loot_of(roster)],
            required=False,
            error_messages={"invalid_choice": _("The fallen no longer have that. Pick again.")},
        )
