from django.urls import URLPattern, URLResolver, include, path

from combat.sisu.views import aftermath, attacks, rows

of_a_row = [
    path("", rows.edit, name="sisu_row"),
    path("attack/", attacks.attack, name="sisu_attack"),
    path("roll/", rows.roll, name="sisu_row_roll"),
    path("mark/", rows.mark, name="sisu_row_mark"),
    path("remove/", rows.remove, name="sisu_row_remove"),
    path("up/", rows.move_up, name="sisu_row_up"),
    path("reveal/", rows.reveal, name="sisu_row_reveal"),
]

of_an_attack = [
    path("withdraw/", attacks.withdraw, name="sisu_withdraw"),
    path("earlier/", attacks.earlier, name="sisu_earlier"),
    path("unaware/", attacks.unaware, name="sisu_unaware"),
    path("defend/", attacks.defend, name="sisu_defend"),
    path("wound/", aftermath.wound, name="sisu_wound"),
    path("stray/", aftermath.stray, name="sisu_stray"),
]

# Templates reach these by adding to the first one's address, as a fight can have many rows.
of_a_fight: list[URLPattern | URLResolver] = [
    path("", rows.add_foes, name="sisu_add_foes"),
    path("go/", attacks.go, name="sisu_go"),
    path("time/", attacks.pass_time, name="sisu_time"),
    path("rows/<uuid:combatant_id>/", include(of_a_row)),
    path("attacks/<int:number>/", include(of_an_attack)),
]

corrections = [
    path("attack/", aftermath.correct_attack, name="sisu_correct_attack"),
    path("stray/", aftermath.correct_stray, name="sisu_correct_stray"),
    path("foe-roll/", rows.correct_roll, name="sisu_correct_roll_for"),
]

urlpatterns = [
    path("fights/<uuid:fight_id>/sisu/", include(of_a_fight)),
    path("campaigns/<uuid:campaign_id>/journal/<int:number>/sisu/", include(corrections)),
]
