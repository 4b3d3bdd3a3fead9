from django.urls import URLPattern, URLResolver, include, path

from combat.d6.views import corrections, rows, turns

# Templates reach these by adding to the first one's address, as a fight can have many rows.
of_a_row = [
    path("", rows.edit, name="d6_row"),
    path("remove/", rows.remove, name="d6_row_remove"),
    path("reveal/", rows.reveal, name="d6_row_reveal"),
    path("stance/", rows.stance, name="d6_row_stance"),
    path("points/", rows.points, name="d6_row_points"),
    path("countdown/", turns.countdown, name="d6_row_countdown"),
    path("body/<slug:slug>/", rows.part, name="d6_row_part"),
]

of_a_fight: list[URLPattern | URLResolver] = [
    path("", turns.next_round, name="d6_next_round"),
    path("foes/", rows.add_foes, name="d6_add_foes"),
    path("attack/", turns.attack, name="d6_attack"),
    path("attack/choices/", turns.choices, name="d6_attack_choices"),
    path("aid/", turns.first_aid, name="d6_first_aid"),
    path("pass/", turns.something_else, name="d6_pass"),
    path("rows/<uuid:combatant_id>/", include(of_a_row)),
]

of_an_entry = [
    path("attack/", corrections.correct_attack, name="d6_correct_attack"),
    path("group/", corrections.correct_group, name="d6_correct_group"),
    path("aid/", corrections.correct_first_aid, name="d6_correct_first_aid"),
    path("row/", corrections.correct_deed, name="d6_correct_row"),
]

urlpatterns = [
    path("fights/<uuid:fight_id>/d6/", include(of_a_fight)),
    path("campaigns/<uuid:campaign_id>/journal/<int:number>/d6/", include(of_an_entry)),
]
