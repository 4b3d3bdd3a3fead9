from django.urls import path

from combat.trials import views
from combat.trials.registry import studies

urlpatterns = [
    path("fights/<uuid:fight_id>/trial/", views.trial, name="trial"),
    path("fights/<uuid:fight_id>/trial/how-many/", views.how_many, name="trial_how_many"),
    path("fights/<uuid:fight_id>/trial/sample/", views.sample, name="trial_sample"),
    path("fights/<uuid:fight_id>/trial/batch/", views.batch, name="trial_batch"),
    *(
        path(f"studies/{key}/", views.study, {"system": key}, name=f"{key}_study")
        for key in studies()
    ),
]
