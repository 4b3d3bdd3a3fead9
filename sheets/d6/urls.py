from django.urls import include, path

from sheets.d6.views import body, checks, corrections, editing, wizard

# The sheet reaches these by adding to the first one's address, as it has many buttons.
of_a_character = [
    path("", editing.figures, name="d6_figures"),
    path("wizard/<int:number>/", wizard.wizard, name="d6_wizard"),
    path("wizard/<int:number>/save/", wizard.save_step, name="d6_save_step"),
    path("form/", wizard.one_page, name="d6_form"),
    path("form/save/", wizard.save_one_page, name="d6_save_form"),
    path("check/", checks.check, name="d6_check"),
    path("body/<slug:slug>/", body.part, name="d6_part"),
    path("round/", body.pass_round, name="d6_pass_round"),
    path("points/", editing.award, name="d6_award"),
    path("improve/", editing.improve, name="d6_improve"),
    path("list/<slug:shelf>/", editing.add_thing, name="d6_add_thing"),
    path("list/<slug:shelf>/<int:index>/", editing.change_thing, name="d6_change_thing"),
]

of_a_campaign = [
    path("d6/time/", body.pass_time, name="d6_pass_time"),
    path("journal/<int:number>/d6/check/", checks.correct_check, name="d6_correct_check"),
    path("journal/<int:number>/d6/body/", corrections.correct_deed, name="d6_correct_part"),
]

urlpatterns = [
    path("characters/<uuid:character_id>/d6/", include(of_a_character)),
    path("campaigns/<uuid:campaign_id>/", include(of_a_campaign)),
]
