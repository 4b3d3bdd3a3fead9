"""Sign-ins that outlast a wrong clock, and another Spelbordet on the same computer.

Cookies ignore ports, so all servers on a host see the same ones. A server therefore never replaces
or deletes a sign-in cookie that it does not know. It may be another's, or one of its own that only
looks expired while the clock is wrong. If the usual name is taken, it uses a name of its own.
"""

import re
from typing import Any

from django.conf import settings
from django.contrib.sessions import middleware
from django.contrib.sessions.backends import cached_db
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

_CSRF_SECRET = re.compile(r"[A-Za-z0-9]{32}")


class SessionStore(cached_db.SessionStore):
    # Whether the key that the browser sent was found.
    recognised = False

    def load(self) -> dict[str, Any]:
        data = super().load()
        self.recognised = self.recognised or self.session_key is not None
        return data

    def create_model_instance(self, data: dict[str, Any]) -> Any:
        """A clock that is behind must not date it earlier than the sign-ins before it."""
        row = super().create_model_instance(data)
        latest = self.model.objects.aggregate(latest=Max("expire_date"))["latest"]
        row.expire_date = max(row.expire_date, latest or row.expire_date)
        return row


class SessionMiddleware(middleware.SessionMiddleware):
    def __init__(self, get_response: Any) -> None:
        super().__init__(get_response)
        self.usual = settings.SESSION_COOKIE_NAME
        # It follows the secret key, and so a backup to another folder, port or computer.
        self.own = f"{self.usual}_{salted_hmac('cookie name', '').hexdigest()[:8]}"

    def process_request(self, request: HttpRequest) -> None:
        key = request.COOKIES.get(self.own) or request.COOKIES.get(self.usual)
        request.session = SessionStore(key)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response = super().process_response(request, response)
        recognised = getattr(request.session, "recognised", False)
        taken = self.usual in request.COOKIES and (self.own in request.COOKIES or not recognised)
        if (taken or self.own in request.COOKIES) and self.usual in response.cookies:
            cookie = response.cookies.pop(self.usual)
            if cookie.value or recognised:
                response.cookies[self.own] = cookie.value
                response.cookies[self.own].update(cookie)
        if taken or self._others(request):
            _keep_csrf_cookie(request, response)
        return response

    def _others(self, request: HttpRequest) -> bool:
        names = set(request.COOKIES) - {self.own, settings.LANGUAGE_COOKIE_NAME}
        return any(name.startswith(f"{self.usual}_") for name in names)


def _keep_csrf_cookie(request: HttpRequest, response: HttpResponse) -> None:
    """All can use the same one, but signing in replaces it, which would spoil the others' forms."""
    name = settings.CSRF_COOKIE_NAME
    if name in response.cookies and _CSRF_SECRET.fullmatch(request.COOKIES.get(name, "")):
        response.cookies[name] = request.COOKIES[name]
