"""The GM makes, changes and steps a counter."""

from uuid import UUID

from django.http import Http404, HttpResponse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from campaigns.access import Request, at_a_table, gm_seat_in
from campaigns.forms.editing import EditForm
from campaigns.forms.fields import ChipsField, LineField, NumberField
from campaigns.prepared import first
from campaigns.replies import act, dialog, offer_undo, posted, rejected
from campaigns.snapshots import rows_of
from rulebook.nights import MOST_STEPS, Steps
from sheets.forms import ChangeForm
from sheets.models import Counter
from sheets.night.counters import RemoveCounter, SaveCounter, StepCounter

HIDDEN, SHOWN = "hidden", "shown"


class CounterForm(EditForm):
    name = LineField(_("Name"), placeholder=_("A chase, a ritual, a ticking bomb…"))
    steps = NumberField(_("Number of steps"), 1, MOST_STEPS, default=6)
    seen_by = ChipsField(
        _("Who sees it?"),
        [(HIDDEN, _("Only the GM")), (SHOWN, _("Everybody, and the table screen"))],
        initial=HIDDEN,
    )

    def action(self, counter: UUID | None = None) -> SaveCounter:
        given = self.cleaned_data
        hidden, taken = given["seen_by"] == HIDDEN, given.get("taken", 0)
        return SaveCounter(given["name"], given["steps"], hidden, counter, taken)


class ChangeCounterForm(CounterForm):
    taken = NumberField(_("Steps taken"), 0, MOST_STEPS, default=0)

    field_order = ("name", "steps", "taken")


def add_counter(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = at_a_table(gm_seat_in(request, campaign_id))
    form = CounterForm(posted(request))
    if form.is_valid():
        return act(request, seat, form.action())
    return dialog(request, form, _("New counter"), _("Add"))


def change_counter(request: Request, campaign_id: UUID, counter_id: UUID) -> HttpResponse:
    seat = gm_seat_in(request, campaign_id)
    row = first(rows_of(seat.campaign, Counter, per="id", id=counter_id, deleted=False))
    if row is None:
        raise Http404
    if "removing" in request.POST:
        return act(request, seat, RemoveCounter(counter_id), then=offer_undo(request, seat))
    held = row.read(Steps)
    initial = {"name": held.name, "steps": held.steps, "seen_by": HIDDEN if held.hidden else SHOWN}
    form = ChangeCounterForm(posted(request), initial=initial | {"taken": held.taken})
    if form.is_valid():
        return act(request, seat, form.action(counter_id))
    return dialog(request, form, held.name, _("Save"), "sheets/night/counter.html")


@require_POST
def step_counter(request: Request, campaign_id: UUID, counter_id: UUID) -> HttpResponse:
    seat, form = gm_seat_in(request, campaign_id), ChangeForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    return act(request, seat, StepCounter(counter_id, form.cleaned_data["change"]))
