from django.urls import include, path

from campaigns.packages import game_modules
from combat import views

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/fight/", views.fight, name="fight"),
    path("campaigns/<uuid:campaign_id>/fight/start/", views.start, name="start_fight"),
    path("fights/<uuid:fight_id>/party/", views.add_party, name="add_party"),
    path("fights/<uuid:fight_id>/end/", views.end, name="end_fight"),
    path("fights/<uuid:fight_id>/resume/", views.resume, name="resume_fight"),
    *(path("", include(module)) for module in game_modules("combat", "urls")),
]
