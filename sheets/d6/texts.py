"""The parts of a D6 sheet that are plain text."""

from django.utils.translation import gettext_lazy as _

from rulebook.schema import LINE_LENGTH
from sheets.in_place import Text, name_text

TEXTS = {
    "name": name_text(_("Name"), required=True),
    "description": name_text(_("Occupation"), bare=True),
    "appearance": Text(_("Appearance")),
    "background": Text(_("Background")),
    "equipment": Text(_("Equipment")),
    "money": Text(_("Money"), LINE_LENGTH),
    "notes": Text(_("Notes"), placeholder=_("Seen by you and the GM")),
}
STORY = ("equipment", "money", "description", "appearance", "background", "notes")
