"""Forms for the optional username and password."""

from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.utils.translation import gettext_lazy as _

from campaigns.forms.fields import Form, LineField
from campaigns.models import Person, new_token
from rulebook.text import folded

SHORTEST_PASSWORD = 8
LONGEST_PASSWORD = 200


def _password(label: Any, autocomplete: str, **kwargs: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete}, render_value=True)
    return forms.CharField(
        label=label, strip=False, max_length=LONGEST_PASSWORD, widget=widget, **kwargs
    )


class UsernameField(LineField):
    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"autocomplete": "username", "autocapitalize": "none"}

    def to_python(self, value: Any) -> str:
        return folded(Person.normalize_username(super().to_python(value)))


class SignInForm(Form):
    username = UsernameField(_("Username"))
    password = _password(_("Password"), "current-password")

    def clean(self) -> None:
        if not self.errors and not (person := authenticate(**self.cleaned_data)):
            self.add_error("password", _("That username and password do not match."))
        elif not self.errors:
            self.person = person


class PasswordForm(Form):
    username = UsernameField(_("Username"))
    current = _password(_("Present password"), "current-password")
    password = _password(
        _("New password"),
        "new-password",
        min_length=SHORTEST_PASSWORD,
        help_text=_("At least 8 characters."),
    )

    def __init__(self, data: Any, person: Person, *, came_by_link: bool) -> None:
        super().__init__(data, initial={"username": person.username})
        self.person = person
        # A sign-in link is the way back in for somebody who has forgotten their password.
        if came_by_link or not person.has_usable_password():
            del self.fields["current"]

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if Person.objects.filter(username=username).exclude(id=self.person.id).exists():
            raise forms.ValidationError(_("That username is taken."))
        return username

    def clean_current(self) -> None:
        if not self.person.check_password(self.cleaned_data["current"]):
            raise forms.ValidationError(_("That is not your present password."))

    def save(self) -> None:
        """Changing a password signs out all other devices. Setting the first one does not."""
        if self.person.has_usable_password():
            self.person.sign_in_salt = new_token()
            self.person.sign_in_links.all().delete()
        self.person.username = self.cleaned_data["username"]
        self.person.set_password(self.cleaned_data["password"])
        self.person.save()
