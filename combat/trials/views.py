"""The trial's pages. The server keeps nothing: the page holds the run, signed, and sends it back.

That includes the fight as it stood at the start, so the table can play on meanwhile.
"""

from typing import Any
from uuid import UUID

from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import Request, as_gm
from campaigns.accounts import limits
from campaigns.games import GAMES
from campaigns.models import Seat
from campaigns.pages import Page, live_page
from campaigns.phrases import sentence
from combat.models import Fight
from combat.roster import fight_for, roster_of
from combat.trials import display
from combat.trials.pool import Unavailable, pool
from combat.trials.registry import studies, trial_systems
from combat.trials.runs import Run
from combat.trials.setups import TrialForm
from rulebook.events import Event, Refusal
from rulebook.schema import Malformed, dump, load
from rulebook.trials import MOST_FIGHTS, MOST_ROUNDS, SeededDice, Trial, play

_KEPT_SECONDS = 24 * 60 * 60


def _fight(request: Request, fight_id: UUID) -> tuple[Seat, Fight]:
    seat, fight = fight_for(request, fight_id)
    if fight.system not in trial_systems():
        raise Http404
    return as_gm(seat), fight


def _sealed(fight: Fight, value: object) -> str:
    return signing.dumps(value, salt=f"trial.{fight.id}", compress=True)


def _opened(fight: Fight, text: str) -> Any:
    return signing.loads(text, salt=f"trial.{fight.id}", max_age=_KEPT_SECONDS)


def _page(request: Request, fight_id: UUID, *, climbing: bool) -> Page:
    seat, fight = _fight(request, fight_id)
    if request.htmx:
        # Only the frame is live.
        return Page(seat, "campaigns/fragment.html")
    limits.spend(request, "trial")
    form = TrialForm(request.GET, roster_of(fight))
    context = _frame(request, fight, form) | {"climbing": climbing}
    if form.is_valid():
        try:
            trial, run = form.trial(climbing=climbing), form.run(climbing=climbing)
        except Refusal as refusal:
            context["refusal"] = sentence(refusal.reason)
        else:
            foe = form.foe_name if climbing else ""
            context["setup"] = _sealed(fight, {"trial": dump(trial), "foe": foe})
            context |= _progress(fight, run)
    return Page(seat, "combat/trials/trial.html", context)


def _frame(request: Request, fight: Fight, form: TrialForm) -> dict[str, Any]:
    query = request.GET.copy()
    for key in ("foe", "sample"):
        query.pop(key, None)
    return {
        "fight": fight,
        "form": form,
        "query": query.urlencode(),
        "notes": form.system.notes,
        "most_rounds": MOST_ROUNDS,
        "most_fights": MOST_FIGHTS,
    }


def _progress(fight: Fight, run: Run) -> dict[str, Any]:
    return {"run": "" if run.done else _sealed(fight, dump(run)), "progress": display.progress(run)}


@live_page
def trial(request: Request, fight_id: UUID) -> Page:
    return _page(request, fight_id, climbing=False)


@live_page
def how_many(request: Request, fight_id: UUID) -> Page:
    return _page(request, fight_id, climbing=True)


@require_POST
def batch(request: Request, fight_id: UUID) -> HttpResponse:
    """Plays the next batch of fights. Status 202 means that the pool is busy: ask again."""
    _seat, fight = _fight(request, fight_id)
    system = trial_systems()[fight.system]
    try:
        setup = _opened(fight, request.POST.get("setup", ""))
        played: Trial[Any] = load(system.trial, setup["trial"])
        run = load(Run, _opened(fight, request.POST.get("run", "")))
    except (signing.BadSignature, Malformed, KeyError):
        text = _("This trial is too old to go on with. Start it again.")
        return render(request, "notice.html", {"text": text, "bad": True}, status=409)
    try:
        run = run.advanced(played, pool)
    except Unavailable:
        return HttpResponse(status=202)
    except Refusal as refusal:
        text = sentence(refusal.reason)
        return render(request, "notice.html", {"text": text, "bad": True}, status=409)
    if run.climbing:
        found = {"climb": display.climb(run, setup["foe"])}
    else:
        found = {"outcome": display.outcome(run.tally, played.names, maims=system.maims)}
    return render(request, "combat/trials/results.html", found | _progress(fight, run))


@live_page
def sample(request: Request, fight_id: UUID) -> Page:
    seat, fight = _fight(request, fight_id)
    if request.htmx:
        return Page(seat, "campaigns/fragment.html")
    limits.spend(request, "trial")
    form = TrialForm(request.GET, roster_of(fight))
    context = _frame(request, fight, form)
    if form.is_valid():
        log: list[list[Event]] = []
        number, run = form.cleaned_data["sample"], form.run(climbing=False)
        try:
            dice = SeededDice(run.seed, number - 1)
            result = play(form.trial(climbing=False), run.tactics, dice, log)
        except Refusal as refusal:
            context["refusal"] = sentence(refusal.reason)
        else:
            context |= display.blow_by_blow(log, result)
            context |= {"number": number, "next": number % MOST_FIGHTS + 1}
    return Page(seat, "combat/trials/sample.html", context)


@require_safe
def study(request: HttpRequest, system: str) -> HttpResponse:
    """A game's study page, which is open to everybody."""
    limits.spend(request, "trial")
    found = studies()[system]
    form = found.asked(request.GET)
    findings = found.findings(form.cleaned_data) if form.is_valid() else []
    context = {"game": GAMES[system], "study": found, "form": form, "findings": findings}
    return render(request, "combat/trials/study.html", context)
