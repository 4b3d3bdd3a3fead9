"""Who is asking, and which seat they hold. Whoever has no right to something gets a 404."""

from typing import Any, cast
from uuid import UUID

from django.contrib.auth import login
from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from django_htmx.middleware import HtmxDetails

from campaigns.accounts import limits
from campaigns.models import Campaign, Entry, Person, Seat
from campaigns.prepared import first
from campaigns.snapshots import is_just_committed, rows_of

# Built once, as nearly every request narrows it down.
_HELD = Seat.objects.filter(removed=False, campaign__deleted=False).select_related("campaign")


class Request(HttpRequest):
    """An HttpRequest, with the attribute that django-htmx adds, for type checking."""

    htmx: HtmxDetails
    # Set by `seat_where`.
    seat_as_read: Seat
    # Set by `act` once the request's action has been performed.
    performed: Entry


def visitor(request: HttpRequest) -> Person | None:
    """The signed-in account, if any."""
    return request.user if isinstance(request.user, Person) else None


def sign_in(request: HttpRequest, person: Person) -> None:
    login(request, person, backend="django.contrib.auth.backends.ModelBackend")


def new_person(name: str = "") -> Person:
    person = Person(name=name)
    person.set_unusable_password()
    person.save()
    return person


def ensure_person(request: HttpRequest, name: str = "") -> Person:
    """The visitor's account, made now if this is the first thing that they make or join."""
    person = visitor(request)
    if person is None:
        limits.spend(request, "account")
        person = new_person(name)
        sign_in(request, person)
    elif name and not person.name:
        person.name = name
        person.save(update_fields=["name"])
    return person


def my_seats(request: HttpRequest) -> QuerySet[Seat]:
    """The visitor's seats, except removed ones and those of deleted campaigns."""
    person = visitor(request)
    return _seats_of(person.id) if person else Seat.objects.none()


def _seats_of(person: UUID, **condition: UUID) -> QuerySet[Seat]:
    return _HELD.filter(person=person, **condition)


def held_by(request: HttpRequest, seat: Seat) -> bool:
    """Whether the visitor is the one who sits in this seat."""
    person = visitor(request)
    return person is not None and seat.person_id == person.id and not seat.removed


def seat_in(request: HttpRequest, campaign_id: UUID) -> Seat:
    """The visitor's seat in that campaign, or a 404."""
    return seat_where(request, campaign=campaign_id)


def seat_where(request: HttpRequest, **condition: UUID) -> Seat:
    """The visitor's seat with its campaign, such as where `campaign__fight` is a fight's id.

    It is read from the database, and its entry number says which snapshot may be used. The reply
    to an action gets the seat that the action has just read under the lock.
    """
    person = visitor(request)
    seat = person and (_performer(request, condition) or first(_seats_of(person.id, **condition)))
    if not seat:
        raise Http404
    cast(Request, request).seat_as_read = seat
    return seat


def _performer(request: HttpRequest, condition: dict[str, UUID]) -> Seat | None:
    entry: Entry | None = getattr(request, "performed", None)
    seat = entry.seat if entry and is_just_committed(entry) else None
    if seat is None or seat.campaign.deleted or not held_by(request, seat):
        return None
    ((lookup, row_id),) = condition.items()
    if lookup == "campaign":
        return seat if seat.campaign_id == row_id else None
    model: Any = Campaign._meta.get_field(lookup.removeprefix("campaign__")).related_model
    return seat if rows_of(seat.campaign, model, id=row_id) else None


def gm_seat_in(request: HttpRequest, campaign_id: UUID, system: str = "") -> Seat:
    """Like `seat_in`, but a 404 for a player, or if the campaign's game is not `system`."""
    seat = as_gm(seat_in(request, campaign_id))
    if system and seat.campaign.system != system:
        raise Http404
    return seat


def as_gm(seat: Seat) -> Seat:
    if not seat.is_gm:
        raise Http404
    return seat


def at_a_table(seat: Seat) -> Seat:
    """Raises 404 in the hidden campaign of a character made alone, which has no group."""
    if seat.campaign.solo:
        raise Http404
    return seat
