from django.urls import include, path

from sheets.routes import character_routes
from sheets.sisu.system import SYSTEM
from sheets.sisu.views import rolls, upkeep

of_a_character = [
    path("", rolls.roll, name="sisu_roll"),
    path("answer/", rolls.answer, name="sisu_answer"),
    path("grid/<int:grid>/", upkeep.mark, name="sisu_mark"),
    path("rest/", upkeep.rest, name="sisu_rest"),
    path("edit/<slug:part>/", upkeep.edit, name="sisu_edit"),
]

in_a_campaign = [
    path("sisu/rest/", upkeep.rest_all, name="sisu_rest_all"),
    path("sisu/kraft/", upkeep.kraft_table, name="sisu_kraft"),
    path("journal/<int:number>/sisu/roll/", rolls.correct_roll, name="sisu_correct_roll"),
    path("journal/<int:number>/sisu/answer/", rolls.correct_answer, name="sisu_correct_answer"),
]

urlpatterns = [
    character_routes(SYSTEM, of_a_character),
    path("campaigns/<uuid:campaign_id>/", include(in_a_campaign)),
]
