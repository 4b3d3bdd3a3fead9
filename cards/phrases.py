"""The wording of what happens to cards. All of it is for the GM alone."""

from django.utils.translation import gettext_lazy as _

from campaigns.phrases import Phrase

PHRASES: dict[str, Phrase] = {
    "card.made": _("%(who)s wrote the card %(title)s."),
    "card.edited": _("%(who)s changed the card %(title)s."),
    "card.deleted": _("%(who)s put the card %(title)s in the bin."),
    "card.private": _("%(who)s changed a card of their own."),
    "card.shown": _("%(title)s is shown to %(names)s."),
    "card.shown_to_all": _("%(title)s is shown to everybody."),
    "card.hidden": _("%(title)s is hidden again."),
    "card.hidden_from": _("%(title)s is hidden from %(names)s."),
    "card.on_screen": _("%(title)s is on the table screen."),
    "card.off_screen": _("%(title)s is taken off the table screen."),
    "card.pinned": _("%(title)s is pinned to tonight."),
    "card.pinned_to": _("%(title)s is pinned to %(fight)s."),
    "card.unpinned": _("%(title)s is no longer pinned."),
    "card.figures": _("The figures of %(title)s were changed."),
    "card.healed": _("%(title)s is unhurt again."),
    "card.no_figures": _("%(title)s has no figures."),
    "card.fighting": _(
        "%(title)s is in the fight. Change the figures there, or once it has ended."
    ),
    "card.joined_already": _("%(title)s is already in that fight."),
    "card.too_many": _("There is room for %(most)s cards. Delete some, and empty the bin."),
    "card.no_room": _(
        "A campaign's pictures can take up %(most)s MB. Delete cards that have one, and empty the "
        "bin."
    ),
}
