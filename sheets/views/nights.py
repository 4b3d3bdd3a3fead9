"""The GM starts a game night and ends it on one screen, and everybody reads the recaps."""

from uuid import UUID

from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request, at_a_table, gm_seat_in, seat_in
from campaigns.dice.pending import pending_in
from campaigns.forms.fields import set_choices
from campaigns.models import Entry
from campaigns.pages import Page, live_page
from campaigns.replies import act, dialog, offer_undo, posted, reply
from campaigns.snapshots import rows_of
from rulebook.nights import NightRecord
from sheets.forms import EndNightForm
from sheets.models import GameNight, in_order, party_of
from sheets.night.attendance import MarkAway, night_of
from sheets.night.forms import AwayForm, RecapForm, StartNightForm, recap_fields
from sheets.night.notices import dismiss
from sheets.night.recaps import PutRecapAway, WriteRecap, draft_of, nights_ended
from sheets.nights import EndNight, StartNight, probably_there
from sheets.registry import SYSTEMS

MOST_LISTED = 1000


def start_night(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = gm_seat_in(request, campaign_id)
    form = StartNightForm(posted(request), seat.campaign)
    if form.is_valid():
        away = form.absent() if form.cleaned_data["asked"] or form.absent() else None
        action = StartNight(form.cleaned_data["night"], away)
        return act(request, seat, action, then=offer_undo(request, seat))
    title = _("Game night %(number)s") % {"number": seat.campaign.night + 1}
    return dialog(request, form, title, _("Start the game night"))


def mark_away(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = at_a_table(gm_seat_in(request, campaign_id))
    form = AwayForm(posted(request), seat.campaign)
    if form.is_valid():
        return act(request, seat, MarkAway(form.cleaned_data["night"], form.absent()))
    title = _("Game night %(number)s") % {"number": seat.campaign.night}
    return dialog(request, form, title, _("Save"))


def end_night(request: Request, campaign_id: UUID) -> HttpResponse:
    """With `?next` it is the night that was never ended, and the next one follows at once."""
    seat = at_a_table(gm_seat_in(request, campaign_id))
    campaign, start_next = seat.campaign, "next" in request.GET
    party = in_order(party_of(campaign))
    draft = "" if request.method == "POST" else draft_of(campaign)
    form = EndNightForm(posted(request), initial={"night": campaign.night, "recap": draft})
    rewards = SYSTEMS[campaign.system].reward_fields()
    form.fields.update(rewards | recap_fields())
    set_choices(form, "present", ((str(character.id), character.title) for character in party))
    if form.is_valid():
        night = form.cleaned_data["night"]

        def next_night(entry: Entry | None) -> HttpResponse:
            return act(request, seat, StartNight(night), part="-next")

        action = EndNight(
            night,
            tuple(map(UUID, form.cleaned_data["present"])),
            {key: form.cleaned_data[key] for key in rewards},
            form.cleaned_data["title"],
            form.cleaned_data["recap"],
        )
        return act(
            request, seat, action, then=next_night if start_next else offer_undo(request, seat)
        )
    there = probably_there(campaign, party)
    return dialog(
        request,
        form,
        _("End game night %(number)s") % {"number": campaign.night},
        _("End it, and start the next") if start_next else _("End the game night"),
        "sheets/end_night.html",
        party=[(character, character in there) for character in party],
        rewards=[form[key] for key in rewards],
        pending=pending_in(campaign),
        reward=SYSTEMS[campaign.system].reward,
    )


@require_POST
def close_notice(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = at_a_table(seat_in(request, campaign_id))
    if seat.is_gm:
        return act(request, seat, PutRecapAway())
    dismiss(request, seat.campaign)
    return reply(request, seat)


@live_page
def nights(request: Request, campaign_id: UUID) -> Page:
    """The GM also gets the nights that nothing has been written about."""
    seat = at_a_table(seat_in(request, campaign_id))
    told = {
        row.number: row for row in rows_of(seat.campaign, GameNight, deleted=False) if row.is_told
    }
    numbers = reversed(nights_ended(seat.campaign)[-MOST_LISTED:])
    listed = [(number, told.get(number)) for number in numbers if seat.is_gm or number in told]
    return Page(seat, "sheets/night/nights.html", {"nights": listed})


def edit_recap(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    seat = at_a_table(gm_seat_in(request, campaign_id))
    if number not in nights_ended(seat.campaign):
        raise Http404
    night = night_of(seat.campaign, number)
    form = RecapForm(posted(request), night.read(NightRecord) if night else NightRecord())
    if form.is_valid():
        action = WriteRecap(number, form.cleaned_data["title"], form.cleaned_data["recap"])
        return act(request, seat, action)
    return dialog(request, form, _("Game night %(number)s") % {"number": number}, _("Save"))
