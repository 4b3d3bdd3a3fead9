"""Giving a thing, adding and paying money, and the party's stash."""

from uuid import UUID

from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access import Request, at_a_table, seat_in
from campaigns.models import Seat
from campaigns.pages import Page, live_page
from campaigns.phrases import sentence
from campaigns.prepared import first
from campaigns.replies import act, dialog, message, offer_undo, posted, refuse
from campaigns.snapshots import rows_of
from rulebook.events import event
from rulebook.money import read_money
from sheets.access import editable_character
from sheets.belongings.actions import AddMoney, AddToStash
from sheets.belongings.forms import FindForm, GiveThingForm, MoneyForm, TakeForm
from sheets.belongings.stash import MONEY, stash_shown
from sheets.models import Character, Stashed, in_order, party_of
from sheets.registry import SYSTEMS


def _others(seat: Seat, character: Character) -> list[Character]:
    return in_order(party_of(seat.campaign).exclude(id=character.id))


def give(request: Request, character_id: UUID) -> HttpResponse:
    """`?thing=weapons:0` is picked already."""
    seat, character = editable_character(request, character_id)
    others, picked = _others(at_a_table(seat), character), request.GET.get("thing", "")
    form = GiveThingForm(posted(request), character, others, picked)
    if form.is_valid():
        return act(request, seat, form.action(), then=offer_undo(request, seat))
    title = _("Give something away")
    if not (form.things or form.is_bound):
        return message(request, title, _("There is nothing on the sheet to give."))
    return dialog(request, form, title, _("Give"))


def money(request: Request, character_id: UUID) -> HttpResponse:
    seat, character = editable_character(request, character_id)
    if MONEY not in SYSTEMS[character.system].texts:
        raise Http404
    held = character.value.money
    if request.method != "POST" and read_money(held) is None:
        return message(request, _("Money"), sentence(event("money.other_text", who=character.who)))
    form = MoneyForm(posted(request), character, _others(seat, character))
    if form.is_valid():
        adding = AddMoney(character_id, form.cleaned_data["amount"])
        action = adding if "adding" in request.POST else form.payment()
        return act(request, seat, action, then=offer_undo(request, seat))
    return dialog(request, form, _("Money"), _("Pay"), "sheets/belongings/money.html", held=held)


def _stash_seat(request: Request, campaign_id: UUID) -> Seat:
    seat = at_a_table(seat_in(request, campaign_id))
    if not SYSTEMS[seat.campaign.system].shelves:
        raise Http404
    return seat


@live_page
def stash(request: Request, campaign_id: UUID) -> Page:
    seat = _stash_seat(request, campaign_id)
    return Page(seat, "sheets/belongings/stash.html", {"things": stash_shown(seat.campaign)})


def add_to_stash(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = _stash_seat(request, campaign_id)
    form = FindForm(posted(request), seat.campaign.system)
    if form.is_valid():
        return act(request, seat, AddToStash(form.thing()))
    return dialog(request, form, _("Add to the stash"), _("Add"))


def take_from_stash(request: Request, campaign_id: UUID, thing_id: UUID) -> HttpResponse:
    seat = _stash_seat(request, campaign_id)
    row = first(rows_of(seat.campaign, Stashed, per="id", id=thing_id))
    if row is None:
        raise Http404
    takers = [member for member in in_order(party_of(seat.campaign)) if member.open_to(seat)]
    if row.deleted and request.method != "POST":
        return refuse(request, seat, sentence(event("stash.gone")))
    form = TakeForm(posted(request), row, takers)
    if form.is_valid():
        return act(request, seat, form.action(), then=offer_undo(request, seat))
    template = "sheets/belongings/take.html"
    return dialog(request, form, str(row), _("Take"), template, intro=form.thing.detail)
