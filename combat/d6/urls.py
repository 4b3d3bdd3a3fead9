from django.urls import path

from combat.d6.views import corrections, rows, turns
from combat.game_urls import fight_urls
from rulebook.d6 import SYSTEM

of_a_row = [
    path("stance/", rows.stance, name="d6_row_stance"),
    path("points/", rows.points, name="d6_row_points"),
    path("points/add/", rows.add_point, name="d6_row_add_point"),
    path("leave/", rows.leave, name="d6_row_leave"),
    path("countdown/", turns.countdown, name="d6_row_countdown"),
    path("body/<slug:slug>/", rows.part, name="d6_row_part"),
]

of_a_fight = [
    path("", turns.next_round, name="d6_next_round"),
    path("attack/", turns.attack, name="d6_attack"),
    path("attack/choices/", turns.choices, name="d6_attack_choices"),
    path("aid/", turns.first_aid, name="d6_first_aid"),
    path("pass/", turns.something_else, name="d6_pass"),
]

of_an_entry = [
    path("attack/", corrections.correct_attack, name="d6_correct_attack"),
    path("group/", corrections.correct_group, name="d6_correct_group"),
    path("aid/", corrections.correct_first_aid, name="d6_correct_first_aid"),
    path("next-round/", corrections.correct_next_round, name="d6_correct_next_round"),
    path("countdown/", corrections.correct_countdown, name="d6_correct_countdown"),
    path("row/", corrections.correct_deed, name="d6_correct_row"),
]

urlpatterns = fight_urls(SYSTEM, of_a_fight, of_a_row, of_an_entry, slug="d6")
