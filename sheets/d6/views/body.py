"""The dialog of a part of the body, which fights use too, and rounds and minutes passing."""

from collections.abc import Callable
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import resolve
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request, gm_seat_in
from campaigns.actions import Action
from campaigns.dice.pending import pending_in
from campaigns.models import Seat
from campaigns.paths import path_to
from campaigns.replies import ShowResult, act, dialog, form_status, offer_undo, posted, rejected
from rulebook.d6 import SYSTEM, aid, pools
from rulebook.d6.body import LADDERS, Part
from rulebook.d6.character import Character as Sheet
from rulebook.d6.recovery import DAY, Pace
from rulebook.d6.switches import Switches
from sheets.d6 import figure, states
from sheets.d6.actions import OnBody, PassRound, PassTime
from sheets.d6.deeds import Climb, Decide, Deed
from sheets.d6.forms.body import WORDS, AidForm, HurtForm, RoundForm, TimeForm, WordForm
from sheets.d6.parts import NAMES
from sheets.d6.views.access import opened
from sheets.forms import ChangeForm
from sheets.models import in_order, party_of

# In an address, in place of a part: the whole body, where harm rolls for its place.
ANYWHERE = "anywhere"


def part_dialog(
    request: Request,
    seat: Seat,
    sheet: Sheet,
    slug: str,
    action: Callable[[Deed], Action],
    *,
    show_result: bool,
    treat_url: str = "",
) -> HttpResponse:
    """The dialog of one body part. Its forms all post here, and are told apart by their fields."""
    if slug != ANYWHERE and slug not in tuple(Part):
        raise Http404
    part, given = None if slug == ANYWHERE else Part(slug), request.POST
    if part and ("change" in given or "word" in given):
        return _tapped(request, seat, part, action)
    party, switches = in_order(party_of(seat.campaign)), seat.campaign.rules(Switches)
    aiding = "treatment" in given
    hurt_form = HurtForm(None if aiding else posted(request))
    aid_form = AidForm(given if aiding else None, sheet, part, party, switches)
    then = ShowResult(request, seat) if show_result else None
    if hurt_form.is_valid():
        return act(request, seat, action(hurt_form.deed(part)), then=then)
    if aid_form.is_valid():
        return act(request, seat, action(aid_form.deed()), then=then)
    route, levels = _own_route(request), figure.levels_of(sheet)
    ladders = (part.ladder,) if part else LADDERS
    context = {
        "title": f"{sheet.name}: {NAMES[part]}" if part else sheet.name,
        "part": part,
        "figure": figure.worded(levels, "dialog") + figure.taps(route, part),
        "ladder": part and figure.ladders(levels, route, ladders),
        "effect": part and states.effect(sheet, part),
        "mending": part and show_result and states.mending(sheet, part),
        "treat_url": not part and any(aid.treatments(row.value) for row in party) and treat_url,
        "toughness": part and pools.toughness_pool(sheet, part).code,
        "notes": states.notes(sheet),
        "words": [
            (
                route.to(ladder),
                word,
                f"{NAMES[ladder]}: {WORDS[word]}" if ladder.is_limb and not part else WORDS[word],
            )
            for ladder in (ladders if seat.is_gm else ())
            for word in aid.words(sheet, ladder)
        ],
        "has_points": sheet.character_points > 0,
        "has_fate": sheet.fate_points > 0,
        "hurt_form": hurt_form,
        "aid_form": aid_form,
    }
    return render(request, "sheets/d6/part.html", context, status=form_status(request))


def _own_route(request: Request) -> figure.PartRoute:
    """The route that the dialog was opened by: a sheet's or a fight's."""
    match = resolve(request.path_info)
    ids = tuple(value for key, value in match.kwargs.items() if key != "slug")
    return figure.PartRoute(match.view_name, ids)


def _tapped(
    request: Request, seat: Seat, part: Part, action: Callable[[Deed], Action]
) -> HttpResponse:
    form = ChangeForm(request.POST) if "change" in request.POST else WordForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    given = form.cleaned_data
    deed = Climb(part, given["change"]) if "change" in given else Decide(part, given["word"])
    return act(request, seat, action(deed))


def part(request: Request, character_id: UUID, slug: str) -> HttpResponse:
    seat, _character, sheet = opened(request, character_id)
    return part_dialog(
        request,
        seat,
        sheet,
        slug,
        lambda deed: OnBody(character_id, deed),
        show_result=True,
        treat_url=path_to("d6_treat", character_id) if sheet.awake else "",
    )


@require_POST
def pass_round(request: Request, character_id: UUID) -> HttpResponse:
    seat, _character, _sheet = opened(request, character_id)
    form = RoundForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    action = PassRound(character_id, form.cleaned_data["seen"])
    return act(request, seat, action, then=ShowResult(request, seat))


def pass_time(request: Request, campaign_id: UUID) -> HttpResponse:
    seat, form = gm_seat_in(request, campaign_id, SYSTEM), TimeForm(posted(request))
    if form.is_valid():
        given = form.cleaned_data
        action = PassTime(int(given["minutes"]), Pace(given["pace"] or Pace.RESTING))
        # Days bring rolls for natural healing, which are worth seeing.
        then = ShowResult(request, seat) if action.minutes >= DAY else offer_undo(request, seat)
        return act(request, seat, action, then=then)
    intro = _(
        "For the whole party: the unconscious wake, the wait for a physician runs down, and "
        "wounds get their rolls for natural healing."
    )
    title, pending = _("Let time pass"), pending_in(seat.campaign)
    return dialog(request, form, title, title, "sheets/d6/time.html", intro=intro, pending=pending)
