"""Making and editing a Parallel Worlds sheet: figures, attribute dice, gear and skills."""

from dataclasses import dataclass, replace

from campaigns.actions import Work
from rulebook.events import Event, Refusal, Who, event
from rulebook.pw import ammunition, creation, harm, healing, inventory, own_changes, vehicles
from rulebook.pw.character import Attribute, Attributes, Care, Character, Method, Recovery
from rulebook.pw.gear import Item, Weapon
from rulebook.pw.inventory import Shelf
from rulebook.pw.knowhow import Knowhow
from rulebook.pw.switches import Switches
from rulebook.renames import renames
from sheets.access import character_in
from sheets.actions import Fill, OnSheet
from sheets.models import Character as Stored
from sheets.models import Status
from sheets.pw.actions import Outcome
from sheets.row_actions import AddRow, ChangeRow, RemoveRow, row_at


class Edit(OnSheet):
    quiet = True


class Watched(OnSheet):
    """An edit that can change attributes. A player's own, once approved, is noted for the GM."""

    def apply(self, work: Work) -> None:
        before = character_in(work, self.character).read(Character)
        super().apply(work)
        row = self.row(work)
        if row.status == Status.APPROVED and not work.seat.is_gm:
            row.write(own_changes.noted(before, row.read(Character)))


@dataclass(frozen=True)
class AcceptChanges(OnSheet, key="pw.accept_changes"):
    gm_only = True

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        if not sheet.own_changes:
            raise Refusal("stale")
        return replace(sheet, own_changes=()), [event("pw.changes.accepted", who=who)]


@dataclass(frozen=True)
class TakeInHand(OnSheet, key="pw.take_in_hand"):
    """PW-25, outside the turns of a fight."""

    index: int
    was: str

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        weapon = row_at(sheet, Shelf.WEAPONS, self.index, self.was)
        if sheet.in_hand == self.index:
            return sheet, []
        return replace(sheet, in_hand=self.index), [event("pw.draws", who=who, weapon=weapon.name)]


def refuse_free_skills(before: Character, after: Character, row: Stored, work: Work) -> None:
    """PW-12: once the GM has approved a character, its player buys new skills."""
    more = len(after.skills) > len(before.skills)
    if more and row.status == Status.APPROVED and not work.seat.is_gm:
        raise Refusal("pw.skill.needs_consent")


def _skills_removed(before: Character, after: Character) -> list[Event]:
    old, new = ([skill.name for skill in sheet.skills] for sheet in (before, after))
    kept = {*new, *renames(old, new)}
    return [event("pw.warn.skill_removed", skill=name) for name in old if name not in kept]


def _ask_before_new_levels(sheet: Character, work: Work) -> None:
    held = zip(Attribute, sheet.attributes.levels, strict=True)
    levels = ", ".join(f"{attribute.label} {level}" for attribute, level in held if level)
    work.warn(event("pw.warn.levels", levels=levels), anybody=True)


@dataclass(frozen=True)
class FillStep(Watched, Fill, key="pw.fill_step"):
    """A step of the wizard, which a finished character can go back to."""

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        after, events = super().change(sheet, who, work)
        refuse_free_skills(sheet, after, self.row(work), work)
        if not self.row(work).is_draft:
            work.warn(*_skills_removed(sheet, after), anybody=True)
        skills, kp = after.skills, after.kp
        after = inventory.with_skills(replace(after, skills=sheet.skills, kp=sheet.kp), skills)
        return after if kp == sheet.kp else harm.with_kp(after, kp), events


@dataclass(frozen=True)
class SetFigures(Watched, key="pw.figures"):
    """Edits attributes and full KP by hand. It is not quiet, so that the table sees it."""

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
class ChooseMethod(Watched, Edit, key="pw.method"):
    method: Method

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        if self.method is sheet.creation.method:
            return sheet, []
        dice = sheet.creation.dice
        if self.method is Method.DICE and dice and sorted(dice) != sorted(sheet.attributes.levels):
            if creation.has_own_levels(sheet):
                _ask_before_new_levels(sheet, work)
            sheet = replace(sheet, attributes=Attributes(*dice))
        return replace(sheet, creation=replace(sheet.creation, method=self.method)), []


@dataclass(frozen=True)
class SetLevel(Watched, Edit, key="pw.level"):
    """Sets one attribute in the wizard. With rolled dice, two attributes swap theirs."""

    attribute: Attribute
    level: int

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        if sheet.creation.method is Method.DICE:
            return creation.with_die_placed(sheet, self.attribute, self.level), []
        attributes = replace(sheet.attributes, **{self.attribute.value: self.level})
        return replace(sheet, attributes=attributes), []


@dataclass(frozen=True)
class RollAttributes(Watched, key="pw.roll_attributes"):
    typed: tuple[int, ...] = ()

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        if creation.has_own_levels(sheet) or not self.row(work).is_draft:
            _ask_before_new_levels(sheet, work)
        if self.typed:
            return creation.with_attribute_dice(sheet, self.typed, typed=True), []
        return creation.roll_attributes(sheet, who, work.dice)


@dataclass(frozen=True)
class RollKp(OnSheet, key="pw.roll_kp"):
    typed: int | None = None

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        if not self.row(work).is_draft:
            work.warn(event("pw.warn.kp", kp=sheet.kp.max), anybody=True)
        figures = work.campaign.rules(Switches).figures
        if self.typed:
            return creation.with_kp_die(sheet, self.typed, figures), []
        return creation.roll_kp(sheet, who, work.dice, figures)


@dataclass(frozen=True)
class UseThing(OnSheet, key="pw.use_thing"):
    """Outside the turns of a fight: reloads a weapon fully, or drinks a dose of an elixir."""

    shelf: Shelf
    index: int
    was: str

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        thing = row_at(sheet, self.shelf, self.index, self.was)
        if isinstance(thing, Item):
            return healing.drink(sheet, who, self.index, work.campaign.rules(Switches), work.dice)
        if not (isinstance(thing, Weapon) and ammunition.can_reload(thing)):
            raise Refusal("pw.reload.needless", weapon=thing.name)
        after = inventory.with_weapon(sheet, self.index, ammunition.reloaded(thing))
        return after, [event("pw.reload.done", who=who, weapon=thing.name)]


@dataclass(frozen=True)
class MarkThing(OnSheet, key="pw.mark_thing"):
    index: int
    was: str
    points: int

    def change(self, sheet: Character, who: Who, work: Work) -> Outcome:
        row_at(sheet, Shelf.EQUIPMENT, self.index, self.was)
        return vehicles.mark(sheet, who, self.index, self.points)


# Stored journal entries have the shared row actions under these keys too.
@dataclass(frozen=True)
class AddThing(AddRow, key="pw.add_thing"):
    pass


@dataclass(frozen=True)
class ChangeThing(ChangeRow, key="pw.change_thing"):
    pass


@dataclass(frozen=True)
class RemoveThing(RemoveRow, key="pw.remove_thing"):
    pass
