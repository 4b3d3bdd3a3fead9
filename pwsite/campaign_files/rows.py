"""Rows as JSON and back, for campaign files. Each column is checked as its model would."""

from collections.abc import Iterable
from datetime import datetime
from functools import cache
from typing import Any, TypeVar
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import models

from campaigns.models import Campaign, Document, Entry, Seat
from rulebook.schema import Json, Malformed, gettext_noop

M = TypeVar("M", bound=models.Model)

# Only what is named here leaves the server, so a new column that lets somebody in stays behind.
_CAMPAIGN = ("id", "created", "system", "last_entry", *(set(Campaign.tracked) - {"deleted"}))
_SEAT = ("id", "created", "name", "role", "removed", "own_dice")
_LARGEST = 2**31 - 1000
_YEARS = range(1969, 9000)


@cache
def columns(model: type[models.Model]) -> dict[str, Any]:
    """The fields that a file holds, by their names."""
    fields = {field.attname: field for field in model._meta.concrete_fields}
    if issubclass(model, Document):
        wanted: Iterable[str] = set(fields) - {"campaign_id", "system", "version"}
    elif model is Entry:
        wanted = set(fields) - {"id", "campaign_id", "token"}
    else:
        wanted = _SEAT if model is Seat else _CAMPAIGN
    return {name: field for name, field in fields.items() if name in wanted}


def as_json(row: models.Model) -> Json:
    return {name: _plain(getattr(row, name)) for name in columns(type(row))}


def _plain(value: object) -> object:
    if isinstance(value, datetime):
        return value.isoformat()
    return str(value) if isinstance(value, UUID) else value


def from_json(model: type[M], data: object) -> M:
    """A column that is left out takes its default, as in a file from before it was added."""
    if not isinstance(data, dict):
        raise Malformed("", gettext_noop("should be an object in { }"))
    fields = columns(model)
    if unknown := next((key for key in data if key not in fields), None):
        raise Malformed(unknown, gettext_noop("is not known: is the file from a newer Spelbordet?"))
    row = model(**{name: checked(fields[name], value) for name, value in data.items()})
    for name, field in fields.items():
        if getattr(row, name) is None and not field.null:
            raise Malformed(name, gettext_noop("is missing"))
    return row


def checked(field: Any, value: Any) -> Any:
    wrong = Malformed(field.attname, gettext_noop("is damaged"))
    if value is None and field.null:
        return None
    if isinstance(field, models.JSONField):
        if type(value) is not type(field.get_default()):
            raise wrong
        return value
    if value is None or isinstance(value, dict | list | float):
        raise wrong
    try:
        value = field.to_python(value)
        field.run_validators(value)
    except (ValidationError, TypeError, ValueError):
        raise wrong from None
    if (
        (field.choices and value not in dict(field.choices))
        or (isinstance(value, int) and value > _LARGEST)
        or (isinstance(value, datetime) and not (value.tzinfo and value.year in _YEARS))
    ):
        raise wrong
    return value
