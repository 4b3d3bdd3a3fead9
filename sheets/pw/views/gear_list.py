"""The campaign's own gear, and which weapon groups the players are offered."""

from collections import Counter
from uuid import UUID

from django import forms
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from campaigns.access import Request
from campaigns.forms.fields import Form, TickField
from campaigns.models import Seat
from campaigns.pages import Page, live_page
from campaigns.replies import act, dialog, offer_undo, posted, rejected
from rulebook.pw import gear
from rulebook.pw.character import Character
from rulebook.pw.gear import Listed
from rulebook.pw.inventory import Shelf, shelf_of
from rulebook.pw.switches import Switches
from rulebook.schema import Json, dump, load
from sheets.models import Gear
from sheets.pw.forms.gear import FORMS
from sheets.pw.search import detail, own_gear
from sheets.pw.views.access import gm_of
from sheets.pw.world_actions import ListGear, OfferGroup, UnlistGear

# What belongs to one character's copy of a thing, and not to the list.
_PERSONAL = ("loaded", "quantity", "worn")
_LISTED = {
    Shelf.WEAPONS: ("weapon", _("A weapon of your own")),
    Shelf.ARMOUR: ("armour", _("Armour of your own")),
    Shelf.EQUIPMENT: ("item", _("A thing of your own")),
}


def _groups() -> Counter[str]:
    return Counter(weapon.group for weapon in gear.all_weapons())


class GroupForm(Form):
    group = forms.ChoiceField(choices=lambda: [(group, group) for group in _groups()])
    offered = TickField()


@live_page
def gear_list(request: Request, campaign_id: UUID) -> Page:
    seat = gm_of(request, campaign_id)
    hidden = seat.campaign.rules(Switches).hidden_groups
    things = ((row.id, row.read(Listed).thing) for row in own_gear(seat.campaign))
    context = {
        "rows": [(key, thing, detail(thing)) for key, thing in things],
        "groups": [(name, size, name not in hidden) for name, size in _groups().items()],
    }
    return Page(seat, "sheets/pw/gear_list.html", context)


@require_POST
def offer_group(request: Request, campaign_id: UUID) -> HttpResponse:
    seat, form = gm_of(request, campaign_id), GroupForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    return act(request, seat, OfferGroup(**form.cleaned_data))


def _write(
    request: Request, seat: Seat, shelf: Shelf, old: Json, replacing: UUID | None
) -> HttpResponse:
    form = FORMS[shelf](posted(request), old, Character(), seat.campaign.rules(Switches))
    form.fields = {name: field for name, field in form.fields.items() if name not in _PERSONAL}
    key, new_title = _LISTED[shelf]
    if form.is_valid():
        return act(request, seat, ListGear(load(Listed, {key: old | form.keys()}), replacing))
    title = old.get("name") or new_title
    return dialog(request, form, title, _("Save"), form.template, was=old.get("name"), listing=True)


def add_listed(request: Request, campaign_id: UUID, shelf: str) -> HttpResponse:
    seat = gm_of(request, campaign_id)
    if shelf not in _LISTED:
        raise Http404
    return _write(request, seat, Shelf(shelf), {}, None)


def change_listed(request: Request, campaign_id: UUID, gear_id: UUID) -> HttpResponse:
    seat = gm_of(request, campaign_id)
    if "removing" in request.POST:
        return act(request, seat, UnlistGear(gear_id), then=offer_undo(request, seat))
    row = get_object_or_404(Gear, id=gear_id, campaign=seat.campaign, deleted=False)
    listed = row.read(Listed)
    return _write(request, seat, shelf_of(listed.thing), dump(listed.thing), gear_id)
