"""Moving the GM's notes out of data from the first release, where they were a character's column.

There they followed the character out of the campaign, and into other campaigns' journals. The
migration and the import of campaign files both use this.
"""

from typing import Any
from uuid import UUID, uuid5

from rulebook.schema import Json

_KEY = "@gm_notes"


class OldNotes:
    """Collects one campaign's notes from its journal, in order, and from its characters."""

    def __init__(self, campaign_id: UUID) -> None:
        self._campaign_id = campaign_id
        self._written: dict[str, Json] = {}
        self._on_characters: dict[str, Json] = {}

    def take_from_character(self, character_id: object, name: str, text: str) -> None:
        if text:
            self._on_characters[str(character_id)] = {"text": text, "name": name}

    def take_from_entry(self, entry: Any) -> None:
        """Rewrites the entry's changes, so that undo still reaches the notes."""
        for change in list(entry.changes):
            if _KEY not in change["after"]:
                continue
            was, text = str(change["before"].pop(_KEY, "")), str(change["after"].pop(_KEY))
            # Making or moving a character changed other keys too, and nobody wrote a note then.
            if not change["after"]:
                facts = entry.events[0].get("facts", {}) if entry.events else {}
                name = str(facts.get("quote.who") or facts.get("who", ""))
                self._written[change["id"]] = {"text": text, "name": name}
                change.update(
                    model="sheets.gmnotes",
                    id=str(self._id(change["id"])),
                    before={"text": was, "@deleted": not was},
                    after={"text": text, "@deleted": not text},
                )

    def columns(self) -> list[Json]:
        """Those of each GmNotes row to make, apart from its campaign's."""
        return [
            {"id": self._id(key), "character": UUID(key), "data": data, "deleted": not data["text"]}
            for key, data in (self._written | self._on_characters).items()
        ]

    def _id(self, character_id: str) -> UUID:
        return uuid5(self._campaign_id, character_id)
