"""Taking a turn, and correcting one."""

from dataclasses import replace
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import Request
from campaigns.replies import act, dialog, posted, rejected
from campaigns.views.journal import correct_modifier, entry_to_correct
from combat.pw.forms.attack import AttackForm
from combat.pw.forms.turns import (
    DeedForm,
    FlightCorrectionForm,
    GangForm,
    GroupCorrectionForm,
    TurnForm,
    TurnNoteForm,
)
from combat.pw.turn_actions import (
    FLIGHTS,
    Attack,
    Flee,
    GangUp,
    Manoeuvre,
    PlayGroup,
    SomethingElse,
)
from combat.pw.turn_display import gang_odds, preview
from combat.pw.views.access import Opened
from combat.stage import OnStage
from rulebook.pw.battle import Fighter
from rulebook.pw.strike import Strike
from rulebook.pw.turns import usual_strike


def _seen(data: object) -> tuple[int, str]:
    form = TurnForm(data)  # type: ignore[arg-type]
    if not form.is_valid():
        raise Http404
    return form.seen()


def _attack_form(at: Opened, data: object, attacker: Fighter) -> AttackForm:
    return AttackForm(data, at.seat, at.battle, attacker, usual_strike(attacker, ""))


def _turn_fault(
    request: Request, at: Opened, seen: tuple[int, str], **forms: object
) -> HttpResponse:
    context = {"fight": at.fight, "turn": {"round": seen[0], "acting": seen[1]}} | forms
    partial = "attack" if "form" in forms else "something_else"
    return render(request, f"combat/pw/turn.html#{partial}", context, status=422)


@require_POST
def attack(request: Request, fight_id: UUID) -> HttpResponse:
    at, seen = Opened(request, fight_id), _seen(request.POST)
    # A turn that has passed is no fault in the form. The action finds it stale, or already done.
    if at.roster.controls(at.seat, seen[1]) and seen != at.turn:
        return act(request, at.seat, Attack(fight_id, *seen, Strike("")))
    attacker = at.controlled(seen[1])
    form = _attack_form(at, request.POST, attacker)
    if "group" in request.POST:
        form.fields["target"].required = False
    if not form.is_valid():
        pools = preview(at.seat, at.battle, attacker, form.strike())
        return _turn_fault(request, at, seen, form=form, **pools)
    strike = form.strike()
    if "group" in request.POST:
        chosen = {attacker.id: strike} if strike.target else {}
        return act(request, at.seat, PlayGroup(fight_id, *seen, strike.target, chosen))
    again = form.cleaned_data.get("again", False)
    return act(request, at.seat, Attack(fight_id, *seen, strike, again))


@require_safe
def choices(request: Request, fight_id: UUID) -> HttpResponse:
    """The roll as it would be with the form's present choices. Another weapon has its own
    identity and skill, and another target its own range.
    """
    at = Opened(request, fight_id)
    attacker = at.controlled(_seen(request.GET)[1])
    form = _attack_form(at, request.GET, attacker)
    form.is_valid()
    strike = form.strike()
    if request.htmx.trigger == "range-tapped":
        if form.cleaned_data.get("range_for") == strike.target:
            return HttpResponse(status=204)
        return HttpResponse(
            str(AttackForm(None, at.seat, at.battle, attacker, strike)["range_for"])
        )
    if request.htmx.trigger == "turn-range":
        # A new pair keeps what is shown.
        if strike.target not in attacker.state.distances:
            return HttpResponse(status=204)
        context = {"form": AttackForm(None, at.seat, at.battle, attacker, strike)}
        return render(request, "combat/pw/arms.html#range", context)
    if request.htmx.trigger != "turn-weapon":
        if form.is_mistyped():
            return render(request, "paper/no_preview.html", {"form": form})
        pools = preview(at.seat, at.battle, attacker, strike)
        return render(request, "combat/pw/turn.html#pools", pools | {"fight": at.fight})
    if "knowhow_for" in request.GET and form.shows(strike.weapon):
        return HttpResponse(status=204)
    strike = replace(strike, knowhow=attacker.sheet.weapon(strike.weapon).knowhow)
    context = {"form": AttackForm(None, at.seat, at.battle, attacker, strike)}
    return render(request, "combat/pw/turn.html#knowhow", context)


