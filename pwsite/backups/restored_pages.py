"""Makes pages that were opened before a restore load again, and keeps their taps from counting.

A live page is given the data folder's restore mark, and sends it back with its stream and with
every htmx request. When the stream is refused, the page asks for itself and is told to reload.
"""

from functools import cache

from django.http import HttpRequest, HttpResponse

from pwsite import environment
from pwsite.middleware import View

# A restore refuses to run beside a server, so the mark is the same until the server stops.
_mark = cache(environment.restore_mark)


def context(request: HttpRequest) -> dict[str, str]:
    return {"restore_mark": _mark()}


def reload_after_restore(view: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        sent = request.headers.get("X-Restored") or request.GET.get("restored")
        if sent and sent != _mark():
            return HttpResponse(status=409, headers={"HX-Refresh": "true"})
        return view(request)

    return middleware
