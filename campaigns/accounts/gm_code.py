"""Who may create a campaign: anybody, or with PWSITE_GM_CODE those who know it."""

from django import forms
from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from campaigns.accounts import limits
from campaigns.forms.fields import LineField
from rulebook.schema import LINE_LENGTH


def ask_for_gm_code(request: HttpRequest, form: forms.BaseForm) -> None:
    """Adds the field to a form that makes a campaign, if the host has set a code."""

    def right_code(given: str) -> None:
        limits.check(request, "wrong_guess")
        if not constant_time_compare(given, settings.GM_CODE):
            limits.spend(request, "wrong_guess")
            raise forms.ValidationError(_("That is not the code."))

    if settings.GM_CODE:
        form.fields["gm_code"] = LineField(
            _("The code for GMs"),
            LINE_LENGTH,
            help_text=_("It takes a code to create a campaign here. Ask whoever runs this site."),
            validators=[right_code],
        )
