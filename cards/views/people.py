"""A person's figures, and putting them in a fight."""

from dataclasses import replace
from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request
from campaigns.models import Campaign
from campaigns.replies import act, dialog, go_to, message, offer_undo, posted
from campaigns.snapshots import rows_of
from cards.access import gm_card
from cards.forms import JoinForm
from cards.people import Heal, JoinFight, SetFigures, opponent
from combat.bestiary import bestiary_of, listed_as
from combat.models import Fight, Phase
from combat.registry import SYSTEMS
from rulebook.foes import FOE_NAME_LENGTH
from rulebook.schema import dump
from rulebook.text import swedish_order


def open_fights(campaign: Campaign) -> list[Fight]:
    """The one under way, and then those that are prepared."""
    fights = [row for row in rows_of(campaign, Fight, deleted=False) if row.phase != Phase.ENDED]
    return sorted(fights, key=lambda fight: (fight.is_prepared, swedish_order(fight.name)))


def edit_figures(request: Request, card_id: UUID) -> HttpResponse:
    """The bestiary's form, with the card's title for a name."""
    seat, card = gm_card(request, card_id)
    person, name = opponent(seat.campaign, card.id), card.title[:FOE_NAME_LENGTH]
    sheet = replace(person.sheet, name=name) if person else None
    form = SYSTEMS[card.system].beast_form(posted(request), seat.campaign, sheet)
    form.initial = {**form.initial, "name": name}
    form.fields["name"].disabled = True
    if form.is_valid():
        return act(request, seat, SetFigures(card.id, dump(form.with_harm())))
    return dialog(request, form, card.title, _("Save"), form.template)


def pick_figures(request: Request, card_id: UUID) -> HttpResponse:
    seat, card = gm_card(request, card_id)
    if request.method == "POST":
        beast = listed_as(seat.campaign, request.POST.get("beast", "")).beast
        return act(request, seat, SetFigures(card.id, dump(beast)), then=offer_undo(request, seat))
    beasts = bestiary_of(seat.campaign)
    return dialog(request, None, _("Bestiary"), "", "cards/pick_figures.html", beasts=beasts)


@require_POST
def remove_figures(request: Request, card_id: UUID) -> HttpResponse:
    seat, card = gm_card(request, card_id)
    return act(request, seat, SetFigures(card.id, None), then=offer_undo(request, seat))


@require_POST
def heal(request: Request, card_id: UUID) -> HttpResponse:
    seat, card = gm_card(request, card_id)
    return act(request, seat, Heal(card.id), then=offer_undo(request, seat))


def join_fight(request: Request, card_id: UUID) -> HttpResponse:
    seat, card = gm_card(request, card_id)
    title, fights = _("Join a fight"), open_fights(seat.campaign)
    if not fights:
        return message(request, title, _("Start or prepare a fight first."))
    fights = [fight for fight in fights if str(fight.id) == request.GET.get("fight")] or fights
    form = JoinForm(posted(request), card, fights)
    if not form.is_valid():
        return dialog(request, form, card.title, title)
    action: JoinFight = form.action()
    [url] = (fight.get_absolute_url() for fight in fights if fight.id == action.fight)
    there = request.htmx.current_url_abs_path == url
    return act(request, seat, action, then=None if there else go_to(request, url))
