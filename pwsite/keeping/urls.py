from django.urls import path

from pwsite.keeping import views

urlpatterns = [
    path("bin/", views.show_bin, name="bin"),
    path("account/delete/", views.delete_account, name="delete_account"),
    path("campaigns/import/", views.import_campaign, name="import_campaign"),
    path(
        "campaigns/<uuid:campaign_id>/campaign.zip", views.export_campaign, name="export_campaign"
    ),
    path("campaigns/<uuid:campaign_id>/delete/", views.delete_campaign, name="delete_campaign"),
    path("campaigns/<uuid:campaign_id>/restore/", views.restore_campaign, name="restore_campaign"),
    path("fights/<uuid:fight_id>/restore/", views.restore_fight, name="restore_fight"),
]
