"""A character in brief: beside the wizard as it takes shape, and to show the table afterwards."""

from dataclasses import dataclass
from typing import Any

from campaigns.phrases import Words
from sheets.models import Character
from sheets.registry import SYSTEMS


@dataclass(frozen=True)
class Preview:
    """What templates/sheets/preview.html shows."""

    template: str
    # From the game's `card`.
    view: object
    byline: str
    # The key, label and text of each text that the wizard asks for.
    texts: list[tuple[str, Words, str]]


def preview_of(character: Character, switches: Any) -> Preview:
    system, data = SYSTEMS[character.system], character.data
    asked = [key for step in system.wizard.steps for key in step.parts if key in system.texts]
    return Preview(
        system.wizard.preview_template,
        system.card(character.value, switches),
        data.get(system.byline, ""),
        [
            (key, system.texts[key].label, data.get(key, ""))
            for key in asked
            if key not in ("name", system.byline)
        ],
    )
