"""Drafts are saved as they are typed, and one bad field must not hold the others back."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from django.forms import BaseForm

from campaigns.actions import Action, Unconfirmed
from campaigns.models import Seat
from campaigns.writing import perform
from rulebook.events import Refusal
from rulebook.schema import Malformed

F = TypeVar("F", bound=BaseForm)


def save_the_rest(
    seat: Seat, faulty: F, make: Callable[[Any], F], action: Callable[[F], Action]
) -> None:
    """Saves the form with its faulty fields as they are stored. `make` binds it to data."""
    data, stored = faulty.data.copy(), make(None)  # type: ignore[attr-defined]
    for name in faulty.errors.keys() & stored.fields.keys():
        value = stored[name].value()
        data[name] = "" if value is None else str(value)
    if (rest := make(data)).is_valid():
        # These are told when the faults have been put right, and the form is sent whole.
        with suppress(Refusal, Unconfirmed, Malformed):
            perform(seat, action(rest))
