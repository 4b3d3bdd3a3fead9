from django.urls import include, path

from campaigns.views import accounts, campaigns, dice, joining, journal, rules, seats

in_a_campaign = [
    path("stream/", campaigns.stream, name="stream"),
    path("settings/", campaigns.campaign_settings, name="settings"),
    path("settings/save/", campaigns.save_settings, name="save_settings"),
    path("invite/", seats.invite, name="invite"),
    path("invite/replace/", seats.replace_invitation, name="replace_invitation"),
    path("seats/add/", seats.add_seat, name="add_seat"),
    path("seats/<uuid:seat_id>/", seats.change_seat, name="change_seat"),
    path("seats/<uuid:seat_id>/remove/", seats.remove_seat, name="remove_seat"),
    path("claims/<uuid:claim_id>/", seats.answer_claim, name="answer_claim"),
    path("journal/", journal.journal, name="journal"),
    path("journal/note/", journal.write_note, name="write_note"),
    path("rules/", rules.campaign_rules, name="campaign_rules"),
    path("undo/", journal.undo, name="undo"),
    path("redo/", journal.redo, name="redo"),
    path("dice/", dice.choose_dice, name="choose_dice"),
    path("dice/<uuid:waiting_id>/", dice.answer, name="answer_dice"),
    path("roll/", journal.free_roll, name="free_roll"),
    path("journal/<int:number>/correct/", journal.correct, name="correct"),
    path("journal/<int:number>/roll/", journal.correct_free_roll, name="correct_free_roll"),
]

urlpatterns = [
    path("account/", accounts.account, name="account"),
    path("account/device/", accounts.second_device, name="second_device"),
    path("signin/", accounts.sign_in_with_password, name="sign_in"),
    path("signin/<slug:token>/", accounts.sign_in_with_link, name="sign_in_link"),
    path("signout/", accounts.sign_out, name="sign_out"),
    path("join/<slug:token>/", joining.join, name="join"),
    path("join/<slug:token>/claim/", joining.claim, name="claim"),
    path("join/<slug:token>/waiting/", joining.claim_status, name="claim_status"),
    path("glossary/", rules.glossary, name="glossary"),
    path("rules/<slug:system>/", rules.rules, name="rules"),
    path("rules/<slug:system>/<slug:number>/", rules.rule, name="rule"),
    path("campaigns/new/", campaigns.new_campaign, name="new_campaign"),
    path("campaigns/<uuid:campaign_id>/", include(in_a_campaign)),
]
