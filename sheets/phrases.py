"""The wording of the events that all games' characters share."""

from collections.abc import Mapping
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from campaigns.phrases import Phrase
from sheets.night import phrases as night
from sheets.registry import SYSTEMS


def _edited(facts: Mapping[str, Any]) -> str:
    """With the parts that changed, where the entry has them."""
    parts = []
    if facts.get("keys"):
        words = SYSTEMS[facts["system"]].words
        keys = (key for key in facts["keys"].split(",") if key not in words.passing)
        parts = [capfirst(words.word(key)) for key in keys]
    if not parts:
        return _("%(who)s: the sheet was edited.") % facts
    return _("%(who)s: edited %(parts)s.") % {"who": facts["who"], "parts": ", ".join(parts)}


PHRASES: dict[str, Phrase] = {
    **night.PHRASES,
    "sheet.edited": _edited,
    "sheet.removed": _("%(who)s: something was removed from the sheet."),
    "sheet.duplicate": _("%(who)s already has %(name)s."),
    "sheet.warn.start_over": _("Starting from %(start)s replaces figures and gear on the sheet."),
    "sheet.gm_notes": _("%(who)s: the GM's notes were edited."),
    "sheet.portrait": _("%(who)s: the portrait was changed."),
    "character.dead": _("%(who)s is dead. Only the GM can change that."),
    "character.retired": _("%(who)s retires."),
    "character.in_play": _("%(who)s is back in play."),
    "bin.in": _("%(name)s was put in the bin."),
    "bin.emptied": _("The bin was emptied."),
    "bin.out": _("%(name)s was brought back from the bin."),
    "campaign.imported": _("%(who)s imported the campaign from a file."),
    "gear.imported": _("Gear from a file: %(new)s new, %(changed)s changed."),
    "character.begun": _("A new character was begun."),
    "character.ready": _("%(who)s is ready to play."),
    "character.missing": _("Before you can play, fill in: %(parts)s."),
    "character.approved": _("The GM approved %(who)s."),
    "character.returned": _("The GM sent %(who)s back with a comment."),
    "character.given": _("%(who)s is now played by %(player)s."),
    "character.deleted": _("%(who)s was deleted."),
    "character.back": _("%(who)s was brought back."),
    "character.brought": _("%(who)s joins the party."),
    "character.left": _("%(who)s leaves the campaign."),
    "check.asked_for": _("The GM asks for a check from %(names)s: %(what)s."),
    "check.purpose": _("What for: %(note)s"),
    "night.started": _("Game night %(number)s begins."),
    "night.ended": _("Game night %(number)s is over."),
}
