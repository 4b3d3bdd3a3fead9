"""The campaign's fight page, and starting and ending a fight."""

from typing import Any
from uuid import UUID

from django.db.models import Q
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from campaigns.access import Request, as_gm, at_a_table, gm_seat_in, seat_in
from campaigns.forms.editing import EditForm
from campaigns.forms.fields import LineField
from campaigns.journal.logs import Log, log_of
from campaigns.journal.reading import EntryView
from campaigns.models import Seat
from campaigns.pages import Page, live_page
from campaigns.replies import act, dialog, go_to, posted
from combat import actions
from combat.lineup import lineup_of
from combat.listing import with_foes
from combat.loot import LootField
from combat.models import Fight, Phase
from combat.preparing import RenameFight
from combat.registry import SYSTEMS
from combat.roster import Roster, fight_for, roster_of, roster_to_show
from combat.running import running_fight
from rulebook.text import swedish_order
from sheets import registry as sheets

LOG_LENGTH = 12
EARLIER_FIGHTS = 20


class EndForm(EditForm):
    name = LineField(
        gettext_lazy("A name to remember it by"),
        required=False,
        help_text=gettext_lazy("Only the GM sees this"),
    )


@live_page
def fight(request: Request, campaign_id: UUID) -> Page:
    seat = at_a_table(seat_in(request, campaign_id))
    running = running_fight(seat.campaign)
    if running is None:
        return Page(seat, "combat/no_fight.html", fight_lists(seat) if seat.is_gm else {})
    return fight_page(seat, roster_to_show(running))


def fight_lists(seat: Seat) -> dict[str, Any]:
    fights = Fight.objects.filter(campaign_id=seat.campaign_id, deleted=False)
    prepared = sorted(fights.filter(phase=Phase.PREPARED), key=lambda one: swedish_order(one.name))
    ended = fights.filter(phase=Phase.ENDED).order_by("-revision")[:EARLIER_FIGHTS]
    listed = with_foes([*prepared, *ended])
    return {
        "running": running_fight(seat.campaign),
        "prepared": listed[: len(prepared)],
        "ended": listed[len(prepared) :],
    }


def fight_page(seat: Seat, roster: Roster) -> Page:
    system = SYSTEMS[roster.fight.system]
    context, log = system.context(seat, roster), _log(seat, roster)
    prefix = sheets.SYSTEMS[system.key].prefix
    frame = {
        "fight": roster.fight,
        **log,
        "latest": _latest(seat, log),
        "left_out": roster.left_out() if seat.is_gm and not roster.fight.is_prepared else (),
        "lineup": lineup_of(seat, roster, context.get("rows", ())),
        "row_template": system.row_template,
        "panel_template": system.panel_template,
        "routes": {
            "edit": f"{prefix}_row",
            "remove": f"{prefix}_row_remove",
            "reveal": f"{prefix}_row_reveal",
        },
    }
    return Page(seat, system.template, frame | context)


def _latest(seat: Seat, log: Log) -> EntryView | None:
    """What a phone shows in one line. A player keeps the last outcome through the bookkeeping."""
    entries = [entry for entry in log["entries"] if not entry.undone]
    outcomes = [entry for entry in entries if any(line.outcome for line in entry.lines)]
    return next(iter(entries if seat.is_gm else outcomes or entries), None)


def _log(seat: Seat, roster: Roster) -> Log:
    """Undo stops short of the fight's start, which would make the page vanish."""
    fight, combatants = roster.fight, roster.combatants.values()
    return log_of(
        seat,
        fight,
        LOG_LENGTH,
        Q() if fight.is_prepared else Q(number__gte=fight.first_entry, quiet=False),
        belongs=lambda entry: not entry.action.startswith(("fight.start", "fight.prepare")),
        loaded=[*combatants, *(row.character for row in combatants if row.character)],
    )


@require_POST
def start(request: Request, campaign_id: UUID) -> HttpResponse:
    seat = at_a_table(gm_seat_in(request, campaign_id))
    url = Fight(campaign_id=campaign_id).get_absolute_url()
    there = request.htmx.current_url_abs_path == url
    return act(request, seat, actions.StartFight(), then=None if there else go_to(request, url))


@require_POST
def add_party(request: Request, fight_id: UUID) -> HttpResponse:
    seat, _fight = fight_for(request, fight_id)
    return act(request, as_gm(seat), actions.AddParty(fight_id))


def end(request: Request, fight_id: UUID) -> HttpResponse:
    seat, found = fight_for(request, fight_id)
    as_gm(seat)
    roster = roster_of(found)
    form = EndForm(posted(request), initial={"name": found.name})
    form.fields["loot"] = LootField(roster)
    if not form.is_valid():
        unresolved = SYSTEMS[found.system].unresolved(roster)
        title = _("End the fight")
        return dialog(request, form, title, title, "combat/end.html", unresolved=unresolved)
    ending = actions.EndFight(fight_id, tuple(form.cleaned_data["loot"]))
    if form.cleaned_data["name"] in ("", found.name):
        return act(request, seat, ending)
    naming = RenameFight(fight_id, form.cleaned_data["name"])
    return act(request, seat, naming, then=lambda _named: act(request, seat, ending, part="-end"))


@require_POST
def resume(request: Request, fight_id: UUID) -> HttpResponse:
    seat, _fight = fight_for(request, fight_id)
    then = go_to(request, Fight(campaign_id=seat.campaign_id).get_absolute_url())
    return act(request, as_gm(seat), actions.ResumeFight(fight_id), then=then)
