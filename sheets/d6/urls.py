from django.urls import include, path

from sheets.d6.system import SYSTEM
from sheets.d6.views import aid, body, checks, corrections, editing
from sheets.routes import character_routes

of_a_character = [
    path("", editing.figures, name="d6_figures"),
    path("check/", checks.check, name="d6_check"),
    path("check/<int:number>/point/", checks.add_point, name="d6_add_point"),
    path("treat/", aid.treat, name="d6_treat"),
    path("body/<slug:slug>/", body.part, name="d6_part"),
    path("round/", body.pass_round, name="d6_pass_round"),
    path("points/", editing.award, name="d6_award"),
    path("improve/", editing.improve, name="d6_improve"),
    path("improve/rank/", editing.buy_rank, name="d6_buy_rank"),
]

of_a_campaign = [
    path("d6/time/", body.pass_time, name="d6_pass_time"),
    path("journal/<int:number>/d6/check/", checks.correct_check, name="d6_correct_check"),
    path("journal/<int:number>/d6/body/", corrections.correct_deed, name="d6_correct_part"),
    path("journal/<int:number>/d6/round/", corrections.correct_round, name="d6_correct_round"),
    path("journal/<int:number>/d6/time/", corrections.correct_time, name="d6_correct_time"),
    path("journal/<int:number>/d6/treat/", aid.correct_treat, name="d6_correct_treat"),
]

urlpatterns = [
    character_routes(SYSTEM, of_a_character),
    path("campaigns/<uuid:campaign_id>/", include(of_a_campaign)),
]
