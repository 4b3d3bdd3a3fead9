"""The campaign's gear list from and to a spreadsheet."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaigns.access import Request, gm_seat_in
from campaigns.actions import Action, Work
from campaigns.forms.faults import worded
from campaigns.games import GAMES
from campaigns.models import Campaign, Seat
from campaigns.replies import act, form_status, go_to
from rulebook.events import Refusal, event
from rulebook.pw import SYSTEM, gear_lists
from rulebook.pw.gear import Listed
from rulebook.pw.gear_lists import MAX_ITEMS, Fault, GearList, read_gear_list, row_of
from rulebook.schema import load
from rulebook.spreadsheets import MAX_BYTES
from rulebook.text import folded, swedish_order
from sheets.models import Gear
from sheets.uploads import UploadForm, download

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# The rows of the template, to be written over.
_SAMPLES = (
    {"weapon": {"name": "Huggare", "attack": 1, "damage": 2, "initiative": 1}},
    {"weapon": {"name": "Harpun", "kind": "ranged", "damage": 3, "short_m": 5, "max_m": 20}},
    {
        "weapon": {"name": "Fickpistol", "kind": "ranged", "firearm": True, "handgun": True}
        | {"attack": -1, "damage": 1, "short_m": 5, "max_m": 25, "magazine": 2}
    },
    {"armour": {"name": "Oljerock", "defence": 1, "hinders": False}},
)


def _by_name(campaign: Campaign) -> dict[str, Gear]:
    rows = Gear.objects.filter(campaign=campaign, deleted=False).order_by("created")
    return {folded(row.value.name): row for row in rows}


def _differs(row: Gear, item: Listed) -> bool:
    return row_of(row.value) != row_of(item)


@dataclass(frozen=True)
class ImportGear(Action, key="gear.import"):
    """An item takes the place of one with the same name. One undo takes it all back."""

    items: tuple[Listed, ...]

    def apply(self, work: Work) -> None:
        work.require_gm()
        present, new, changed = _by_name(work.campaign), 0, 0
        for item in self.items:
            row = present.get(folded(item.name))
            if row is None:
                work.create(Gear(), item)
                new += 1
            elif _differs(row, item):
                work.track(row).write(item)
                changed += 1
        if new and len(present) + new > MAX_ITEMS:
            raise Refusal("list.full", most=MAX_ITEMS)
        if new or changed:
            work.say(event("gear.imported", new=new, changed=changed))


def fault_in_words(fault: Fault) -> str:
    place = _("line %(line)s, column %(column)s") % {"line": fault.line, "column": fault.column}
    return f"{fault.sheet}{fault.sheet and ', '}{place}: {worded(fault.problem, alone=False)}"


def _gm(request: Request, campaign_id: UUID) -> Seat:
    seat = gm_seat_in(request, campaign_id)
    if seat.campaign.system != SYSTEM:
        raise Http404
    return seat


def import_gear(request: Request, campaign_id: UUID) -> HttpResponse:
    seat, back = _gm(request, campaign_id), reverse("pw_gear_list", args=[campaign_id])
    form = UploadForm(request, _("Spreadsheet (xlsx or CSV)"), read_gear_list, MAX_BYTES, "")
    context: dict[str, Any] = {"form": form, "campaign": seat.campaign, "back": back}
    context["game"] = GAMES[SYSTEM]
    if not form.is_valid() or form.found.faults:
        context["faults"] = [*map(fault_in_words, form.found.faults)] if form.is_valid() else []
        return render(request, "sheets/import_gear.html", context, status=form_status(request))
    if form.confirmed:
        return act(request, seat, ImportGear(tuple(form.found.items)), then=go_to(request, back))
    return render(request, "sheets/gear_preview.html", context | _preview(seat, form.found))


def _preview(seat: Seat, found: GearList) -> dict[str, Any]:
    present = _by_name(seat.campaign)
    table = gear_lists.table_of(found.items, swedish=get_language() == "sv")
    used = [n for n in range(len(table[0])) if any(row[n] is not None for row in table[1:])]
    header, *rows = ([row[place] for place in used] for row in table)
    fates = [
        "new" if row is None else "changed" if _differs(row, item) else "same"
        for item in found.items
        for row in [present.get(folded(item.name))]
    ]
    return {
        "found": found,
        "header": [str(title).replace("_m", " (m)").replace("_", " ") for title in header],
        "rows": list(zip(fates, rows, strict=True)),
    }


@require_safe
def export_gear(request: Request, campaign_id: UUID) -> HttpResponse:
    """With ?template a few samples instead of the list, and with ?csv as CSV."""
    campaign, swedish = _gm(request, campaign_id).campaign, get_language() == "sv"
    if "template" in request.GET:
        items, title = [load(Listed, sample) for sample in _SAMPLES], _("Gear list template")
    else:
        rows = Gear.objects.filter(campaign=campaign, deleted=False)
        items = sorted((row.value for row in rows), key=lambda item: swedish_order(item.name))
        title = _("Gear in %(campaign)s") % {"campaign": campaign.name}
    if "csv" in request.GET:
        content = gear_lists.as_csv(items, swedish=swedish)
        return download(content, title, "csv", "text/csv; charset=utf-8")
    return download(gear_lists.as_xlsx(items, swedish=swedish), title, "xlsx", _XLSX)
