"""Requests that cannot be served now: there are too many, or the database has failed."""

import logging

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import InterfaceError, InternalError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import Resolver404
from django.utils.translation import gettext as _

from campaigns.accounts import limits
from campaigns.accounts.forms import UsernameField
from campaigns.pages import resolved
from pwsite.middleware import View

_BY_ROUTE = {
    "sign_in": "sign_in",
    "sign_in_link": "sign_in",
    "join": "join",
    "claim": "join",
    "trial_batch": "trial_batch",
}
_DATABASE_FAULTS = (OperationalError, InternalError, InterfaceError)

_log = logging.getLogger(__name__)


class Refusals:
    """Applies the rate limiter by route. New accounts are counted where they are made."""

    def __init__(self, view: View) -> None:
        self.view = view

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            return self._limited(request)
        except (limits.TooMany, *_DATABASE_FAULTS) as fault:
            return _answer(request, fault)

    def process_exception(self, request: HttpRequest, fault: Exception) -> HttpResponse | None:
        ours = isinstance(fault, (limits.TooMany, *_DATABASE_FAULTS))
        return _answer(request, fault) if ours else None

    def _limited(self, request: HttpRequest) -> HttpResponse:
        route = _route(request.path_info) if request.method == "POST" else ""
        if allowance := _allowance(request, route):
            limits.spend(request, allowance)
        if route != "sign_in":
            return self.view(request)
        try:
            username = UsernameField().to_python(request.POST.get("username", ""))
        except ValidationError:
            username = ""
        limits.check(request, "wrong_guess", username)
        response = self.view(request)
        if response.status_code == 422:
            limits.spend(request, "wrong_guess", username)
        return response


def _route(path: str) -> str:
    try:
        return resolved(path).url_name or ""
    except Resolver404:
        return ""


def _allowance(request: HttpRequest, route: str) -> str:
    if request.path.endswith(".pdf"):
        return "pdf"
    if route and (request.path.endswith(tuple(settings.MAX_UPLOAD_BYTES)) or request.FILES):
        return "upload"
    return _BY_ROUTE.get(route, "")


def _answer(request: HttpRequest, fault: Exception) -> HttpResponse:
    if isinstance(fault, limits.TooMany):
        return _too_many(request)
    _log.error("The database failed at %s: %s", request.path, fault)
    # Without the request, as saying who is signed in takes the database.
    return HttpResponse(render_to_string("errors/database.html"), status=503)


def _too_many(request: HttpRequest) -> HttpResponse:
    text = _("That was too many in a short time, so nothing was done. Try again in ten minutes.")
    template = "notice.html" if "HX-Request" in request.headers else "errors/too_many.html"
    response = render(request, template, {"text": text, "bad": True}, status=429)
    response["Retry-After"] = limits.MINUTES * 60
    return response
