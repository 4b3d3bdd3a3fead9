from django.urls import include, path

from sheets.house import views

in_a_campaign = [
    path("words/", views.words, name="house_words"),
    path("figures/", views.figures, name="house_figures"),
    path("tracks/add/", views.track, name="add_track"),
    path("tracks/<int:index>/", views.track, name="change_track"),
    path("tracks/<int:index>/remove/", views.remove_track, name="remove_track"),
]

urlpatterns = [
    path("campaigns/<uuid:campaign_id>/house/", include(in_a_campaign)),
    path("characters/<uuid:character_id>/track/", views.write_track, name="write_track"),
    path("characters/<uuid:character_id>/track/mark/", views.mark_track, name="mark_track"),
]
