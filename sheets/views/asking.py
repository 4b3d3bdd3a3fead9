"""Asking the players for a check."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from campaigns.access import Request, at_a_table, gm_seat_in
from campaigns.phrases import sentence
from campaigns.replies import ShowResult, act, dialog, posted, refuse
from sheets.access import editable_character
from sheets.asking import CloseQuestion, QuestionOver
from sheets.night.asking_form import OPPOSED, QuestionForm
from sheets.night.forms import TickChips

__all__ = ["QuestionForm", "TickChips", "answers_questions", "ask", "close"]

View = Callable[..., HttpResponse]


def ask(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = at_a_table(gm_seat_in(request, campaign_id))
    form = QuestionForm(posted(request), seat.campaign)
    if person := request.GET.get("person"):
        form.initial = {**form.initial, "difficulty": OPPOSED, "person": person, "their_name": ""}
    if form.is_valid():
        action = form.action()
        then = ShowResult(request, seat) if action.in_secret else None
        return act(request, seat, action, then=then)
    return dialog(request, form, _("Ask for a check"), _("Ask"), "sheets/night/ask.html")


@require_POST
def close(request: Request, campaign_id: UUID) -> HttpResponse:
    return act(request, gm_seat_in(request, campaign_id), CloseQuestion())


def answers_questions(view: View) -> View:
    """For a game's view that calls `opponent_asked`: says so if the question has been closed."""

    @wraps(view)
    def answering(request: Request, character_id: UUID, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, character_id, **kwargs)
        except QuestionOver as over:
            seat, _character = editable_character(request, character_id)
            return refuse(request, seat, sentence(over.reason))

    return answering
