"""Changes to one character's sheet that work alike in every game."""

from dataclasses import dataclass
from typing import Any, ClassVar
from uuid import UUID

from campaigns.actions import Action, Work
from rulebook.events import Event, Who, event
from rulebook.schema import Json, dump, load
from sheets.access import character_in
from sheets.models import Character, GmNotes, Notes


@dataclass(frozen=True)
class OnSheet(Action):
    """An action that applies one rule to one sheet, for its owner or the GM."""

    character: UUID

    gm_only: ClassVar[bool] = False

    def apply(self, work: Work) -> None:
        if self.gm_only:
            work.require_gm()
        row = character_in(work, self.character)
        before = row.value
        after, events = self.change(before, row.who, work)
        row.write(after)
        if after != before and not events:
            old = dump(before)
            keys = ",".join(key for key, new in row.data.items() if new != old.get(key))
            events = [event("sheet.edited", who=row.who, keys=keys, system=row.system)]
        work.say(*events)

    def change(self, sheet: Any, who: Who, work: Work) -> tuple[Any, list[Event]]:
        raise NotImplementedError

    def row(self, work: Work) -> Character:
        """The character that `apply` has loaded."""
        row: Character = work.rows[self.character][0]
        return row


@dataclass(frozen=True)
class Fill(OnSheet, key="sheet.fill"):
    """Writes some top-level keys of a sheet, as JSON, and notes a draft's wizard `step`."""

    keys: Json
    step: int | None = None

    quiet = True

    def apply(self, work: Work) -> None:
        super().apply(work)
        row = self.row(work)
        if self.step and row.is_draft and row.step != self.step:
            row.step = self.step
            work.events = work.events or [event("sheet.edited", who=row.who)]

    def change(self, sheet: Any, who: Who, work: Work) -> tuple[Any, list[Event]]:
        return load(type(sheet), self.row(work).data | self.keys), []


@dataclass(frozen=True)
class WriteGmNotes(Action, key="sheet.gm_notes"):
    character: UUID
    text: str

    quiet = True

    def apply(self, work: Work) -> None:
        work.require_gm()
        row = character_in(work, self.character)
        if row.gm_notes == self.text:
            return
        written = Notes(self.text, row.name)
        if notes := GmNotes.objects.filter(campaign=work.campaign, character=row.id).first():
            work.track(notes).write(written)
            notes.deleted = not self.text
        else:
            work.create(GmNotes(character=row.id), written)
        work.say(event("sheet.gm_notes", who=row.who, secret=True))
