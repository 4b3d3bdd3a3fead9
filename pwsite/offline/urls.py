from django.urls import path

from pwsite.offline import views

urlpatterns = [
    # A worker looks after the addresses beside and below its own.
    path("offline.js", views.worker, name="offline_worker"),
    path("offline/", views.contents, name="offline_contents"),
    path("offline/list/", views.listing, name="offline_list"),
]
