from django.urls import include, path
from django.views.i18n import set_language

from pwsite import views

# Django tries them in order, so those of a game night come first.
urlpatterns = [
    path("", include("combat.urls")),
    path("", include("sheets.urls")),
    path("", include("campaigns.urls")),
    path("", include("cards.urls")),
    path("", include("sheets.house.urls")),
    path("", views.front, name="front"),
    path("try/", views.try_it, name="try_it"),
    path("healthz", views.health, name="health"),
    path("language/", set_language, name="set_language"),
    path("lessons/", views.set_lessons, name="set_lessons"),
    path("theme/", views.set_theme, name="set_theme"),
    path("", include("pwsite.accounts.urls")),
    path("", include("pwsite.bin.urls")),
    path("", include("pwsite.offline.urls")),
    path("", include("pwsite.campaign_files.urls")),
    path("", include("pwsite.pocket.urls")),
]
