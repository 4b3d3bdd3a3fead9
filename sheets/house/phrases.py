"""The wording of the events of house rules."""

from django.utils.translation import gettext_lazy as _

from campaigns.phrases import Phrase

PHRASES: dict[str, Phrase] = {
    "house.changed": _("The house rules were changed."),
    "house.track.added": _("%(track)s is now on everybody's sheet."),
    "house.track.changed": _("The house rule for %(track)s was changed."),
    "house.track.removed": _("%(track)s was taken off the sheets. The values are kept."),
    "house.marked": "%(who)s: %(track)s %(was)s → %(now)s.",
    "house.reached": _("%(who)s: %(track)s %(was)s → %(now)s, and so %(state)s."),
    "house.recovered": _("%(who)s: %(track)s %(was)s → %(now)s, and no longer %(state)s."),
    "house.written": _("%(who)s: edited %(parts)s."),
}
