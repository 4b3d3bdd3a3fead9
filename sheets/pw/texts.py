"""The parts of a Parallel Worlds sheet that are plain text."""

from django.utils.translation import gettext_lazy as _

from rulebook.schema import LINE_LENGTH
from sheets.in_place import Text, name_text

TEXTS = {
    "name": name_text(_("Name"), required=True),
    "identity": name_text(_("Identity"), required=True),
    "appearance": Text(_("Appearance")),
    "age": name_text(_("Age")),
    "gender": name_text(_("Gender")),
    "personality": Text(_("Personality")),
    "motivation": Text(_("Motivation")),
    "quirk": Text(_("Quirk")),
    "quote": Text(_("Quote")),
    "background": Text(_("Background")),
    "contact": Text(_("Contact")),
    "injuries": Text(_("Lasting injuries")),
    "money": Text(_("Money"), LINE_LENGTH),
    "notes": Text(_("Notes"), placeholder=_("Seen by you and the GM")),
}
STORY = ("personality", "motivation", "quirk", "quote", "background", "contact")
