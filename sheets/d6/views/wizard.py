"""The five-step wizard and the one-page form."""

from dataclasses import dataclass
from functools import partial
from typing import Any
from uuid import UUID

from django.http import Http404, HttpResponse
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST
from django_htmx.http import push_url

from campaigns.access import Request
from campaigns.models import Entry, Seat
from campaigns.pages import Page, go, live_page, page_at, show
from campaigns.phrases import Words
from campaigns.replies import act, reply
from rulebook.d6 import creation, tables
from sheets.d6.display import SheetView
from sheets.d6.edits import FillIn, UseTemplate
from sheets.d6.forms.creation import AttributesForm, OnePageForm, SheetForm, SkillsForm
from sheets.d6.texts import STORY, TEXTS
from sheets.d6.views.access import opened
from sheets.models import Character
from sheets.valid_fields import save_the_rest
from sheets.views.characters import finish


@dataclass(frozen=True)
class Step:
    number: int
    key: str
    title: Words
    help: Words
    form: type[SheetForm] = SheetForm
    texts: tuple[str, ...] = ()


STEPS = (
    Step(
        1,
        "template",
        _("Template"),
        _("Start from one of these and change what you like, or go on with an empty sheet."),
    ),
    Step(
        2,
        "name",
        _("Name"),
        _("Who are you? Only the name is needed."),
        texts=("name", "description", "appearance", "background"),
    ),
    Step(
        3,
        "attributes",
        _("Attributes"),
        _("Share out 18T, with 1T to 5T in each. Three pips make a die. Most have no Magi."),
        AttributesForm,
    ),
    Step(
        4,
        "skills",
        _("Skills"),
        _("Share out 7T, at most 3T on one skill. The rest roll their attribute."),
        SkillsForm,
    ),
    Step(
        5,
        "gear",
        _("Equipment"),
        _("Pick weapons and armour, and write down what else you carry."),
        texts=("equipment", "money"),
    ),
)


def _step(number: int) -> Step:
    if not 1 <= number <= len(STEPS):
        raise Http404
    return STEPS[number - 1]


def _page(seat: Seat, character: Character, form: SheetForm, template: str, **more: Any) -> Page:
    context = {
        "character": character,
        "base": reverse("d6_figures", args=[character.id]),
        "view": SheetView(form.sheet),
        "form": form,
        "attribute_budget": creation.attribute_budget(form.sheet),
        "skill_budget": creation.skill_budget(form.sheet),
    }
    return Page(seat, template, context | more, 422 if form.is_bound else 200)


def _step_page(seat: Seat, character: Character, step: Step, form: SheetForm) -> Page:
    sheet = form.sheet
    attributes, skills = creation.attribute_budget(sheet), creation.skill_budget(sheet)
    done = (
        not creation.unrated(sheet),
        bool(sheet.name),
        attributes.spent == attributes.allowed,
        skills.spent == skills.allowed,
        bool(sheet.weapons or sheet.equipment),
    )
    more = {
        "step": step,
        "steps": list(zip(STEPS, done, strict=True)),
        "last": len(STEPS),
        "playable": done[0] and done[1],
        "templates": tables.templates(get_language()),
    }
    return _page(seat, character, form, "sheets/d6/wizard.html", **more)


@live_page
def wizard(request: Request, character_id: UUID, number: int) -> Page:
    (seat, character, sheet), step = opened(request, character_id), _step(number)
    return _step_page(seat, character, step, step.form(None, sheet, step.texts))


@require_POST
def save_step(request: Request, character_id: UUID, number: int) -> HttpResponse:
    """Saves the step, and goes on to the step named by `go`, or finishes."""
    (seat, character, sheet), step = opened(request, character_id), _step(number)
    templates = {str(at): each for at, each in enumerate(tables.templates(get_language()))}
    if template := templates.get(request.POST.get("template", "")):
        return act(request, seat, UseTemplate(character_id, template))
    form = step.form(request.POST, sheet, step.texts)
    if not form.is_valid():
        return show(request, _step_page(seat, character, step, form))
    wanted = request.POST.get("go", "")
    after = next((each.number for each in STEPS if str(each.number) == wanted), None)

    def then(entry: Entry | None) -> HttpResponse:
        if wanted == "finish":
            return finish(request, seat, character)
        if after is None:
            return reply(request, seat)
        url = reverse("d6_wizard", args=[character_id, after])
        page = page_at(request, url) if request.htmx else None
        return go(request, url) if page is None else push_url(page, url)

    return act(request, seat, FillIn(character_id, form.keys(), after or number), then=then)


def _form_page(seat: Seat, character: Character, form: OnePageForm) -> Page:
    story = [form[key] for key in STORY if key != "description"]
    return _page(seat, character, form, "sheets/d6/form.html", story=story)


@live_page
def one_page(request: Request, character_id: UUID) -> Page | HttpResponse:
    seat, character, sheet = opened(request, character_id)
    if not character.is_draft:
        return go(request, character.get_absolute_url())
    return _form_page(seat, character, OnePageForm(None, sheet, TEXTS))


@require_POST
def save_one_page(request: Request, character_id: UUID) -> HttpResponse:
    seat, character, sheet = opened(request, character_id)
    if not character.is_draft:
        return go(request, character.get_absolute_url())
    make = partial(OnePageForm, sheet=sheet, texts=TEXTS)
    if not (form := make(request.POST)).is_valid():
        save_the_rest(seat, form, make, lambda rest: FillIn(character_id, rest.keys()))
        return show(request, _form_page(seat, character, form))
    finishing = request.POST.get("go") == "finish"
    then = (lambda entry: finish(request, seat, character)) if finishing else None
    return act(request, seat, FillIn(character_id, form.keys()), then=then)
