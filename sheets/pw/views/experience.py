"""Ticking ET boxes, and spending them."""

from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request, as_gm
from campaigns.replies import act, dialog, offer_undo, posted, rejected
from rulebook.pw.character import SkillWish
from sheets.forms import ChangeForm
from sheets.pw.actions import BuyLevel, BuySkill, MarkEt, WishForSkill
from sheets.pw.display import SheetView
from sheets.pw.forms.figures import LevelForm, NewSkillForm
from sheets.pw.views.access import opened


@require_POST
def mark_et(request: Request, character_id: UUID) -> HttpResponse:
    seat, character = opened(request, character_id)
    form = ChangeForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    return act(request, seat, MarkEt(character.id, form.cleaned_data["change"]))


def spend(request: Request, character_id: UUID) -> HttpResponse:
    """Shows what everything costs. Its own form is for a skill: the GM buys, a player asks."""
    seat, character = at = opened(request, character_id)
    form = NewSkillForm(posted(request), at.switches.figures)
    if not seat.is_gm:
        del form.fields["cost"]
    if form.is_valid():
        name = form.cleaned_data["name"]
        if seat.is_gm:
            bought = BuySkill(character.id, name, form.cleaned_data["cost"])
            return act(request, seat, bought, then=offer_undo(request, seat))
        return act(request, seat, WishForSkill(character.id, SkillWish(name)))
    return dialog(
        request,
        form,
        _("Spend ET"),
        _("Buy the skill") if seat.is_gm else _("Ask the GM"),
        "sheets/pw/spend.html",
        seat=seat,
        character=character,
        view=SheetView(at.sheet, at.switches),
    )


@require_POST
def buy_level(request: Request, character_id: UUID) -> HttpResponse:
    seat, character = opened(request, character_id)
    form = LevelForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    action = BuyLevel(character.id, **form.cleaned_data)
    return act(request, seat, action, then=offer_undo(request, seat))


@require_POST
def buy_skill(request: Request, character_id: UUID) -> HttpResponse:
    seat, character = at = opened(request, character_id)
    form = NewSkillForm(request.POST, at.switches.figures)
    if not form.is_valid():
        return rejected(request, form)
    action = BuySkill(character.id, **form.cleaned_data)
    return act(request, seat, action, then=offer_undo(request, seat))


def allow_skill(request: Request, character_id: UUID) -> HttpResponse:
    seat, character = at = opened(request, character_id)
    as_gm(seat)
    wish = at.sheet.skill_wish
    form = NewSkillForm(posted(request), at.switches.figures, initial={"name": wish and wish.name})
    if form.is_valid():
        return act(request, seat, WishForSkill(character.id, SkillWish(**form.cleaned_data)))
    return dialog(request, form, character.title, _("Allow"))


@require_POST
def drop_wish(request: Request, character_id: UUID) -> HttpResponse:
    seat, character = opened(request, character_id)
    return act(request, seat, WishForSkill(character.id, None), then=offer_undo(request, seat))
