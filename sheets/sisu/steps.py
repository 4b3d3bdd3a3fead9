"""The four steps of the guided way to a character."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaigns.phrases import Words


@dataclass(frozen=True)
class Step:
    number: int
    title: Words
    help: Words
    parts: tuple[str, ...]


STEPS = (
    Step(
        1,
        _("People and name"),
        _("Pick a people, and you get grids, skills and a weapon to start from."),
        ("name", "size", "description"),
    ),
    Step(
        2,
        "Tillstånd",
        _("Effort fills these grids from the top. The further down you come, the worse your die."),
        ("conditions",),
    ),
    Step(
        3,
        _("Skills"),
        _("A die succeeds at or under the skill's FV. Keep one to defend yourself with."),
        ("skills",),
    ),
    Step(
        4,
        _("Equipment"),
        _("Weapons have no damage of their own: that comes from your successes and your Storlek."),
        ("weapons", "cover", "equipment"),
    ),
)
ONE_PAGE = (
    *("name", "people", "size", "description", "equipment", "notes"),
    *("conditions", "filled", "skills", "weapons", "cover", "wounds"),
)
