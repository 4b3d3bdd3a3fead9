from django.urls import URLPattern, URLResolver, include, path

from combat.game_urls import fight_urls
from combat.sisu.views import aftermath, attacks, rows
from rulebook.sisu import SYSTEM

of_a_row = [
    path("attack/", attacks.attack, name="sisu_attack"),
    path("roll/", rows.roll, name="sisu_row_roll"),
    path("mark/", rows.mark, name="sisu_row_mark"),
    path("up/", rows.move_up, name="sisu_row_up"),
]

of_an_attack = [
    path("withdraw/", attacks.withdraw, name="sisu_withdraw"),
    path("earlier/", attacks.earlier, name="sisu_earlier"),
    path("unaware/", attacks.unaware, name="sisu_unaware"),
    path("defend/", attacks.defend, name="sisu_defend"),
    path("wound/", aftermath.wound, name="sisu_wound"),
    path("momentum/", aftermath.momentum, name="sisu_momentum"),
    path("stray/", aftermath.stray, name="sisu_stray"),
]

of_a_fight: list[URLPattern | URLResolver] = [
    path("go/", attacks.go, name="sisu_go"),
    path("time/", attacks.pass_time, name="sisu_time"),
    path("attacks/<int:number>/", include(of_an_attack)),
]

corrections = [
    path("attack/", aftermath.correct_attack, name="sisu_correct_attack"),
    path("stray/", aftermath.correct_stray, name="sisu_correct_stray"),
    path("foe-roll/", rows.correct_roll, name="sisu_correct_roll_for"),
]

urlpatterns = fight_urls(SYSTEM, of_a_fight, of_a_row, corrections, add_foes_at="")
