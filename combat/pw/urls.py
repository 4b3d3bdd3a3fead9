from django.urls import path

from combat.game_urls import fight_urls
from combat.pw.views import rows, scene, turns
from combat.pw.views.corrections import correct_initiative
from rulebook.pw import SYSTEM

of_a_row = [
    path("reorder/", rows.reorder, name="pw_row_reorder"),
    path("mark/", rows.mark, name="pw_row_mark"),
    path("kp/", rows.mark_kp, name="pw_row_kp"),
    path("fate/", rows.fate, name="pw_row_fate"),
    path("effect/", rows.effect, name="pw_row_effect"),
    path("exposure/", rows.exposure, name="pw_row_exposure"),
]

of_a_fight = [
    path("initiative/", rows.roll_initiative, name="pw_initiative"),
    path("cramped/", scene.cramped, name="pw_cramped"),
    path("object/", rows.add_object, name="pw_add_object"),
    path("sight/", scene.sight, name="pw_sight"),
    path("stray/", scene.stray, name="pw_stray"),
    path("hazard/", scene.hazard, name="pw_fight_hazard"),
    path("manoeuvre/", turns.manoeuvre, name="pw_manoeuvre"),
    path("gang/", turns.gang_up, name="pw_gang"),
    path("attack/", turns.attack, name="pw_attack"),
    path("attack/choices/", turns.choices, name="pw_attack_choices"),
    path("pass/", turns.something_else, name="pw_pass"),
]

corrections = [
    path("attack/", turns.correct_attack, name="pw_correct_attack"),
    path("group/", turns.correct_group, name="pw_correct_group"),
    path("flight/", turns.correct_flight, name="pw_correct_flight"),
    path("initiative/", correct_initiative, name="pw_correct_initiative"),
    path("stray/", scene.correct_stray, name="pw_correct_stray"),
    path("row-fate/", rows.correct_fate, name="pw_correct_row_fate"),
    path("fight-hazard/", scene.correct_hazard, name="pw_correct_fight_hazard"),
]

urlpatterns = fight_urls(SYSTEM, of_a_fight, of_a_row, corrections, slug="pw")
