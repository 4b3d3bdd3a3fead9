"""Making, editing and deleting cards."""

from random import SystemRandom
from uuid import UUID

from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request, at_a_table, gm_seat_in, seat_in
from campaigns.models import Entry, Seat
from campaigns.pages import go
from campaigns.paths import path_to
from campaigns.replies import Then, act, dialog, go_to, offer_undo, posted, reply
from cards.access import editable_card
from cards.actions import DeleteCard
from cards.forms import CardForm, EditCardForm
from cards.inventing import from_contact, invented
from cards.models import Kind
from cards.shelf import headlines_for
from cards.views.reading import back_to_the_card, opened
from sheets.access import editable_character


def _to_the_new_card(request: Request, seat: Seat) -> Then:
    def then(entry: Entry | None) -> HttpResponse:
        made = entry and entry.subject
        return go(request, path_to("card", made)) if made else reply(request, seat)

    return then


def new_card(request: Request, campaign_id: UUID) -> HttpResponse:
    """A player stays where they were, which is often on their sheet."""
    seat = at_a_table(seat_in(request, campaign_id))
    initial = {"title": request.GET.get("title", "")}
    initial |= {"kind": kind} if (kind := request.GET.get("kind", "")) in Kind.values else {}
    form = CardForm(posted(request), seat, own=not seat.is_gm, initial=initial)
    if not form.is_valid():
        return dialog(request, form, _("New card"), _("Save"), "cards/form.html")
    saved = offer_undo(request, seat, _("Saved among your cards."))
    then = _to_the_new_card(request, seat) if seat.is_gm else saved
    return act(request, seat, form.new_card(), then=then)


def edit_card(request: Request, card_id: UUID) -> HttpResponse:
    seat, card = editable_card(request, card_id)
    form = EditCardForm(posted(request), seat, card)
    if form.is_valid():
        saved = offer_undo(request, seat, _("Saved."))
        return act(request, seat, form.action(), then=back_to_the_card(request, card, saved))
    return dialog(request, form, card.title, _("Save"), "cards/form.html")


def delete_card(request: Request, card_id: UUID) -> HttpResponse:
    seat, card = editable_card(request, card_id)
    if not card.belongs_to(seat):
        raise Http404
    if request.method == "POST":
        then = go_to(request, path_to("cards", seat.campaign_id))
        return act(request, seat, DeleteCard(card.id), then=then)
    intro = _("It goes to the bin, from which you can bring it back.")
    title = _("Delete %(name)s") % {"name": card.title}
    return dialog(request, None, title, _("Delete"), intro=intro)


@require_POST
def invent_person(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = at_a_table(gm_seat_in(request, campaign_id))

    def introduce(entry: Entry | None) -> HttpResponse:
        return reply(
            request, seat, opened(request, entry.subject) if entry and entry.subject else ""
        )

    return act(request, seat, invented(seat, SystemRandom()), then=introduce)


@require_POST
def contact_card(request: Request, character_id: UUID) -> HttpResponse:
    """A second tap leads to the card that the first one made."""
    seat, character = editable_character(request, character_id)
    if not (action := from_contact(character)):
        raise Http404
    known = (card for card in headlines_for(at_a_table(seat)) if card.kind == Kind.PERSON)
    if made := next((card for card in known if card.title == action.title), None):
        return go(request, made.get_absolute_url())
    return act(request, seat, action, then=_to_the_new_card(request, seat))
