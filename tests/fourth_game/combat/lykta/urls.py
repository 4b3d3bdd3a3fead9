"""Two views of Lykta's own, beside the routes that every game's fights have."""

from uuid import UUID

from combat.lykta.actions import Attack, Begin
from django.http import HttpResponse
from django.urls import path
from django.views.decorators.http import require_POST
from rulebook.lykta import SYSTEM

from campaigns.access import Request
from campaigns.forms.fields import LineField
from campaigns.replies import act, rejected
from combat.forms import RoundForm
from combat.game_urls import fight_urls
from combat.stage import OpenedFight


class AttackForm(RoundForm):
    acting = LineField()
    target = LineField()


@require_POST
def begin(request: Request, fight_id: UUID) -> HttpResponse:
    at = OpenedFight(request, fight_id, gm=True, system=SYSTEM)
    return act(request, at.seat, Begin(fight_id))


@require_POST
def attack(request: Request, fight_id: UUID) -> HttpResponse:
    at, form = OpenedFight(request, fight_id, system=SYSTEM), AttackForm(request.POST)
    if not form.is_valid():
        return rejected(request, form)
    return act(request, at.seat, Attack(fight_id, **form.cleaned_data))


urlpatterns = fight_urls(
    SYSTEM,
    [path("begin/", begin, name="lykta_begin"), path("attack/", attack, name="lykta_attack")],
)
