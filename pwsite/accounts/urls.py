from django.urls import path

from pwsite.accounts import views

urlpatterns = [
    path("account/delete/", views.delete_account, name="delete_account"),
]
