"""The world as shared pages meet it: when a campaign is started, joined or set up."""

from typing import Any

from django import forms
from django.utils.translation import get_language, gettext
from django.utils.translation import gettext_lazy as _

from campaigns.forms.faults import worded
from campaigns.forms.fields import LineField
from campaigns.games import Intro, Worlds
from campaigns.models import Campaign
from campaigns.paths import path_to
from campaigns.phrases import Words
from rulebook.pw.switches import Switches
from rulebook.pw.world_changes import with_rules_of
from rulebook.pw.world_files import nearest_setting, setting_in, shipped
from rulebook.schema import Json, Malformed, Unfit, dump, load
from rulebook.years import holds, read_year
from sheets.pw.worlds.stored import chosen, year_of
from sheets.pw.worlds.wording import setting_label, setting_name, year_words


class YearField(LineField):
    """Cleans to a whole number, or to None."""

    def __init__(self, label: Words, **kwargs: Any) -> None:
        super().__init__(label, required=False, **kwargs)

    def clean(self, value: Any) -> int | None:
        text = super().clean(value)
        try:
            return read_year(text) if text else None
        except Unfit as fault:
            problem = worded(Malformed("", fault.wording, **fault.facts))
            raise forms.ValidationError(f"{problem}.") from None


YEAR_HELP = _("Optional, such as 1924 or 44 BC. What was not yet invented is left out.")


class PwWorlds(Worlds):
    route = "pw_world"

    def start_fields(self) -> dict[str, forms.Field]:
        return {"year": YearField(_("Year"), help_text=YEAR_HELP)}

    def start_switches(self, options: Json, answers: Json) -> Json:
        year = answers.get("year")
        setting = setting_in(load(Switches, options).setting, year)
        years = shipped(setting).years
        if year is not None and not (years and holds(years, year)):
            nearest = nearest_setting(year)
            if nearest is not setting:
                problem = gettext(
                    "%(world)s is not set in %(year)s. Pick %(nearest)s, or leave the year empty."
                )
                facts = {"world": setting_name(setting), "nearest": setting_label(nearest)}
                raise forms.ValidationError(
                    {"year": problem % (facts | {"year": year_words(year)})}
                )
        switches = with_rules_of(shipped(setting), Switches(setting, year=year), get_language())
        return dump(switches)

    def intro(self, campaign: Campaign) -> Intro:
        here = chosen(campaign)
        title = " · ".join(filter(None, (here.name, year_words(year_of(campaign)))))
        return Intro(title, here.pitch, path_to(self.route, campaign.id))
