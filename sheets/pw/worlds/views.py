"""The pages of a campaign's world, the list of worlds, and the dialogs that change them."""

from uuid import UUID

from django.http import Http404, HttpResponse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request, seat_in
from campaigns.models import Entry, Seat
from campaigns.pages import Page, go, live_page
from campaigns.paths import path_to
from campaigns.replies import Then, act, dialog, go_to, offer_undo, posted
from rulebook.notation import said
from rulebook.pw import SYSTEM
from rulebook.pw.switches import Switches
from rulebook.pw.world_files import nearest_setting
from rulebook.pw.world_format import RULE_SWITCHES
from rulebook.schema import dump
from rulebook.years import holds
from sheets.pw.views.access import gm_of
from sheets.pw.worlds.actions import AddWorld, ChangeWorld, PlayIn, RemoveWorld
from sheets.pw.worlds.display import sections
from sheets.pw.worlds.forms import PartForm, YearForm, without_row
from sheets.pw.worlds.parts import PARTS
from sheets.pw.worlds.stored import Offered, chosen, offered, own_worlds, shipped_worlds, year_of
from sheets.pw.worlds.wording import setting_name, span_words, year_words


def _page(seat: Seat, world: Offered) -> Page:
    in_use = world.key == chosen(seat.campaign).key
    year = year_of(seat.campaign) if in_use else None
    context = {
        "world": world,
        "in_use": in_use,
        "year": year_words(year),
        "years": span_words(world.written.years),
        "sections": sections(world.written, gm=seat.is_gm),
        "editing": seat.is_gm and world.is_own,
    }
    if year is not None and not holds(world.written.years, year):
        nearest = nearest_setting(year)
        context["nearest"] = nearest != world.key and (nearest, setting_name(nearest))
    return Page(seat, "sheets/pw/worlds/world.html", context)


@live_page
def our_world(request: Request, campaign_id: UUID) -> Page:
    seat = seat_in(request, campaign_id)
    if seat.campaign.system != SYSTEM:
        raise Http404
    return _page(seat, chosen(seat.campaign))


@live_page
def one_world(request: Request, campaign_id: UUID, key: str) -> Page:
    seat = gm_of(request, campaign_id)
    return _page(seat, offered(seat.campaign, key))


@live_page
def all_worlds(request: Request, campaign_id: UUID) -> Page:
    seat = gm_of(request, campaign_id)
    worlds = (*own_worlds(seat.campaign), *shipped_worlds())
    context = {
        "worlds": [(world, span_words(world.written.years)) for world in worlds],
        "in_use": chosen(seat.campaign).key,
    }
    return Page(seat, "sheets/pw/worlds/worlds.html", context)


def play(request: Request, campaign_id: UUID, key: str) -> HttpResponse:
    """Asks for the year. The campaign's is offered, unless it is outside a new world's."""
    seat = gm_of(request, campaign_id)
    world, year = offered(seat.campaign, key), seat.campaign.rules(Switches).year
    in_use, years = world.key == chosen(seat.campaign).key, world.written.years
    kept = year if in_use or (years and holds(years, year)) else None
    form = YearForm(posted(request), world.written, kept)
    if form.is_valid():
        action = PlayIn(key, form.cleaned_data["year"], get_language())
        return act(request, seat, action, then=go_to(request, path_to("pw_world", campaign_id)))
    if in_use:
        return dialog(request, form, _("Change the year"), _("Save"))
    intro = _("Characters keep what they have.")
    if world.written.switches or dump(world.written.house_rules, brief=True):
        intro += " " + _("The world's house rules are added to yours.")
    return dialog(request, form, world.name, _("Play in this world"), intro=intro)


def open_added(request: Request, campaign_id: UUID) -> Then:
    def open_it(entry: Entry | None) -> HttpResponse:
        if entry is None or entry.subject is None:
            return go(request, path_to("pw_worlds", campaign_id))
        return go(request, path_to("pw_one_world", campaign_id, str(entry.subject)))

    return open_it


@require_POST
def copy(request: Request, campaign_id: UUID, key: str) -> HttpResponse:
    seat = gm_of(request, campaign_id)
    action = AddWorld(dump(offered(seat.campaign, key).written), get_language(), copy_of=key)
    return act(request, seat, action, then=open_added(request, campaign_id))


@require_POST
def remove(request: Request, campaign_id: UUID, world_id: UUID) -> HttpResponse:
    seat = gm_of(request, campaign_id)
    action = RemoveWorld(world_id, get_language())
    return act(request, seat, action, then=offer_undo(request, seat))


@require_POST
def take_rules(request: Request, campaign_id: UUID, world_id: UUID) -> HttpResponse:
    """Makes the table's present house rules the world's, so that they follow it in its file."""
    seat = gm_of(request, campaign_id)
    switches = seat.campaign.rules(Switches)
    rules = dump(switches.house) | {"tracks": [dump(track) for track in switches.house.in_use]}
    turned_on = [name for name in RULE_SWITCHES if getattr(switches, name)]
    action = ChangeWorld(world_id, {"house_rules": rules, "switches": turned_on}, get_language())
    return act(request, seat, action, then=offer_undo(request, seat))


def change(request: Request, campaign_id: UUID, world_id: UUID, part: str) -> HttpResponse:
    """In a list, `?row=` names the row to change or remove."""
    seat = gm_of(request, campaign_id)
    if part not in PARTS:
        raise Http404
    world = offered(seat.campaign, str(world_id))
    row = request.GET.get("row", "") if PARTS[part].blank else ""
    if row and "removing" in request.POST:
        action = ChangeWorld(world_id, without_row(world.written, part, row), get_language())
        return act(request, seat, action, then=offer_undo(request, seat))
    form = PartForm(posted(request), world.written, part, row)
    if form.is_valid():
        return act(request, seat, ChangeWorld(world_id, form.keys, get_language()))
    title = said(row, get_language()) or PARTS[part].title
    return dialog(request, form, title, _("Save"), "sheets/pw/worlds/part.html", row=row)
