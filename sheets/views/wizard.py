"""Every game's wizard and one-page form. What differs between games is in their `Wizard`."""

from functools import partial
from typing import Any
from uuid import UUID

from django.http import Http404, HttpResponse
from django.views.decorators.http import require_POST
from django_htmx.http import push_url

from campaigns.access import Request
from campaigns.models import Entry
from campaigns.pages import Page, go, live_page, page_at, show
from campaigns.replies import act, once_more, reply
from sheets import faces
from sheets.opened import OpenSheet, open_sheet
from sheets.preview import preview_of
from sheets.registry import SYSTEMS
from sheets.valid_fields import save_the_rest
from sheets.views.characters import finish
from sheets.wizard import Step


@live_page
def wizard(request: Request, character_id: UUID, number: int, game: str) -> Page:
    at = open_sheet(request, character_id, game)
    return wizard_page(at, _step(at, number))


@require_POST
def save_step(request: Request, character_id: UUID, number: int, game: str) -> HttpResponse:
    at = open_sheet(request, character_id, game)
    return _save(request, at, _step(at, number))


@live_page
def one_page(request: Request, character_id: UUID, game: str) -> Page | HttpResponse:
    at = open_sheet(request, character_id, game)
    if not at.character.is_draft:
        return go(request, at.character.get_absolute_url())
    return wizard_page(at, None)


@require_POST
def save_one_page(request: Request, character_id: UUID, game: str) -> HttpResponse:
    at = open_sheet(request, character_id, game)
    if not at.character.is_draft:
        return go(request, at.character.get_absolute_url())
    return _save(request, at, None)


def wizard_page(at: OpenSheet[Any, Any], step: Step | None, form: Any = None, **more: Any) -> Page:
    """A step, or the one page for None. Passing a form, or `more` forms, means they have faults."""
    character, system = at.character, SYSTEMS[at.character.system]
    wizard, status = system.wizard, 422 if form or more else 200
    form = form or wizard.form(None, at, step)
    context = {
        "character": character,
        "form": form,
        "step": step,
        # Whether the form saves while somebody types, and not only when they leave a field.
        "as_typed": True,
        "lists": partial(system.lists, character),
    }
    if step:
        steps = wizard.steps_for(at)
        context |= {
            "steps": [(other, wizard.done(at, other)) for other in steps],
            "first": steps[0].number,
            "preview": preview_of(character, at.switches),
            "faces": partial(faces.offer, character.id),
            "last": len(wizard.steps),
            "playable": not character.is_draft or not system.missing(at.sheet, at.switches),
            "save_url": system.url("save_step", character, step.number),
            "form_url": system.form_url(character),
        }
    else:
        context |= {
            "save_url": system.url("save_form", character),
            "wizard_url": system.wizard_url(character),
        }
    template = wizard.template if step else wizard.one_page_template
    return Page(at.seat, template, context | wizard.context(at, form, step) | more, status)


def _step(at: OpenSheet[Any, Any], number: int) -> Step:
    """A step that is left out for this character still has its address."""
    wizard = SYSTEMS[at.character.system].wizard
    for step in (*wizard.steps_for(at), *wizard.steps):
        if step.number == number:
            return step
    raise Http404


def _bound_form(at: OpenSheet[Any, Any], step: Step | None, data: Any) -> Any:
    """A draft may lack anything, but a finished character cannot lose its name."""
    system = SYSTEMS[at.character.system]
    form = system.wizard.form(data, at, step)
    for key, text in system.texts.items():
        if text.required and not at.character.is_draft and key in form.fields and key in form.data:
            form.fields[key].required = True
    return form


def _save(request: Request, at: OpenSheet[Any, Any], step: Step | None) -> HttpResponse:
    """Saves the form. Then `go` names another step, or says "finish"."""
    system = SYSTEMS[at.character.system]
    wizard = system.wizard
    make = partial(_bound_form, at, step)
    form = make(request.POST)
    if not form.is_valid():
        if not save_the_rest(at.seat, form, make, partial(wizard.action, at, number=None)):
            return once_more(request)
        return show(request, wizard_page(at, step, form))
    wanted = request.POST.get("go", "")
    onward = next((other for other in wizard.steps if step and str(other.number) == wanted), None)

    def then(entry: Entry | None) -> HttpResponse:
        if wanted == "finish":
            return finish(request, at.seat, at.character, introduce=step is not None)
        if action := wizard.starting_point(at, request.POST):
            return act(request, at.seat, action, part="-start")
        if onward is None:
            return reply(request, at.seat)
        url = system.url("wizard", at.character, onward.number)
        page = page_at(request, url) if request.htmx else None
        return go(request, url) if page is None else push_url(page, url)

    reached = onward or step
    action = wizard.action(at, form, reached.number if reached else None)
    return act(request, at.seat, action, then=then)
