from django.urls import path

from pwsite.pocket import views

urlpatterns = [
    path("characters/<uuid:character_id>/pocket.pdf", views.pocket_pdf, name="pocket_pdf"),
]
