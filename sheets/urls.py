from django.urls import include, path

from campaigns.packages import game_modules
from sheets.views import (
    asking,
    belongings,
    characters,
    counters,
    creating,
    faces,
    files,
    nights,
    overview,
    portraits,
    printing,
    texts,
)

in_a_campaign = [
    path("", overview.overview, name="campaign"),
    path("party.pdf", printing.party_pdf, name="party_pdf"),
    path("characters/add/", creating.add_character, name="add_character"),
    path("characters/bring/", creating.bring_character, name="bring_character"),
    path("characters/import/", files.import_character, name="import_character_to"),
    path("ask/", asking.ask, name="ask_for_check"),
    path("ask/close/", asking.close, name="close_question"),
    path("night/start/", nights.start_night, name="start_night"),
    path("night/end/", nights.end_night, name="end_night"),
    path("night/away/", nights.mark_away, name="mark_away"),
    path("night/notice/close/", nights.close_notice, name="close_night_notice"),
    path("nights/", nights.nights, name="nights"),
    path("nights/<int:number>/", nights.edit_recap, name="edit_recap"),
    path("counters/add/", counters.add_counter, name="add_counter"),
    path("counters/<uuid:counter_id>/", counters.change_counter, name="change_counter"),
    path("counters/<uuid:counter_id>/step/", counters.step_counter, name="step_counter"),
    path("stash/", belongings.stash, name="stash"),
    path("stash/add/", belongings.add_to_stash, name="add_to_stash"),
    path("stash/<uuid:thing_id>/", belongings.take_from_stash, name="take_from_stash"),
]

of_a_character = [
    path("", characters.character, name="character"),
    path("introduction/", characters.introduction, name="introduction"),
    path("sheet.pdf", printing.character_pdf, name="character_pdf"),
    path("text/", texts.edit_text, name="edit_text"),
    path("gm-notes/", texts.edit_gm_notes, name="edit_gm_notes"),
    path("finish/", characters.finish_character, name="finish_character"),
    path("approve/", characters.approve, name="approve_character"),
    path("send-back/", characters.send_back, name="send_back_character"),
    path("give/", characters.give, name="give_character"),
    path("hand-over/", belongings.give, name="give_thing"),
    path("money/", belongings.money, name="money"),
    path("copy/", characters.copy, name="copy_character"),
    path("retire/", characters.retire, name="retire_character"),
    path("history/", characters.character_history, name="character_history"),
    path("sheet.json", files.export_character, name="export_character"),
    path("portrait.jpg", portraits.portrait, name="portrait"),
    path("portrait/", portraits.change_portrait, name="change_portrait"),
    path("face/", faces.pick_face, name="pick_face"),
    path("delete/", characters.delete, name="delete_character"),
    path("restore/", characters.restore, name="restore_character"),
    path("take-out/", characters.take_out, name="take_out_character"),
]

urlpatterns = [
    path("blank/<slug:system>.pdf", printing.blank_pdf, name="blank_pdf"),
    path("characters/new/", creating.new_character, name="new_character"),
    path("characters/import/", files.import_character, name="import_character"),
    path("characters/<uuid:character_id>/", include(of_a_character)),
    path("campaigns/<uuid:campaign_id>/", include(in_a_campaign)),
    *(path("", include(module)) for module in game_modules("sheets", "urls")),
]
