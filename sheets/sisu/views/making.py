"""The guided steps and the one-page form."""

from functools import partial
from uuid import UUID

from django.http import Http404, HttpResponse
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.http import require_POST
from django_htmx.http import push_url

from campaigns.access import Request
from campaigns.models import Entry
from campaigns.pages import Page, go, live_page, page_at, show
from campaigns.replies import act, reply
from rulebook.sisu import peoples
from sheets.sisu.display import SheetView
from sheets.sisu.edits import Become, Edit
from sheets.sisu.forms.sheet import SheetForm
from sheets.sisu.steps import ONE_PAGE, STEPS, Step
from sheets.sisu.views.access import Opened, opened
from sheets.valid_fields import save_the_rest
from sheets.views.characters import finish


def _step(number: int) -> Step:
    if not 1 <= number <= len(STEPS):
        raise Http404
    return STEPS[number - 1]


def _page(at: Opened, template: str, form: SheetForm, step: Step | None = None) -> Page:
    context = {
        "character": at.character,
        "view": SheetView(at.sheet),
        "form": form,
        "step": step,
        "steps": [(each, step and each.number < step.number) for each in STEPS],
        "last": len(STEPS),
        "playable": True,
        "peoples": [(name, kind.size) for name, kind in peoples.PEOPLES.items()],
        "remarks": peoples.remarks(at.sheet),
    }
    return Page(at.seat, f"sheets/sisu/{template}.html", context, 422 if form.is_bound else 200)


@live_page
def wizard(request: Request, character_id: UUID, number: int) -> Page:
    at, step = opened(request, character_id), _step(number)
    return _page(at, "wizard", SheetForm(None, at.sheet, step.parts), step)


@require_POST
def save_step(request: Request, character_id: UUID, number: int) -> HttpResponse:
    """Saves the step. Then `go` names another step, a people to become, or finishes."""
    at, step = opened(request, character_id), _step(number)
    form = SheetForm(request.POST, at.sheet, step.parts)
    if not form.is_valid():
        return show(request, _page(at, "wizard", form, step))
    wanted = request.POST.get("go", "")
    after = next((each.number for each in STEPS if str(each.number) == wanted), None)

    def then(entry: Entry | None) -> HttpResponse:
        if wanted == "finish":
            return finish(request, *at)
        if wanted in peoples.PEOPLES:
            become = Become(character_id, wanted, get_language())
            return act(request, at.seat, become, part="-become")
        if after is None:
            return reply(request, at.seat)
        url = reverse("sisu_wizard", args=[character_id, after])
        page = page_at(request, url) if request.htmx else None
        return go(request, url) if page is None else push_url(page, url)

    return act(request, at.seat, Edit(character_id, form.rewrite(), after or number), then=then)


@live_page
def one_page(request: Request, character_id: UUID) -> Page | HttpResponse:
    at = opened(request, character_id)
    if not at.character.is_draft:
        return go(request, at.character.get_absolute_url())
    return _page(at, "form", SheetForm(None, at.sheet, ONE_PAGE))


@require_POST
def save_one_page(request: Request, character_id: UUID) -> HttpResponse:
    at = opened(request, character_id)
    if not at.character.is_draft:
        return go(request, at.character.get_absolute_url())
    make = partial(SheetForm, sheet=at.sheet, parts=ONE_PAGE)
    if not (form := make(request.POST)).is_valid():
        save_the_rest(at.seat, form, make, lambda rest: Edit(character_id, rest.rewrite()))
        return show(request, _page(at, "form", form))
    wanted = request.POST.get("go", "")

    def then(entry: Entry | None) -> HttpResponse:
        if wanted in peoples.PEOPLES:
            become = Become(character_id, wanted, get_language())
            return act(request, at.seat, become, part="-become")
        return finish(request, *at) if wanted == "finish" else reply(request, at.seat)

    return act(request, at.seat, Edit(character_id, form.rewrite()), then=then)
