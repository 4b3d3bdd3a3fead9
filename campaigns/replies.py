"""Performing an action for a request, and answering with the page that it came from."""

import re
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

from django import forms
from django.db import transaction
from django.http import HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from campaigns.access import Request
from campaigns.actions import Action, Unconfirmed, action_type
from campaigns.dice.waiting import attempt
from campaigns.forms.editing import STARTED, is_overtaken
from campaigns.forms.faults import worded
from campaigns.journal.reading import entry_view, with_undo_checked
from campaigns.models import Entry, Seat, Waiting
from campaigns.pages import go, page_at
from campaigns.phrases import Words, sentence
from rulebook.events import Refusal
from rulebook.schema import Malformed

SAVED_HEADER = "X-Saved"

Then = Callable[[Entry | None], HttpResponse]


def posted(request: Request) -> QueryDict | None:
    """A form's data: None on a GET, so that the form is unbound."""
    return request.POST if request.method == "POST" else None


def tap_token(request: Request) -> str:
    """The request's idempotency key, which a retry repeats. Empty if it has no valid one."""
    token = request.POST.get("tap", "")
    return token if re.fullmatch(r"[\w-]{8,48}", token, re.ASCII) else ""


def act(
    request: Request,
    seat: Seat,
    action: Action,
    *,
    then: Then | None = None,
    correcting: Entry | None = None,
    part: str = "",
) -> HttpResponse:
    """Performs an action. The reply is the present page, or whatever `then` makes of the entry.

    When one tap performs two actions, `part` gives the second a token of its own.
    """
    token, confirmed = tap_token(request), "confirmed" in request.POST
    token = token and token + part
    # An EditForm was merged with the campaign as the view read it, and that must still hold.
    merged = STARTED in request.POST and not part
    try:
        with transaction.atomic() if merged else nullcontext():
            if merged and is_overtaken(seat):
                return once_more(request)
            entry = attempt(
                seat,
                action,
                token=token,
                confirmed=confirmed,
                correcting=correcting,
                show_result=isinstance(then, ShowResult),
                just_read=seat is getattr(request, "seat_as_read", None),
            )
    except Refusal as refusal:
        return refuse(request, seat, sentence(refusal.reason))
    except Unconfirmed as stop:
        return refuse(request, seat, " ".join(map(sentence, stop.warnings)), passable=True)
    except Malformed as fault:
        text = _("That does not fit on the sheet (%(fault)s).") % {
            "fault": worded(fault, alone=False)
        }
        return refuse(request, seat, text)
    if isinstance(entry, Entry):
        request.performed = entry
    response = then(entry) if then and not isinstance(entry, Waiting) else reply(request, seat)
    if merged:
        response[SAVED_HEADER] = (
            entry.number if isinstance(entry, Entry) else seat.campaign.last_entry
        )
    return response


def once_more(request: Request) -> HttpResponse:
    """Has the browser post the same again, as somebody else's change got in first."""
    return HttpResponseRedirect(request.get_full_path(), preserve_request=True)


def reply(request: Request, seat: Seat, extra: str = "", status: int = 200) -> HttpResponse:
    """The live regions of the page that the request came from, followed by `extra`."""
    response = page_at(request, request.htmx.current_url or "") if request.htmx else None
    if response is None and extra:
        return HttpResponse(extra, status=status)
    if response is None:
        return go(request, seat.campaign.get_absolute_url())
    response.write(extra)
    response.status_code = status
    return response


def refuse(request: Request, seat: Seat, text: str, *, passable: bool = False) -> HttpResponse:
    """Answers 409, with the page and a notice. If `passable`, the notice offers to go ahead."""
    notice = render_to_string("notice.html", {"text": text, "passable": passable, "bad": True})
    return reply(request, seat, notice, status=409)


def rejected(request: Request, form: forms.BaseForm) -> HttpResponse:
    """Answers 422 with the form's first error as a notice, for a form with no visible fields."""
    text = next(iter(form.errors.values()))[0]
    return render(request, "notice.html", {"text": text, "bad": True}, status=422)


def go_to(request: Request, url: str) -> Then:
    return lambda entry: go(request, url)


@dataclass(frozen=True)
class ShowResult:
    """Answers a roll with its dice, large, on top of the page; with real dice, once they are in."""

    request: Request
    seat: Seat

    def __call__(self, entry: Entry | None) -> HttpResponse:
        if entry is None:
            return reply(self.request, self.seat)
        action = action_type(entry.action)
        context = {
            "entry": entry_view(self.seat, entry),
            "campaign": self.seat.campaign,
            "sequel": action and entry.seat_id == self.seat.id and action.sequel(entry),
        }
        return reply(self.request, self.seat, render_to_string("result.html", context))


def offer_undo(request: Request, seat: Seat, text: str = "") -> Then:
    """Answers with what was done and a way to take it back, for pages that show no log."""

    def then(entry: Entry | None) -> HttpResponse:
        if entry is None:
            return reply(request, seat)
        # The entry's seat has the campaign as the action left it.
        [view] = with_undo_checked(entry.seat or seat, [entry])
        context = {
            "text": text or view.lines[0].text,
            "undo_number": view.number if view.may_undo else None,
            "campaign": seat.campaign,
        }
        return reply(request, seat, render_to_string("notice.html", context))

    return then


def form_status(request: Request) -> int:
    """422 after a POST, since a posted form is only shown again when it has errors."""
    return 422 if request.method == "POST" else 200


def dialog(
    request: Request,
    form: forms.BaseForm | None,
    title: Words,
    submit: Words,
    template: str = "form_dialog.html",
    **context: Any,
) -> HttpResponse:
    """A form in the dialog, which posts back to the address that it came from."""
    context |= {"form": form, "title": title, "submit": submit}
    return render(request, template, context, status=form_status(request))


def message(request: Request, title: Words, text: Words) -> HttpResponse:
    """A dialog with nothing to fill in."""
    return dialog(request, None, title, "", "message_dialog.html", intro=text)
