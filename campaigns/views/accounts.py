"""Signing in and out, a second device, and the optional password."""

from django.contrib.auth import logout, update_session_auth_hash
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request, my_seats, sign_in, visitor
from campaigns.accounts import links
from campaigns.accounts.forms import PasswordForm, SignInForm
from campaigns.models import Person
from campaigns.pages import go
from campaigns.replies import form_status, posted
from campaigns.seats.addresses import own_origin, qr_svg, reachable_origins

_BY_LINK = "came_by_link"


def account(request: Request) -> HttpResponse:
    person = visitor(request)
    if person is None:
        return go(request, reverse("sign_in"))
    form = PasswordForm(posted(request), person, came_by_link=_BY_LINK in request.session)
    if form.is_valid():
        form.save()
        request.session.pop(_BY_LINK, None)
        update_session_auth_hash(request, person)
        return go(request, reverse("account") + "?saved")
    context = {"form": form, "person": person, "saved": "saved" in request.GET}
    return render(request, "campaigns/account.html", context, status=form_status(request))


@require_POST
def second_device(request: Request) -> HttpResponse:
    person = visitor(request)
    if person is None:
        raise Http404
    origins = reachable_origins(request)
    path = links.sign_in_path(person, links.ON_SCREEN)
    url = (origins[0] if origins else own_origin(request)) + path
    qr = qr_svg(url, _("QR code that signs you in")) if origins else ""
    return render(request, "campaigns/second_device.html", {"url": url, "qr": qr})


def sign_in_with_password(request: Request) -> HttpResponse:
    form = SignInForm(posted(request))
    if form.is_valid() and isinstance(form.person, Person):
        sign_in(request, form.person)
        return go(request, _home(request))
    context = {"form": form, "stranded": _would_be_stranded(request)}
    return render(request, "campaigns/sign_in.html", context, status=form_status(request))


def sign_in_with_link(request: Request, token: str) -> HttpResponse:
    """Opening the link changes nothing, since chat apps open links to preview them."""
    owner = links.owner_of(token)
    if owner and request.method == "POST" and links.use_up(token):
        sign_in(request, owner)
        request.session[_BY_LINK] = True
        return go(request, _home(request))
    if request.method == "POST" and request.htmx:
        return go(request, request.path)
    stranded = owner != visitor(request) and _would_be_stranded(request)
    context = {"owner": owner, "stranded": stranded}
    return render(request, "campaigns/sign_in_link.html", context, status=200 if owner else 404)


@require_POST
def sign_out(request: Request) -> HttpResponse:
    logout(request)
    return go(request, reverse("front"))


def _home(request: Request) -> str:
    """Somebody with a single campaign goes straight to it."""
    seats = list(my_seats(request).filter(campaign__solo=False)[:2])
    return seats[0].campaign.get_absolute_url() if len(seats) == 1 else reverse("front")


def _would_be_stranded(request: Request) -> bool:
    """Whether switching accounts would lose the way back to one that has no password."""
    person = visitor(request)
    return person is not None and not person.has_usable_password() and my_seats(request).exists()
