"""The GM starts a game night, and ends it on one screen."""

from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request, at_a_table, gm_seat_in
from campaigns.dice.pending import pending_in
from campaigns.forms.fields import set_choices
from campaigns.models import Entry
from campaigns.replies import act, dialog, offer_undo, posted, rejected
from sheets.forms import EndNightForm, NightForm
from sheets.models import in_order, party_of
from sheets.nights import EndNight, StartNight, probably_there
from sheets.registry import SYSTEMS


@require_POST
def start_night(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = gm_seat_in(request, campaign_id)
    form = NightForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    return act(
        request, seat, StartNight(form.cleaned_data["night"]), then=offer_undo(request, seat)
    )


def end_night(request: Request, campaign_id: UUID) -> HttpResponse:
    """With `?next` it is the night that was never ended, and the next one follows at once."""
    seat = at_a_table(gm_seat_in(request, campaign_id))
    campaign, start_next = seat.campaign, "next" in request.GET
    party = in_order(party_of(campaign))
    form = EndNightForm(posted(request), initial={"night": campaign.night})
    rewards = SYSTEMS[campaign.system].reward_fields()
    form.fields.update(rewards)
    set_choices(form, "present", ((str(character.id), character.title) for character in party))
    if form.is_valid():
        night = form.cleaned_data["night"]

        def next_night(entry: Entry | None) -> HttpResponse:
            return act(request, seat, StartNight(night), part="-next")

        action = EndNight(
            night,
            tuple(map(UUID, form.cleaned_data["present"])),
            {key: form.cleaned_data[key] for key in rewards},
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
        intro=SYSTEMS[campaign.system].reward,
    )
