"""The notes that the GM writes in the journal."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaigns.actions import Action, Work
from campaigns.forms.fields import Form, TextField, TickField
from rulebook.events import event


@dataclass(frozen=True)
class WriteNote(Action, key="note"):
    text: str
    secret: bool = False

    def apply(self, work: Work) -> None:
        work.require_gm()
        work.say(event("chronicle.note", text=self.text, secret=self.secret))


class NoteForm(Form):
    text = TextField(_("What happened?"), required=True)
    secret = TickField(_("Only the GM sees this"))
