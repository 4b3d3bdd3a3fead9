"""Making and editing a Parallel Worlds sheet: figures, attribute dice, gear and skills."""

from dataclasses import dataclass, replace

from campaigns.actions import Work
from rulebook.events import Refusal, Who, event
from rulebook.pw import ammunition, creation, experience, harm, healing, inventory
from rulebook.pw.character import Attribute, Attributes, Care, Character, Method, Recovery, Skill
from rulebook.pw.gear import Armour, Item, Weapon
from rulebook.pw.inventory import Shelf, Thing
from rulebook.pw.knowhow import Knowhow
from rulebook.pw.switches import Switches
from rulebook.schema import Json, dump, load
from sheets.actions import Fill, OnSheet
from sheets.models import Status
from sheets.pw.actions import Outcome

KINDS: dict[Shelf, type[Thing]] = {
    Shelf.WEAPONS: Weapon,
    Shelf.ARMOUR: Armour,
    Shelf.EQUIPMENT: Item,
    Shelf.SKILLS: Skill,
}


class Edit(OnSheet):
    quiet = True


def _may_add_skill(action: OnSheet, work: Work) -> None:
    """PW-12: once the GM has approved a character, its player buys new skills."""
    if action.row(work).status == Status.APPROVED and not work.seat.is_gm:
        raise Refusal("pw.skill.needs_consent")


@dataclass(frozen=True)
class FillStep(Fill, key="pw.fill_step"):
    """A step of the wizard, which a finished character can go back to."""

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        after, events = super().change(sheet, who, work)
        if len(after.skills) > len(sheet.skills):
            _may_add_skill(self, work)
        return after, events


@dataclass(frozen=True)
class SetFigures(OnSheet, key="pw.figures"):
    """Not quiet: the table should see when a character's figures change by hand."""

    attributes: Attributes
    kp_max: int

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        return harm.with_max_kp(replace(sheet, attributes=self.attributes), self.kp_max), []


@dataclass(frozen=True)
class SetState(OnSheet, key="pw.state"):
    load: int
    care: Care
    subdued: int

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        recovery = sheet.recovery if sheet.recovery.care is self.care else Recovery(self.care)
        kp = replace(sheet.kp, subdued=min(self.subdued, sheet.kp.lost))
        return replace(sheet, load=self.load, recovery=recovery, kp=kp), []


@dataclass(frozen=True)
class SetDefence(Edit, key="pw.defence"):
    knowhow: Knowhow

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        return replace(sheet, defence=self.knowhow), []


@dataclass(frozen=True)
class ChooseMethod(Edit, key="pw.method"):
    method: Method

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        dice = sheet.creation.dice
        if self.method is Method.DICE and dice and sorted(dice) != sorted(sheet.attributes.levels):
            sheet = replace(sheet, attributes=Attributes(*dice))
        return replace(sheet, creation=replace(sheet.creation, method=self.method)), []


@dataclass(frozen=True)
class SetLevel(Edit, key="pw.level"):
    """With dice, the attribute that had the chosen die gets this one's instead."""

    attribute: Attribute
    level: int

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        held, levels = sheet.attributes, {self.attribute.value: self.level}
        if sheet.creation.method is Method.DICE and held[self.attribute] != self.level:
            other = next((each for each in Attribute if held[each] == self.level), None)
            if other is None:
                raise Refusal("stale")
            levels[other.value] = held[self.attribute]
        return replace(sheet, attributes=replace(held, **levels)), []


@dataclass(frozen=True)
class RollAttributes(OnSheet, key="pw.roll_attributes"):
    typed: tuple[int, ...] = ()

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        if self.typed:
            return creation.with_attribute_dice(sheet, self.typed, typed=True), []
        return creation.roll_attributes(sheet, who, work.dice)


@dataclass(frozen=True)
class RollKp(OnSheet, key="pw.roll_kp"):
    typed: int | None = None

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        if self.typed:
            return creation.with_kp_die(sheet, self.typed), []
        return creation.roll_kp(sheet, who, work.dice)


def _still_there(sheet: Character, shelf: Shelf, index: int, name: str) -> Thing:
    held = inventory.things(sheet, shelf)
    if index >= len(held) or held[index].name != name:
        raise Refusal("stale")
    return held[index]


@dataclass(frozen=True)
class AddThing(Edit, key="pw.add_thing"):
    shelf: Shelf
    thing: Json

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        thing = load(KINDS[self.shelf], self.thing)
        if self.shelf is Shelf.SKILLS:
            _may_add_skill(self, work)
            experience.refuse_known_skill(sheet, who, thing.name)
        return inventory.added(sheet, thing), []


@dataclass(frozen=True)
class ChangeThing(Edit, key="pw.change_thing"):
    """Changes some keys of the thing at `index`, provided that it is still the one named `was`."""

    shelf: Shelf
    index: int
    was: str
    keys: Json

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        old = _still_there(sheet, self.shelf, self.index, self.was)
        return inventory.changed(sheet, self.index, load(type(old), dump(old) | self.keys)), []


@dataclass(frozen=True)
class RemoveThing(Edit, key="pw.remove_thing"):
    shelf: Shelf
    index: int
    was: str

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        _still_there(sheet, self.shelf, self.index, self.was)
        return inventory.removed(sheet, self.shelf, self.index), [event("sheet.removed", who=who)]


@dataclass(frozen=True)
class UseThing(OnSheet, key="pw.use_thing"):
    """Outside the turns of a fight: reloads a weapon fully, or drinks a dose of an elixir."""

    shelf: Shelf
    index: int
    was: str

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        thing = _still_there(sheet, self.shelf, self.index, self.was)
        if isinstance(thing, Item):
            return healing.drink(sheet, who, self.index, work.campaign.rules(Switches), work.dice)
        if not (isinstance(thing, Weapon) and ammunition.can_reload(thing)):
            raise Refusal("pw.reload.needless", weapon=thing.name)
        after = inventory.with_weapon(sheet, self.index, ammunition.reloaded(thing))
        return after, [event("pw.reload.done", who=who, weapon=thing.name)]
