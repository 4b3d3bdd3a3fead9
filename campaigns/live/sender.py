"""A page says whom it was drawn for, so that it never acts under somebody else's sign-in."""

from collections.abc import Callable
from uuid import UUID

from django.http import HttpRequest, HttpResponse

from campaigns.access import my_seats, visitor

View = Callable[[HttpRequest], HttpResponse]


def same_sender(view: View) -> View:
    """Answers 401 if the cookies are gone or are another person's. The page keeps its changes."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if "X-Person" in request.headers and not _is_sender(request):
            return HttpResponse(status=401)
        return view(request)

    return middleware


def _is_sender(request: HttpRequest) -> bool:
    person = visitor(request)
    if person and str(person.id) == request.headers["X-Person"]:
        return True
    # A player who has lost their cookies gets the same seat back on a new account.
    try:
        return my_seats(request).filter(id=UUID(request.headers.get("X-Seat", ""))).exists()
    except ValueError:
        return False
