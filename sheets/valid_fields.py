"""Drafts are saved as they are typed, and one bad field must not hold the others back."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from django.db import transaction
from django.forms import BaseForm

from campaigns.actions import Action, Unconfirmed
from campaigns.forms.editing import STARTED, EditForm, as_posted, is_overtaken, put
from campaigns.models import Seat
from campaigns.writing import perform
from rulebook.events import Refusal
from rulebook.schema import Malformed

F = TypeVar("F", bound=BaseForm)


def save_the_rest(
    seat: Seat, faulty: F, make: Callable[[Any], F], action: Callable[[F], Action]
) -> bool:
    """Saves the form with its faulty fields as they are stored. `make` binds it to data.

    Returns False if the campaign has changed since the form was merged, so that nothing was tried.
    """
    data, stored = faulty.data.copy(), make(None)  # type: ignore[attr-defined]
    merged = data.pop(STARTED, None)
    for name in faulty.errors:
        if name in faulty.fields:
            value = stored[name].value() if name in stored.fields else None
            put(data, name, faulty.fields[name], as_posted(faulty.fields[name], value))
    if (rest := make(data)).is_valid():
        # These are told when the faults have been put right, and the form is sent whole.
        with suppress(Refusal, Unconfirmed, Malformed), transaction.atomic():
            if merged and is_overtaken(seat):
                return False
            perform(seat, action(rest))
            if isinstance(faulty, EditForm):
                faulty.note_rest_saved()
    return True
