"""What static/offline/worker.js asks for."""

import hashlib
import json

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from campaigns.access import my_seats
from campaigns.models import Seat
from pwsite.backups import restored_pages
from pwsite.offline import release
from pwsite.offline.pages import kept_for


@require_safe
def worker(request: HttpRequest) -> HttpResponse:
    """A browser installs a new worker when this text changes, as it does with each release."""
    site = {
        "release": release.mark(),
        "files": release.files(),
        "list": reverse("offline_list"),
        "contents": reverse("offline_contents"),
        "signOut": reverse("sign_out"),
    }
    script = json.dumps(static("offline/worker.js"))
    text = f"const SITE = {json.dumps(site)};\nimportScripts({script});\n"
    return HttpResponse(text, content_type="text/javascript")


@require_safe
def listing(request: HttpRequest) -> HttpResponse:
    """The addresses to keep, each with its version. Whatever is not among them is thrown away."""
    looks = [request.COOKIES.get(name) for name in ("theme", "lessons")]
    common = (get_language(), looks, restored_pages.context(request))
    pages, titles = {}, []
    for seat in _seats(request):
        campaign = seat.campaign
        frame = _digest(common, seat.id, seat.person_id, campaign.name, campaign.switches)
        for page in kept_for(seat):
            pages[page.url] = _digest(frame, page.version)
            titles += [frame, page.url, page.title] if page.title else []
    if pages:
        pages[reverse("offline_contents")] = _digest(titles)
    return JsonResponse({"release": release.mark(), "pages": pages})


@require_safe
def contents(request: HttpRequest) -> HttpResponse:
    """Stands in for any page that is not kept, and links to those that are."""
    tables = [(seat, [page for page in kept_for(seat) if page.title]) for seat in _seats(request)]
    return render(request, "offline/contents.html", {"tables": tables})


def _seats(request: HttpRequest) -> list[Seat]:
    return sorted(my_seats(request), key=lambda seat: seat.created)


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]
