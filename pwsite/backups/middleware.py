"""Answers every request with the way to restore, once the database is found to be damaged."""

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from pwsite.backups.damage import Damage, watch
from pwsite.backups.hooks import database_folder
from pwsite.middleware import View

HEALTH = "/healthz"


class IntactDatabase:
    """Checks the database when a request fails, and at /healthz if its file has changed."""

    def __init__(self, view: View) -> None:
        self.view, self.folder = view, database_folder()

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if self.folder is None:
            return self.view(request)
        watch.glance(self.folder)
        if request.path == HEALTH and not watch.damage:
            watch.examine_if_changed(self.folder)
        if watch.damage:
            return _say_so(request, watch.damage)
        response = self.view(request)
        if response.status_code >= 500:
            watch.examine(self.folder)
            return _say_so(request, watch.damage) if watch.damage else response
        return response

    def process_exception(self, request: HttpRequest, fault: Exception) -> HttpResponse | None:
        """Spares the terminal a traceback."""
        if self.folder and isinstance(fault, DatabaseError):
            watch.examine(self.folder)
        return _say_so(request, watch.damage) if watch.damage else None


def _say_so(request: HttpRequest, damage: Damage) -> HttpResponse:
    if request.path == HEALTH:
        return HttpResponse(f"{damage}\n", "text/plain; charset=utf-8", status=503)
    # Without the request, as saying who is signed in takes the database.
    page = render_to_string("errors/damaged.html", {"damage": damage})
    return HttpResponse(page, status=503, headers={"HX-Refresh": "true"})
