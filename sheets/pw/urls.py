from django.urls import include, path

from sheets.pw import gear_files
from sheets.pw.reference.screen import screen
from sheets.pw.system import SYSTEM
from sheets.pw.views import attributes, checks, experience, gear, gear_list, harm, hazards, wizard
from sheets.routes import character_routes

of_a_character = [
    path("preview/", wizard.preview, name="pw_preview"),
    path("idea/<slug:topic>/", wizard.idea, name="pw_idea"),
    path("attributes/method/", attributes.choose_method, name="pw_method"),
    path("attributes/level/", attributes.set_level, name="pw_level"),
    path("attributes/roll/", attributes.roll_attributes, name="pw_roll_attributes"),
    path("kp/roll/", attributes.roll_kp, name="pw_roll_kp"),
    path("kp/", harm.mark_kp, name="pw_mark_kp"),
    path("fate/", harm.fate, name="pw_fate"),
    path("injury/", harm.injury, name="pw_injury"),
    path("effect/", harm.effect, name="pw_effect"),
    path("state/", gear.state, name="pw_state"),
    path("check/<slug:attribute>/", checks.check, name="pw_check"),
    path("et/", experience.mark_et, name="pw_mark_et"),
    path("et/spend/", experience.spend, name="pw_spend"),
    path("et/level/", experience.buy_level, name="pw_buy_level"),
    path("et/skill/", experience.buy_skill, name="pw_buy_skill"),
    path("et/skill/allow/", experience.allow_skill, name="pw_allow_skill"),
    path("et/skill/drop/", experience.drop_wish, name="pw_drop_wish"),
    path("figures/", gear.figures, name="pw_figures"),
    path("figures/accept/", gear.accept_changes, name="pw_accept_changes"),
    path("defence/", gear.defence, name="pw_defence"),
    path("gear/", gear.pick, name="pw_pick"),
    path("gear/equipment/<int:index>/mark/", gear.mark_thing, name="pw_mark_thing"),
    path("gear/<slug:shelf>/<int:index>/use/", gear.use, name="pw_use_thing"),
]

of_a_campaign = [
    path("gear/import/", gear_files.import_gear, name="import_gear"),
    path("gear/export/", gear_files.export_gear, name="export_gear"),
    path("pw/hazard/", hazards.hazard, name="pw_hazard"),
    path("pw/time/", hazards.pass_time, name="pw_time"),
    path("pw/gear/", gear_list.gear_list, name="pw_gear_list"),
    path("pw/gear/groups/", gear_list.offer_group, name="pw_offer_group"),
    path("pw/gear/new/<slug:shelf>/", gear_list.add_listed, name="pw_add_listed"),
    path("pw/gear/<uuid:gear_id>/", gear_list.change_listed, name="pw_change_listed"),
    path("journal/<int:number>/pw/check/", checks.correct_check, name="pw_correct_check"),
    path("journal/<int:number>/pw/fate/", harm.correct_fate, name="pw_correct_fate"),
    path("journal/<int:number>/pw/hazard/", hazards.correct_hazard, name="pw_correct_hazard"),
]

urlpatterns = [
    path("rules/parallel-worlds/screen.pdf", screen, name="pw_screen"),
    character_routes(SYSTEM, of_a_character),
    path("campaigns/<uuid:campaign_id>/", include(of_a_campaign)),
    path("campaigns/<uuid:campaign_id>/pw/", include("sheets.pw.worlds.urls")),
]