@require_POST
def something_else(request: Request, fight_id: UUID) -> HttpResponse:
    at, seen = Opened(request, fight_id), _seen(request.POST)
    form = TurnNoteForm(request.POST, auto_id="turn_%s")
    if not form.is_valid():
        return _turn_fault(request, at, seen, note_form=form)
    return act(request, at.seat, SomethingElse(fight_id, *seen, form.cleaned_data["note"]))


@require_POST
def manoeuvre(request: Request, fight_id: UUID) -> HttpResponse:
    at, seen, form = Opened(request, fight_id), _seen(request.POST), DeedForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    deed, place, patient = form.chosen()
    if deed in FLIGHTS:
        return act(request, at.seat, Flee(fight_id, *seen, deed))
    return act(request, at.seat, Manoeuvre(fight_id, *seen, deed, place, patient))


def gang_up(request: Request, fight_id: UUID) -> HttpResponse:
    at = Opened(request, fight_id, gm=True)
    # A GET with the form's own fields previews the odds.
    form = GangForm(posted(request) or request.GET or None, at.battle)
    odds = []
    if form.is_valid() and request.method == "GET":
        odds = gang_odds(
            at.seat, at.battle, form.cleaned_data["attackers"], form.cleaned_data["target"]
        )
    elif form.is_valid():
        given = form.cleaned_data
        action = GangUp(fight_id, given["round"], tuple(given["attackers"]), given["target"])
        return act(request, at.seat, action)
    intro = _("Those who have their turn left this round use it now.")
    return dialog(
        request,
        form,
        _("All on one"),
        _("Attack!"),
        "combat/pw/gang.html",
        intro=intro,
        gang_odds=odds,
    )


def correct_attack(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    seat, entry, old = entry_to_correct(request, campaign_id, number, Attack)
    at = Opened(request, old.fight)
    attacker = at.controlled(old.acting)
    form = AttackForm(posted(request), seat, at.battle, attacker, old.strike, correcting=True)
    if form.is_valid():
        return act(request, seat, replace(old, strike=form.strike()), correcting=entry)
    title = _("Correct: %(name)s") % {"name": attacker.sheet.name}
    return dialog(request, form, title, _("Correct, with the same dice"), "combat/pw/correct.html")


def correct_group(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    """One entry holds several attacks. `?attacker=` is the one whose attack is corrected."""
    seat, entry, old = entry_to_correct(request, campaign_id, number, OnStage)
    if not isinstance(old, PlayGroup | GangUp):
        raise Http404
    battle = Opened(request, old.fight).battle
    rollers = {throw["roller"] for throw in entry.dice if throw["purpose"] == "pw.attack"}
    attackers = [each for each in battle.in_order if each.id in rollers]
    if not attackers:
        raise Http404
    asked = (posted(request) or request.GET).get("attacker")
    attacker = next((fighter for fighter in attackers if fighter.id == asked), attackers[0])
    form = GroupCorrectionForm(posted(request), battle, attacker, old)
    if form.is_valid():
        amendments = old.amendments | {attacker.id: form.amendment()}
        return act(request, seat, replace(old, amendments=amendments), correcting=entry)
    return dialog(
        request,
        form,
        _("Correct: %(name)s") % {"name": attacker.sheet.name},
        _("Correct, with the same dice"),
        "combat/pw/correct_group.html",
        others=[fighter for fighter in attackers if fighter is not attacker],
    )


def correct_flight(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    return correct_modifier(request, campaign_id, number, Flee, FlightCorrectionForm)
