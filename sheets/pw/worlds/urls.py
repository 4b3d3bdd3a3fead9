from django.urls import path

from sheets.pw.worlds import files, views

urlpatterns = [
    path("world/", views.our_world, name="pw_world"),
    path("world/import/", files.import_world, name="pw_import_world"),
    path("worlds/", views.all_worlds, name="pw_worlds"),
    path("worlds/<slug:key>/", views.one_world, name="pw_one_world"),
    path("worlds/<slug:key>/play/", views.play, name="pw_play_world"),
    path("worlds/<slug:key>/copy/", views.copy, name="pw_copy_world"),
    path("worlds/<slug:key>/export/", files.export_world, name="pw_export_world"),
    path("worlds/<uuid:world_id>/remove/", views.remove, name="pw_remove_world"),
    path("worlds/<uuid:world_id>/rules/", views.take_rules, name="pw_world_rules"),
    path("worlds/<uuid:world_id>/change/<slug:part>/", views.change, name="pw_change_world"),
]
