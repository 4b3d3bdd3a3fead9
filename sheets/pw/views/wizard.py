"""The 13-step wizard and the one-page form."""

from functools import partial
from random import SystemRandom
from typing import Any
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import push_url

from campaigns.access import Request
from campaigns.models import Entry
from campaigns.pages import Page, go, live_page, page_at, show
from campaigns.phrases import Words
from campaigns.replies import act, reply
from rulebook.pw import creation, ideas
from rulebook.pw.knowhow import Applies, skill_bonus
from sheets.actions import Fill
from sheets.pw.display import SheetView
from sheets.pw.edits import FillStep
from sheets.pw.forms.creation import DraftForm, OnePageForm, TypedDiceForm
from sheets.pw.steps import STEPS, Step
from sheets.pw.texts import STORY, TEXTS
from sheets.pw.views.access import Opened, opened
from sheets.valid_fields import save_the_rest
from sheets.views.characters import finish


def _step(number: int) -> Step:
    if not 1 <= number <= len(STEPS):
        raise Http404
    return STEPS[number - 1]


def _step_form(data: Any, at: Opened, step: Step) -> DraftForm:
    return DraftForm(data, at.sheet, step.texts, creation.MAX_SKILLS if step.key == "skill" else 0)


def _draft_context(at: Opened, form: DraftForm) -> dict[str, Any]:
    return {
        "character": at.character,
        "view": SheetView(at.sheet, at.switches),
        "form": form,
        "found": lambda: at.catalogue.search(""),
    }


def _story(at: Opened) -> list[tuple[Words, str]]:
    return [(TEXTS[key].label, getattr(at.sheet, key)) for key in STORY]


def step_page(at: Opened, step: Step, form: DraftForm | None = None, **more: Any) -> Page:
    sheet = at.sheet
    context = _draft_context(at, form or _step_form(None, at, step)) | {
        "step": step,
        "steps": [(each, each.done(sheet, at.switches)) for each in STEPS],
        "last": len(STEPS),
        "playable": not creation.missing(sheet, at.switches),
        "has_ideas": step.key in ideas.TOPICS,
        "story": _story(at),
        "worth": [
            (held, skill_bonus(held, Applies.DIRECTLY), skill_bonus(held, Applies.INDIRECTLY))
            for held in range(1, creation.MAX_SKILLS + 1)
        ],
        "points_left": creation.POINTS - sum(sheet.attributes.levels),
        "points_over": sum(sheet.attributes.levels) - creation.POINTS,
        "levels": sorted(set(sheet.creation.dice))
        if sheet.creation.method == "dice"
        else range(1, 7),
        "dice_form": TypedDiceForm(),
    }
    return Page(at.seat, "sheets/pw/wizard.html", context | more, 422 if form or more else 200)


@live_page
def wizard(request: Request, character_id: UUID, number: int) -> Page:
    return step_page(opened(request, character_id), _step(number))


@require_POST
def save_step(request: Request, character_id: UUID, number: int) -> HttpResponse:
    """Saves the step, and goes on to the step named by `go`, or finishes."""
    at, step = opened(request, character_id), _step(number)
    form = _step_form(request.POST, at, step)
    if not form.is_valid():
        return show(request, step_page(at, step, form))
    wanted = request.POST.get("go", "")
    after = next((each.number for each in STEPS if str(each.number) == wanted), None)

    def then(entry: Entry | None) -> HttpResponse:
        if wanted == "finish":
            return finish(request, *at)
        if after is None:
            return reply(request, at.seat)
        url = reverse("pw_wizard", args=[character_id, after])
        page = page_at(request, url) if request.htmx else None
        return go(request, url) if page is None else push_url(page, url)

    return act(request, at.seat, FillStep(character_id, form.keys(), after or number), then=then)


@require_safe
def preview(request: Request, character_id: UUID) -> HttpResponse:
    at = opened(request, character_id)
    context = {"view": SheetView(at.sheet, at.switches), "story": _story(at)}
    return render(request, "sheets/pw/preview_dialog.html", context)


@require_safe
def idea(request: Request, character_id: UUID, topic: str) -> HttpResponse:
    at = opened(request, character_id)
    if topic not in ideas.TOPICS:
        raise Http404
    text = ideas.idea(topic, at.switches.setting, get_language(), SystemRandom())
    rows = range(creation.MAX_SKILLS)
    free = next((row for row in rows if not request.GET.get(f"skill_{row}")), rows[-1])
    field = {"skill": f"skill_{free}"}.get(topic, topic)
    context = {"idea": text, "field": field, "topic": topic, "character": at.character}
    return render(request, "sheets/pw/wizard.html#idea", context)


def _form_page(at: Opened, form: OnePageForm) -> Page:
    context = _draft_context(at, form) | {
        "story": [form[key] for key in (*STORY, "injuries", "notes")]
    }
    return Page(at.seat, "sheets/pw/form.html", context, 422 if form.is_bound else 200)


@live_page
def one_page(request: Request, character_id: UUID) -> Page | HttpResponse:
    at = opened(request, character_id)
    if not at.character.is_draft:
        return go(request, at.character.get_absolute_url())
    return _form_page(at, OnePageForm(None, at.sheet, at.switches))


@require_POST
def save_one_page(request: Request, character_id: UUID) -> HttpResponse:
    at = opened(request, character_id)
    if not at.character.is_draft:
        return go(request, at.character.get_absolute_url())
    make = partial(OnePageForm, sheet=at.sheet, switches=at.switches)
    if not (form := make(request.POST)).is_valid():
        save_the_rest(at.seat, form, make, lambda rest: Fill(character_id, rest.keys()))
        return show(request, _form_page(at, form))
    then = (lambda entry: finish(request, *at)) if request.POST.get("go") == "finish" else None
    return act(request, at.seat, Fill(character_id, form.keys()), then=then)
