"""The forms for giving, paying and the stash."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import ChipsField, Form, LineField, NumberField, chip, set_choices
from campaigns.phrases import Words
from rulebook.money import read_money
from rulebook.nights import Thing
from rulebook.schema import LINE_LENGTH
from sheets.belongings.actions import GiveThing, Pay, TakeFromStash
from sheets.belongings.stash import MONEY, Shown, purse, shown
from sheets.models import Character, Stashed
from sheets.registry import SYSTEMS

STASH = "stash"
MOST_AT_ONCE = 9999


class AmountField(LineField):
    def validate(self, value: str) -> None:
        super().validate(value)
        money = read_money(value)
        if value and not (money and money.amount):
            raise forms.ValidationError(_("Write an amount, such as 5 or 12 silver."))


def _named(characters: Iterable[Character]) -> list[tuple[str, Words]]:
    return [(str(character.id), character.title) for character in characters]


def _recipient(key: str) -> UUID | None:
    return UUID(key) if key and key != STASH else None


def label_of(thing: Shown) -> str:
    name = f"{thing.name} ×{thing.count}" if thing.count > 1 else thing.name
    return chip(name, thing.detail)


def things_of(character: Character) -> list[Shown]:
    """A key holds the name too, so that a list that has changed since cannot be misread."""
    return [
        shown(character.system, f"{shelf.key}:{index}:{row['name']}", Thing(shelf.key, row))
        for shelf in SYSTEMS[character.system].shelves
        for index, row in enumerate(shelf.rows(character.value))
    ]


class GiveThingForm(Form):
    thing = ChipsField(
        _("What?"),
        error_messages={"invalid_choice": _("That is no longer on the sheet. Pick again.")},
    )
    to = ChipsField(_("To whom?"))
    count = NumberField(_("How many? Empty is all"), 1, MOST_AT_ONCE, required=False)

    def __init__(self, data: Any, giver: Character, others: list[Character], picked: str) -> None:
        self.giver, self.things = giver, things_of(giver)
        start = next((thing.key for thing in self.things if thing.key.startswith(f"{picked}:")), "")
        super().__init__(data, initial={"thing": start})
        set_choices(self, "thing", [(thing.key, label_of(thing)) for thing in self.things])
        set_choices(self, "to", [*_named(others), (STASH, gettext("The party's stash"))])
        if not any(thing.count > 1 for thing in self.things):
            del self.fields["count"]

    def action(self) -> GiveThing:
        given = self.cleaned_data
        shelf, index, was = given["thing"].split(":", 2)
        to = _recipient(given["to"])
        return GiveThing(self.giver.id, shelf, int(index), was, to, given.get("count"))


class MoneyForm(Form):
    amount = AmountField(_("Amount"))
    to = ChipsField(_("Pay to"), required=False, initial="")

    def __init__(self, data: Any, character: Character, others: list[Character]) -> None:
        super().__init__(data)
        self.character, held = character, read_money(character.value.money)
        if held and held.unit:
            self.fields["amount"].widget.attrs["inputmode"] = "decimal"
        else:
            self.fields["amount"].widget.attrs["placeholder"] = gettext("10 silver")
        self.fields["amount"].widget.attrs["autofocus"] = True
        choices = [("", gettext("Somebody else")), *_named(others)]
        set_choices(self, "to", [*choices, (STASH, gettext("The party's stash"))])
        if character.campaign.solo or character.is_draft:
            del self.fields["to"]

    def payment(self) -> Pay:
        to = self.cleaned_data.get("to", "")
        return Pay(self.character.id, self.cleaned_data["amount"], bool(to), _recipient(to))


class FindForm(Form):
    """Something new for the stash. It goes on the game's last shelf, which needs only a name."""

    name = LineField(_("A thing"), LINE_LENGTH, required=False)
    amount = AmountField(_("Or money"), required=False, placeholder=_("10 silver"))

    def __init__(self, data: Any, system: str) -> None:
        super().__init__(data)
        self.system = SYSTEMS[system]
        if MONEY not in self.system.texts:
            del self.fields["amount"]

    def clean(self) -> None:
        given = self.cleaned_data
        if not self.errors and bool(given["name"]) == bool(given.get("amount")):
            self.add_error("name", gettext("Write either a thing or an amount."))

    def thing(self) -> Thing:
        if name := self.cleaned_data["name"]:
            return Thing(self.system.shelves[-1].key, {"name": name})
        money = read_money(self.cleaned_data["amount"])
        assert money is not None
        return purse(money)


class TakeForm(Form):
    character = ChipsField(_("Who takes it?"), required=False)
    count = NumberField(_("How many? Empty is all"), 1, MOST_AT_ONCE, required=False)
    amount = AmountField(_("How much? Empty is all"), required=False)

    def __init__(self, data: Any, row: Stashed, takers: list[Character]) -> None:
        super().__init__(data, initial={"character": takers[0].id} if len(takers) == 1 else {})
        self.row, self.thing = row, shown(row.system, "", row.value)
        self.removing = bool(data and "removing" in data)
        self.fields["character"].required = not self.removing
        set_choices(self, "character", _named(takers))
        if self.thing.count < 2:
            del self.fields["count"]
        if row.value.shelf != MONEY:
            del self.fields["amount"]

    def action(self) -> TakeFromStash:
        given = self.cleaned_data
        taker = None if self.removing else UUID(given["character"])
        return TakeFromStash(self.row.id, taker, given.get("count"), given.get("amount", ""))
