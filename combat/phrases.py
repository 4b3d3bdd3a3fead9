"""The wording of the events that all games' fights share."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.phrases import Phrase


def _summary(facts: Mapping[str, Any]) -> str:
    parts = {
        "rounds": _("Rounds: %(rounds)s."),
        "standing": _("Left standing: %(standing)s."),
        "fallen": _("Fallen: %(fallen)s."),
    }
    return " ".join(words % facts for key, words in parts.items() if facts[key])


PHRASES: dict[str, Phrase] = {
    "fight.started": _("A fight begins."),
    "fight.ended": _("The fight is over."),
    "fight.resumed": _("The fight goes on."),
    "fight.over": _("That fight has ended, so nothing was changed."),
    "fight.one_at_a_time": _("Another fight is under way. End that one first."),
    "fight.full": _("A fight holds at most %(most)s."),
    "fight.no_odds": _("This game has no exact odds."),
    "fight.joined": _("Into the fight: %(names)s."),
    "fight.left": _("%(who)s is out of the fight."),
    "fight.edited": _("The GM changed something for %(who)s."),
    "fight.revealed": _("%(who)s appears!"),
    "fight.renumbered": _("%(old)s, who is hidden, is now called %(who)s."),
    "fight.prepared": _("A fight was prepared: %(name)s."),
    "fight.renamed": _("A fight was named %(name)s."),
    "fight.deleted": _("%(name)s was deleted."),
    "fight.end_first": _("End the fight first."),
    "bestiary.saved": _("%(name)s was written in the bestiary."),
    "bestiary.removed": _("%(name)s was removed from the bestiary."),
    "fight.summary": _summary,
    "screen.set": _("The table screen was set up."),
    "round": _("Round %(round)s"),
    "turn.note": "%(who)s: %(note)s",
    "turn.passed": _("%(who)s does something else."),
}
