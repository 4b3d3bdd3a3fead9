from django.urls import include, path

from campaigns.packages import game_modules
from combat.views import bestiary, fights, preparing, screen

in_a_campaign = [
    path("fight/", fights.fight, name="fight"),
    path("fight/start/", fights.start, name="start_fight"),
    path("fights/", preparing.fights, name="fights"),
    path("fights/prepare/", preparing.prepare, name="prepare_fight"),
    path("screen/", screen.set_screen, name="set_screen"),
    path("bestiary/", bestiary.bestiary, name="bestiary"),
    path("bestiary/write/", bestiary.write_beast, name="write_beast"),
    path("bestiary/<uuid:beast_id>/remove/", bestiary.remove_beast, name="remove_beast"),
]

of_a_fight = [
    path("", preparing.prepared, name="prepared_fight"),
    path("begin/", preparing.begin, name="begin_fight"),
    path("copy/", preparing.copy, name="copy_fight"),
    path("rename/", preparing.rename, name="rename_fight"),
    path("delete/", preparing.delete, name="delete_fight"),
    path("party/", fights.add_party, name="add_party"),
    path("beasts/", bestiary.pick_beast, name="pick_beast"),
    path("end/", fights.end, name="end_fight"),
    path("resume/", fights.resume, name="resume_fight"),
]

urlpatterns = [
    path("screen/<slug:token>/", screen.screen, name="screen"),
    path("screen/<slug:token>/stream/", screen.screen_stream, name="screen_stream"),
    path("screen/<slug:token>/<uuid:character_id>.jpg", screen.portrait, name="screen_portrait"),
    path("campaigns/<uuid:campaign_id>/", include(in_a_campaign)),
    path("fights/<uuid:fight_id>/", include(of_a_fight)),
    path("", include("combat.trials.urls")),
    *(path("", include(module)) for module in game_modules("combat", "urls")),
]
