"""The base of every form that edits something stored, so that two people can edit it at once."""

import json
from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.html import strip_tags
from django.utils.translation import gettext as _
from pydantic import TypeAdapter, ValidationError

from campaigns.forms.fields import Form
from campaigns.forms.merging import Merge, Row, Value, Values
from campaigns.models import Entry, Seat
from campaigns.phrases import Words
from campaigns.writing import locked

STARTED = "started"


@dataclass(frozen=True)
class Start:
    """The hidden field `started`. static/live/edits.js sends back the changed fields' part."""

    fields: Values = field(default_factory=dict)
    rows: Values = field(default_factory=dict)
    # The page's own earlier saves that were not answered. Finding one stored is no conflict.
    sent: tuple[Values, ...] = ()

    def __str__(self) -> str:
        return json.dumps({"fields": self.fields, "rows": self.rows}, ensure_ascii=False)


_START = TypeAdapter(Start)


@dataclass(frozen=True)
class Conflict:
    """A field that somebody else changed first. templates/paper/started.html shows it."""

    name: str
    label: Words
    mine: str
    theirs: str
    # What is stored, as JSON for the script.
    stored: str
    # Whether it is a text of many lines, so that both versions can be kept.
    joinable: bool = False


class EditForm(Form):
    """A form whose initial values are what is stored, also when it is bound.

    Before it validates, it replaces what was not changed on the page with what is stored now, so
    a view can save the whole of `cleaned_data`. `act` makes sure that "now" still holds under the
    campaign's lock. The template includes paper/started.html. Without that field, a request is
    taken as it stands.
    """

    # Fields that are never merged, such as a count that is saved as a difference.
    taken_as_sent: tuple[str, ...] = ()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._conflicts: Values = {}
        self._saved: Values = {}

    def row_lists(self) -> list[list[Row]]:
        """For each list that is edited as rows of fields, the names of each row's fields."""
        return []

    def started(self) -> Start:
        """What the next save starts from. A conflict stays one until the person has chosen."""
        self.is_valid()
        values = self._stored() | self._saved | self._conflicts
        rows = {name: values.pop(name) for name in self._row_fields()}
        return Start(values, rows)

    def conflicts(self) -> list[Conflict]:
        self.is_valid()
        stored = self._stored()
        return [
            Conflict(
                name,
                self._label(name),
                self._worded(name, self._posted(name)),
                self._worded(name, stored[name]),
                json.dumps(stored[name]),
                joinable=isinstance(self.fields[name].widget, forms.Textarea),
            )
            for name in self._conflicts
        ]

    def note_rest_saved(self) -> None:
        """The fields without faults have been saved, so the next save starts from them."""
        self._saved = {
            name: self._posted(name) for name in self._stored() if name not in self.errors
        }

    def full_clean(self) -> None:
        fault = self._merge() if STARTED in self.data else ""
        super().full_clean()
        if fault:
            self.add_error(None, fault)
        for name in self._conflicts:
            self.add_error(name, _("Somebody else has changed this too. Choose which to keep."))

    def _merge(self) -> str:
        """Replaces `data` with the merged values, and returns a fault of the whole form if any."""
        try:
            start = _START.validate_json(self.data[STARTED])
        except ValidationError:
            return _("The page sent something that cannot be read. Reload it and try again.")
        stored = self._stored()
        mine = {name: self._posted(name) for name in stored}
        merge = Merge(start.fields | start.rows, mine, stored, self._same)
        for name in start.fields.keys() & stored.keys():
            if any(merge.alike([name], sent, stored) for sent in start.sent if name in sent):
                merge.started[name] = stored[name]
            merge.take(name, name)
        for rows in filter(None, self.row_lists()):
            for sent in start.sent:
                if rows[0][0] in sent and merge.holds_rows(rows, sent):
                    merge.started |= {n: sent[n] for row in rows for n in row if n in sent}
            merge.take_rows(rows)
        repeated = bool(merge.conflicts) and self._was_saved_before()
        self._conflicts = {} if repeated else merge.conflicts
        gone = any(
            tuple(filter(None, _mutable(self.data).getlist(name))) != was
            for name, was in start.fields.items()
            if name not in self.fields
        )
        self._bind(stored if repeated else merge.merged, stored)
        return _("Something that you changed is no longer there.") if gone else ""

    def _was_saved_before(self) -> bool:
        """A save that is sent again must not conflict with what others have built on it."""
        return Entry.objects.filter(token=self.data.get("tap", "")).exists()

    def _bind(self, values: Values, stored: Values) -> None:
        data = _mutable(self.data)
        for name, value in values.items():
            put(data, name, self.fields[name], value)
            if self.fields[name].show_hidden_initial:
                put(data, self[name].html_initial_name, self.fields[name], stored[name])
        self.data = data

    def _stored(self) -> Values:
        return {
            name: as_posted(kind, kind.prepare_value(self[name].initial))
            for name, kind in self.fields.items()
            if not kind.disabled and name not in self.taken_as_sent
        }

    def _posted(self, name: str) -> Value:
        return as_posted(self.fields[name], self[name].data)

    def _row_fields(self) -> list[str]:
        return [name for rows in self.row_lists() for row in rows for name in row]

    def _same(self, name: str, one: Value, other: Value) -> bool:
        return one == other or self._meaning(name, one) == self._meaning(name, other)

    def _meaning(self, name: str, value: Value) -> object:
        kind, data = self.fields[name], QueryDict(mutable=True)
        put(data, name, kind, value)
        try:
            return kind.clean(kind.widget.value_from_datadict(data, {}, name))
        except forms.ValidationError:
            return value

    def _label(self, name: str) -> Words:
        """A field in a row is told from its namesakes by the row's name."""
        label = self[name].label
        for row in (row for rows in self.row_lists() for row in rows if name in row[1:]):
            return f"{' '.join(self._posted(row[0]))}: {label}"
        return label

    def _worded(self, name: str, value: Value) -> str:
        kind = self.fields[name]
        if isinstance(kind, forms.BooleanField):
            return _("Yes") if value else _("No")
        if isinstance(kind, forms.ChoiceField):
            labels = {str(key): label for key, label in kind.widget.choices}
            value = tuple(strip_tags(str(labels.get(key, key))) for key in value or ("",))
        return ", ".join(value)


def is_overtaken(seat: Seat) -> bool:
    """Takes the campaign's lock, and says whether anything has changed since the seat was read."""
    return locked(seat).campaign.last_entry != seat.campaign.last_entry


def as_posted(kind: forms.Field, shown: Any) -> Value:
    """What a browser sends for a field that shows this."""
    if isinstance(kind.widget, forms.CheckboxInput):
        return ("on",) if shown else ()
    formatted = kind.widget.format_value(shown)
    texts = formatted if isinstance(formatted, list) else [formatted]
    return tuple(str(text).replace("\r\n", "\n") for text in texts if text)


def put(data: QueryDict, name: str, kind: forms.Field, value: Value) -> None:
    data.setlist(name, list(value or ([] if isinstance(kind, forms.MultipleChoiceField) else [""])))


def _mutable(data: Any) -> QueryDict:
    copy = QueryDict(mutable=True)
    copy.update(data)
    return copy
