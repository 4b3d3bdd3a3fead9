"""A text on a sheet that is edited where it stands, and saved as it is typed."""

from collections.abc import Mapping
from dataclasses import dataclass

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


def name_text(label: Words, *, required: bool = False) -> Text:
    return Text(label, NAME_LENGTH, label if required else "", required)


@dataclass(frozen=True)
class InPlace:
    """What templates/sheets/in_place.html shows."""

    id: str
    key: str
    url: str
    text: Text
    value: str
    fault: str = ""


def in_place(character: Character, texts: Mapping[str, Text]) -> dict[str, InPlace]:
    url = path_to("edit_text", character.id)
    return {
        key: InPlace(f"text-{key}", key, url, text, character.data.get(key, ""))
        for key, text in texts.items()
    }
