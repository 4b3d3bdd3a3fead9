"""Changing a finished sheet: its figures and points."""

from uuid import UUID

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request
from campaigns.forms.fields import Form, LineField
from campaigns.replies import act, dialog, offer_undo, posted, rejected
from rulebook.d6 import experience
from rulebook.d6.character import MAX_POINTS
from rulebook.schema import LINE_LENGTH
from sheets.d6.actions import Award, BuyRank, Improve
from sheets.d6.edits import SetFigures
from sheets.d6.forms.creation import FiguresForm
from sheets.d6.forms.fields import CodeField
from sheets.d6.views.access import opened


class ImproveForm(Form):
    # A specialisation's title is two names.
    what = LineField(limit=LINE_LENGTH)
    seen = CodeField("")


class RankForm(Form):
    trait = LineField()
    seen = forms.IntegerField()


class AwardForm(Form):
    points = forms.IntegerField(min_value=-MAX_POINTS, max_value=MAX_POINTS, required=False)
    fate = forms.IntegerField(min_value=-MAX_POINTS, max_value=MAX_POINTS, required=False)


def figures(request: Request, character_id: UUID) -> HttpResponse:
    seat, character, sheet = opened(request, character_id)
    form = FiguresForm(posted(request), sheet)
    if form.is_valid():
        return act(request, seat, SetFigures(character_id, form.keys()))
    context = {"character": character, "sheet": sheet}
    return dialog(request, form, character.title, _("Save"), "sheets/d6/figures.html", **context)


@require_POST
def award(request: Request, character_id: UUID) -> HttpResponse:
    seat, form = opened(request, character_id)[0], AwardForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    given = form.cleaned_data
    return act(request, seat, Award(character_id, given["points"] or 0, given["fate"] or 0))


def improve(request: Request, character_id: UUID) -> HttpResponse:
    seat, character, sheet = opened(request, character_id)
    if request.method == "POST":
        form = ImproveForm(request.POST)
        if not form.is_valid():
            return rejected(request, form)
        action = Improve(character_id, **form.cleaned_data)
        return act(request, seat, action, then=offer_undo(request, seat))
    offers = (
        (_("Skills"), experience.skill_offers(sheet)),
        (_("Specialisations"), experience.specialisation_offers(sheet)),
        (_("Attributes"), experience.attribute_offers(sheet)),
        (_("New skills"), experience.new_skill_offers(sheet)),
    )
    context = {"title": _("Buy a pip"), "offers": offers, "held": sheet.character_points}
    context |= {"character": character, "ranks": experience.rank_offers(sheet)}
    return render(request, "sheets/d6/improve.html", context)


@require_POST
def buy_rank(request: Request, character_id: UUID) -> HttpResponse:
    seat, form = opened(request, character_id)[0], RankForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    action = BuyRank(character_id, **form.cleaned_data)
    return act(request, seat, action, then=offer_undo(request, seat))
