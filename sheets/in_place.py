"""A text on a sheet that is edited where it stands, and saved as it is typed."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from campaigns.forms.editing import Conflict, EditForm, Start
from campaigns.forms.fields import LineField, TextField
from campaigns.paths import path_to
from campaigns.phrases import Words
from rulebook.schema import NAME_LENGTH, TEXT_LENGTH
from sheets.models import Character


@dataclass(frozen=True)
class Text:
    label: Words
    limit: int = TEXT_LENGTH
    placeholder: Words = ""
    required: bool = False

    @property
    def multiline(self) -> bool:
        return self.limit == TEXT_LENGTH

    def field(self, *, required: bool = False) -> LineField:
        kind = TextField if self.multiline else LineField
        return kind(self.label, self.limit, required=required, placeholder=self.placeholder)


def name_text(label: Words, *, required: bool = False, bare: bool = False) -> Text:
    """One that is `required` or `bare` stands in the masthead, with its label as placeholder."""
    return Text(label, NAME_LENGTH, label if required or bare else "", required)


@dataclass(frozen=True)
class InPlace:
    """What templates/sheets/in_place.html shows."""

    id: str
    key: str
    url: str
    text: Text
    value: str
    fault: str = ""
    conflicts: tuple[Conflict, ...] = ()
    # What the next save starts from, if that is not `value`.
    start: Start | None = None

    @property
    def started(self) -> str:
        return str(self.start or Start({self.key: (self.value,) if self.value else ()}))


class InPlaceForm(EditForm):
    """Reads a save of one text. Showing the text needs no form, which keeps a sheet quick."""

    def __init__(self, data: Any, shown: InPlace) -> None:
        super().__init__(data, initial={shown.key: shown.value})
        self.shown = shown
        self.fields[shown.key] = shown.text.field(required=shown.text.required)

    def faulty(self) -> InPlace:
        return replace(
            self.shown,
            value=self[self.shown.key].data or "",
            fault=" ".join(str(fault) for faults in self.errors.values() for fault in faults),
            conflicts=tuple(self.conflicts()),
            start=self.started(),
        )


def in_place(character: Character, texts: Mapping[str, Text]) -> dict[str, InPlace]:
    url = path_to("edit_text", character.id)
    return {
        key: InPlace(f"text-{key}", key, url, text, character.data.get(key, ""))
        for key, text in texts.items()
    }
