from django.urls import include, path

from sheets.sisu.views import making, rolls, upkeep

# Templates reach these by adding to the first one's address, as an overview has many cards.
of_a_character = [
    path("", rolls.roll, name="sisu_roll"),
    path("answer/", rolls.answer, name="sisu_answer"),
    path("grid/<int:grid>/", upkeep.mark, name="sisu_mark"),
    path("rest/", upkeep.rest, name="sisu_rest"),
    path("edit/<slug:part>/", upkeep.edit, name="sisu_edit"),
    path("wizard/<int:number>/", making.wizard, name="sisu_wizard"),
    path("wizard/<int:number>/save/", making.save_step, name="sisu_save_step"),
    path("form/", making.one_page, name="sisu_form"),
    path("form/save/", making.save_one_page, name="sisu_save_form"),
]

in_a_campaign = [
    path("sisu/rest/", upkeep.rest_all, name="sisu_rest_all"),
    path("sisu/kraft/", upkeep.kraft_table, name="sisu_kraft"),
    path("journal/<int:number>/sisu/roll/", rolls.correct_roll, name="sisu_correct_roll"),
    path("journal/<int:number>/sisu/answer/", rolls.correct_answer, name="sisu_correct_answer"),
]

urlpatterns = [
    path("characters/<uuid:character_id>/sisu/", include(of_a_character)),
    path("campaigns/<uuid:campaign_id>/", include(in_a_campaign)),
]
