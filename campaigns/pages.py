"""Live pages. A page and its fragment share one template; static/live/ swaps the regions."""

from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from typing import Any
from urllib.parse import urlsplit

from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import resolve
from django.utils.cache import patch_vary_headers
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect

from campaigns.access import Request
from campaigns.dice.keypads import keypads_for
from campaigns.games import GAMES
from campaigns.live.navigation import navigation_for
from campaigns.models import Claim, Seat
from campaigns.snapshots import rows_of
from campaigns.templatetags.kept import viewer_of

ENTRY_HEADER, CAMPAIGN_HEADER = "X-Entry", "X-Campaign"

resolved = lru_cache(maxsize=2000)(resolve)


@dataclass(frozen=True)
class Page:
    """The seat is loaded first, so the page is at least as new as its campaign's entry number."""

    seat: Seat
    template: str
    context: dict[str, Any] = field(default_factory=dict)
    status: int = 200


def live_page(build: Callable[..., Page | HttpResponse]) -> Callable[..., HttpResponse]:
    """Makes a view of a function that builds a Page. Replies to actions can then show it too."""

    @require_safe
    @wraps(build)
    def view(request: Request, **kwargs: Any) -> HttpResponse:
        page = build(request, **kwargs)
        return show(request, page) if isinstance(page, Page) else page

    view.is_live_page = True  # type: ignore[attr-defined]
    return view


def show(request: Request, page: Page) -> HttpResponse:
    """Renders a page: all of it, or for htmx only its live regions."""
    seat, campaign = page.seat, page.seat.campaign
    tabs, calls = navigation_for(seat, request.path)
    context = {
        "frame": "campaigns/fragment.html" if request.htmx else "campaigns/frame.html",
        "seat": seat,
        "viewer": viewer_of(seat),
        "campaign": campaign,
        "game": GAMES[campaign.system],
        "tabs": tabs,
        # The address of the tab to mark. A page that lies under a tab names it in its own context.
        "here": request.path,
        "calls": calls,
        "keypads": keypads_for(seat),
        "claims": rows_of(campaign, Claim) if seat.is_gm and not campaign.solo else (),
    }
    response = render(request, page.template, context | page.context, status=page.status)
    response[ENTRY_HEADER], response[CAMPAIGN_HEADER] = campaign.last_entry, str(campaign.id)
    patch_vary_headers(response, ["HX-Request"])
    return response


def page_at(request: Request, url: str) -> HttpResponse | None:
    """The live page at `url` as it is now, or None if there is none that the viewer may see."""
    try:
        address = urlsplit(url)
        match = resolved(address.path)
        if not getattr(match.func, "is_live_page", False):
            return None
        as_get = copy(request)
        as_get.method, as_get.path = "GET", address.path
        as_get.GET = QueryDict(address.query)
        response: HttpResponse = match.func(as_get, **match.kwargs)
    except (Http404, ValueError):
        return None
    return response


def go(request: Request, url: str) -> HttpResponse:
    """Redirects the whole page, whether or not htmx made the request."""
    return HttpResponseClientRedirect(url) if request.htmx else redirect(url)
