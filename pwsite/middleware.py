"""What every request goes through, besides Django's own middleware."""

from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.sessions.backends.base import UpdateError
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone, translation

View = Callable[[HttpRequest], HttpResponse]

CSP = "default-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
# WebKit applies the policy to its own viewer, which without its styles is 300 by 150 px.
PDF_CSP = "frame-ancestors 'none'"


def roomy_stack(view: View) -> View:
    """Works around CPython issue 142183, which can make a page take half as long again.

    Python keeps its frames in blocks of 16 kB, and a loop that calls across the end of one maps and
    unmaps a block for every call. Nested templates do that hundreds of times. One very large frame
    gets a block of 512 kB, whose other half then holds all the frames of the request.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        return view(request)

    middleware.__code__ = middleware.__code__.replace(co_stacksize=2**15)
    return middleware


def fixed_headers(view: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = view(request)
        # With `serve --dev`, Django's error pages need their inline styles and scripts.
        if not (settings.DEBUG and response.status_code in (404, 500)):
            is_pdf = response.get("Content-Type") == "application/pdf"
            response["Content-Security-Policy"] = PDF_CSP if is_pdf else CSP
        if response.status_code == 404 or response.status_code >= 500:
            # A tunnel whose server is off answers with these too, and then nothing is really gone.
            response["X-Spelbordet"] = "true"
        response.setdefault("Cache-Control", "private, no-cache")
        return response

    return middleware


def plain_http_in_the_room(view: View) -> View:
    """With --lan beside an https address, phones in the room get cookies that http can carry."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = view(request)
        if settings.HTTPS and not request.is_secure():
            del response["Cross-Origin-Opener-Policy"]
            for cookie in response.cookies.values():
                cookie["secure"] = ""
        return response

    return middleware


def known_host(view: View) -> View:
    """With --lan any IP address is allowed, but no other name: a name can be pointed anywhere."""

    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            host = (urlsplit(f"//{request.get_host()}").hostname or "").removesuffix(".")
            if settings.LAN and host not in settings.HOST_NAMES:
                ip_address(host)
        except (DisallowedHost, ValueError):
            with translation.override(translation.get_language_from_request(request)):
                return render(request, "errors/unknown_host.html", status=400)
        return view(request)

    return middleware


def lasting_sign_in(view: View) -> View:
    """Renews a sign-in on each day that it is used."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = view(request)
        today = timezone.now().date().isoformat()
        session = request.session
        # The 204 that grants a stream is never sent on, so it cannot renew the cookie.
        served = response.status_code != 204 and response.status_code < 500
        if served and session.accessed and session.session_key and session.get("used") != today:
            changed = session.modified
            session["used"] = today
            session.modified = changed
            # Pages can still be read from a database that cannot be written.
            with suppress(UpdateError):
                session.save()
                session.modified = True
        return response

    return middleware
