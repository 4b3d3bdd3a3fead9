from django.urls import path

from pwsite.campaign_files import views

urlpatterns = [
    path("campaigns/import/", views.import_campaign, name="import_campaign"),
    path(
        "campaigns/<uuid:campaign_id>/campaign.zip", views.export_campaign, name="export_campaign"
    ),
]
