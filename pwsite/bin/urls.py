from django.urls import path

from pwsite.bin import views

urlpatterns = [
    path("bin/", views.show_bin, name="bin"),
    path("bin/empty/", views.empty_bin, name="empty_bin"),
    path("bin/<uuid:document_id>/restore/", views.restore, name="restore_from_bin"),
    path("campaigns/<uuid:campaign_id>/delete/", views.delete_campaign, name="delete_campaign"),
    path("campaigns/<uuid:campaign_id>/restore/", views.restore_campaign, name="restore_campaign"),
    path("fights/<uuid:fight_id>/restore/", views.restore_fight, name="restore_fight"),
]
