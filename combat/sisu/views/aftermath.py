"""After the roll: the wound, the level-0 line, and correcting the attack."""

from dataclasses import replace
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.access import Request
from campaigns.models import Entry
from campaigns.replies import act, dialog, message, posted
from campaigns.views.journal import entry_to_correct
from combat.sisu.attack_actions import Defend, DismissMiss, Go, LoseMomentum, Stray, WriteWound
from combat.sisu.display import targets_for
from combat.sisu.forms.aftermath import LineForm, WoundForm
from combat.sisu.forms.attack import AttackForm
from combat.sisu.results import Result, suggested
from combat.sisu.views.access import Opened
from combat.sisu.views.attacks import ATTACK_TEMPLATE
from combat.stage import OnStage
from sheets.sisu.views.rolls import form_data, stake_dialog


def wound(request: Request, fight_id: UUID, number: int) -> HttpResponse:
    """`as` is "suggested" or "nothing", for the two answers that take one tap."""
    at = Opened(request, fight_id, gm=True)
    blow, choice = at.blow(number), request.POST.get("as")
    if blow is None or not blow.struck or choice == "nothing":
        if request.method != "POST":
            raise Http404
        return act(request, at.seat, WriteWound(fight_id, number, None))
    suggestion = suggested(at.battle, blow)
    form = WoundForm(posted(request), suggestion)
    if choice == "suggested" or form.is_valid():
        written = suggestion if choice == "suggested" else form.wound()
        return act(request, at.seat, WriteWound(fight_id, number, written))
    result = Result(at.battle, blow, gm=True)
    title = _("A wound for %(name)s") % {"name": result.struck()}
    return dialog(
        request, form, title, _("Write the wound"), "combat/sisu/wound.html", result=result
    )


@require_POST
def momentum(request: Request, fight_id: UUID, number: int) -> HttpResponse:
    return act(request, Opened(request, fight_id, gm=True).seat, LoseMomentum(fight_id, number))


def _line(request: Request, at: Opened, start: Stray, entry: Entry | None) -> HttpResponse:
    """A GET with the form's own fields draws the line again."""
    blow = at.blow(start.number)
    if blow is None:
        raise Http404
    posting = request.method == "POST"
    data = request.POST if posting else request.GET or None
    form = LineForm(data, at.battle, blow, start.in_view if entry else None)
    if posting and form.is_valid():
        return act(request, at.seat, replace(start, in_view=form.in_view()), correcting=entry)
    if request.GET:
        return render(request, "combat/sisu/result.html#line", {"line": form.line()})
    submit = _("Correct, with the same dice") if entry else _("Roll on the line")
    return dialog(request, form, _("Who else may be hit?"), submit, "combat/sisu/stray.html")


def stray(request: Request, fight_id: UUID, number: int) -> HttpResponse:
    at = Opened(request, fight_id, gm=True)
    if "dismiss" in request.POST:
        return act(request, at.seat, DismissMiss(fight_id, number))
    return _line(request, at, Stray(fight_id, number), None)


def correct_stray(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    _seat, entry, old = entry_to_correct(request, campaign_id, number, Stray)
    return _line(request, Opened(request, old.fight), old, entry)


def correct_attack(request: Request, campaign_id: UUID, number: int) -> HttpResponse:
    """One entry can hold several attacks. `?attack=` is the number of the one to correct."""
    seat, entry, old = entry_to_correct(request, campaign_id, number, OnStage)
    if not isinstance(old, Go | Defend):
        raise Http404
    at = Opened(request, old.fight)
    rolled = {throw["scene"] for throw in entry.dice}
    attacks = {
        str(attack.number): attack
        for attack in (blow.attack for blow in at.battle.fight.blows)
        if str(attack.number) in rolled
        and {attack.attacker, attack.target} <= set(at.battle.fighters)
    }
    if not attacks:
        intro = _("No attack here can be corrected: none was rolled, or the fight has moved on.")
        return message(request, _("Correct the roll"), intro)
    attack = attacks.get(request.GET.get("attack", "")) or next(iter(attacks.values()))
    answered = old if isinstance(old, Defend) and old.number == attack.number else None
    targets = [at.battle.fighter(attack.target)]
    # Any other attack would stop to ask its new target, and be rolled anew.
    if answered or attack.unaware:
        targets = targets_for(at.battle, at.battle.fighter(attack.attacker), gm=True)
    form = AttackForm(
        form_data(request),
        seat,
        at.battle,
        attack,
        targets,
        correcting=True,
        defended=bool(answered and answered.defence),
    )
    if not (request.method == "POST" and form.is_valid()):
        names = {
            key: at.battle.fighter(attack.attacker).sheet.name for key, attack in attacks.items()
        }
        title = _("Correct: %(name)s") % {"name": names.pop(str(attack.number))}
        return stake_dialog(request, form, title, ATTACK_TEMPLATE, others=names)
    earlier = (rolled for rolled in old.corrected if rolled.number != attack.number)
    new = replace(old, corrected=(*earlier, form.attack()))
    if answered and answered.defence and isinstance(new, Defend):
        new = replace(new, defence=form.defence(answered.defence))
    return act(request, seat, new, correcting=entry)
