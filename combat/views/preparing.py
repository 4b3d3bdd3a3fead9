"""The GM's list of fights, and preparing one."""

from uuid import UUID

from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from campaigns.access import Request, as_gm, at_a_table, gm_seat_in
from campaigns.forms.editing import EditForm
from campaigns.forms.fields import LineField
from campaigns.models import Entry, Seat
from campaigns.pages import Page, go, live_page
from campaigns.replies import act, dialog, go_to, offer_undo, posted
from combat import preparing
from combat.models import Fight, Phase
from combat.roster import fight_for, roster_of
from combat.views.fights import fight_lists, fight_page


class NameForm(EditForm):
    name = LineField(gettext_lazy("Name"), help_text=gettext_lazy("Only the GM sees this"))


@live_page
def fights(request: Request, campaign_id: UUID) -> Page:
    seat = at_a_table(gm_seat_in(request, campaign_id))
    return Page(seat, "combat/fights.html", fight_lists(seat))


@live_page
def prepared(request: Request, fight_id: UUID) -> Page | HttpResponse:
    seat, fight = fight_for(request, fight_id)
    as_gm(seat)
    if fight.phase != Phase.PREPARED:
        return go(request, fight.get_absolute_url())
    return fight_page(seat, roster_of(fight))


def _prepare(request: Request, seat: Seat, original: Fight | None) -> HttpResponse:
    form = NameForm(posted(request), initial={"name": original.name if original else ""})

    def open_it(entry: Entry | None) -> HttpResponse:
        made = entry and entry.subject
        return go(request, reverse("prepared_fight", args=[made]) if made else "/")

    if form.is_valid():
        action = preparing.PrepareFight(
            form.cleaned_data["name"], original.id if original else None
        )
        return act(request, seat, action, then=open_it)
    intro = _("The copy has the same foes, unhurt.") if original else ""
    return dialog(request, form, _("Prepare a fight"), _("Next"), intro=intro)


def prepare(request: Request, campaign_id: UUID) -> HttpResponse:
    return _prepare(request, at_a_table(gm_seat_in(request, campaign_id)), None)


def copy(request: Request, fight_id: UUID) -> HttpResponse:
    seat, fight = fight_for(request, fight_id)
    return _prepare(request, as_gm(seat), fight)


def rename(request: Request, fight_id: UUID) -> HttpResponse:
    seat, fight = fight_for(request, fight_id)
    as_gm(seat)
    form = NameForm(posted(request), initial={"name": fight.name})
    if form.is_valid():
        return act(request, seat, preparing.RenameFight(fight_id, form.cleaned_data["name"]))
    return dialog(request, form, fight.title, _("Save"))


@require_POST
def begin(request: Request, fight_id: UUID) -> HttpResponse:
    seat, _fight = fight_for(request, fight_id)
    then = go_to(request, reverse("fight", args=[seat.campaign_id]))
    return act(request, as_gm(seat), preparing.BeginFight(fight_id), then=then)


@require_POST
def delete(request: Request, fight_id: UUID) -> HttpResponse:
    seat, _fight = fight_for(request, fight_id)
    return act(
        request, as_gm(seat), preparing.DeleteFight(fight_id), then=offer_undo(request, seat)
    )
