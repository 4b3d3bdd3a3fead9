"""Staking and rolling from a sheet, and correcting such a roll."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from campaigns.access import Request
from campaigns.models import Entry
from campaigns.replies import ShowResult, act, dialog, offer_undo, posted
from campaigns.views.journal import entry_to_correct
from rulebook.sisu import habits
from rulebook.sisu.character import Stake
from sheets.asking import opponent_asked
from sheets.models import party_of
from sheets.night.attendance import here_tonight
from sheets.sisu.clock import Clock
from sheets.sisu.forms.stake import STRANGER, ReflexForm, RollForm, StakeForm
from sheets.sisu.questions import stranger_of
from sheets.sisu.rolling import Answer, MakeRoll, Oppose, Stranger, WithdrawOffer
from sheets.sisu.views.access import Opened, opened
from sheets.views.asking import answers_questions

TEMPLATE = "sheets/sisu/roll.html"


def form_data(request: Request) -> Any:
    """A GET with the form's own fields asks for its preview."""
    return posted(request) or (request.GET if "condition" in request.GET else None)


def stake_dialog(
    request: Request, form: StakeForm, title: str, template: str = TEMPLATE, **context: Any
) -> HttpResponse:
    if request.method == "GET" and form.is_bound:
        return render(request, f"{template}#preview", {"form": form} | context)
    submit = _("Correct, with the same dice") if form.correcting else _("Roll")
    return dialog(request, form, title, submit, template, **context)


def _roll(
    request: Request,
    at: Opened,
    start: Stake,
    initial: dict[str, Any],
    entry: Entry | None,
    against: Stranger | None = None,
) -> HttpResponse:
    seat, row = at
    held, correcting = Clock.running.held(row), entry is not None
    form = RollForm(
        form_data(request),
        seat,
        at.sheet,
        start,
        tokens=held,
        correcting=correcting,
        initial=initial,
    )
    others = here_tonight(seat.campaign, party_of(seat.campaign).exclude(id=row.id))
    form.offer([] if entry else others, against)
    if not (request.method == "POST" and form.is_valid()):
        return stake_dialog(request, form, row.title)
    given, stake = form.cleaned_data, form.stake()
    if given["opponent"] not in ("", STRANGER):
        oppose = Oppose(row.id, stake, given["reflex"], given["opponent"])
        return act(request, seat, oppose)
    action = MakeRoll(row.id, stake, given["reflex"], given["difficulty"], form.stranger())
    return act(request, seat, action, then=ShowResult(request, seat), correcting=entry)


@answers_questions
def roll(request: Request, character_id: UUID) -> HttpResponse:
    """`?skill=` and `?difficulty=` are choices that have been made already."""
    at = opened(request, character_id)
    start = habits.usual_stake(at.sheet, at.switches)
    if "skill" in request.GET:
        start = habits.possible(at.sheet, replace(start, skill=request.GET["skill"]), at.switches)
    difficulty = request.GET.get("difficulty", "")
    known = difficulty in map(str, range(1, 10))
    initial = {"difficulty": int(difficulty)} if known else {}
    other = opponent_asked(request, at.seat.campaign, character_id)
    return _roll(request, at, start, initial, None, stranger_of(other) if other else None)


def _corrected(request: Request, campaign_id: UUID, character_id: UUID) -> Opened:
    at = opened(request, character_id)
    if at.seat.campaign_id != campaign_id:
        raise Http404
    return at


def correct_roll(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    _seat, entry, old = entry_to_correct(request, campaign_id, number, MakeRoll)
    initial: dict[str, Any] = {"difficulty": old.difficulty, "reflex": old.reflex}
    if old.stranger:
        initial |= {f"their_{key}": value for key, value in vars(old.stranger).items()}
        initial["opponent"] = STRANGER
    at = _corrected(request, campaign_id, old.character)
    against = old.stranger if old.stranger and old.stranger.veiled else None
    return _roll(request, at, old.stake, initial, entry, against)


def _answer(request: Request, at: Opened, start: Answer, entry: Entry | None) -> HttpResponse:
    seat, row = at
    form = ReflexForm(
        form_data(request),
        seat,
        at.sheet,
        start.stake,
        tokens=Clock.running.held(row),
        correcting=entry is not None,
        initial={"reflex": start.reflex},
    )
    if not (request.method == "POST" and form.is_valid()):
        return stake_dialog(request, form, row.title)
    action = Answer(row.id, form.stake(), form.is_reflex)
    return act(request, seat, action, then=ShowResult(request, seat), correcting=entry)


def answer(request: Request, character_id: UUID) -> HttpResponse:
    at = opened(request, character_id)
    if "withdraw" in request.POST:
        return act(request, at.seat, WithdrawOffer(character_id), then=offer_undo(request, at.seat))
    start = Answer(character_id, habits.usual_stake(at.sheet, at.switches))
    if "decline" in request.POST:
        return act(
            request, at.seat, replace(start, declined=True), then=offer_undo(request, at.seat)
        )
    return _answer(request, at, start, None)


def correct_answer(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    _seat, entry, old = entry_to_correct(request, campaign_id, number, Answer)
    return _answer(request, _corrected(request, campaign_id, old.character), old, entry)
