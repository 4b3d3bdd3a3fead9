"""The page for deleting one's account."""

from django.contrib.auth import logout
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access import (
    Request,
    visitor,
)
from campaigns.forms.fields import Form, TickField
from campaigns.pages import go
from campaigns.replies import form_status, posted
from pwsite.accounts import deletion


class FarewellForm(Form):
    sure = TickField(gettext_lazy("I understand that this cannot be undone"))

    def clean_sure(self) -> bool:
        if not self.cleaned_data["sure"]:
            self.add_error("sure", _("Tick this to delete the account."))
        return True


def delete_account(request: Request) -> HttpResponse:
    person = visitor(request)
    if person is None:
        return go(request, reverse("front"))
    form = FarewellForm(posted(request))
    if form.is_valid():
        deletion.delete_account(person)
        logout(request)
        return render(request, "pwsite/account_gone.html")
    context = {"form": form, "farewell": deletion.farewell_of(person)}
    return render(request, "pwsite/delete_account.html", context, status=form_status(request))
